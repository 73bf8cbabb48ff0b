(define (problem eval-05)
  (:domain grocer)
  (:objects
    b0 b1 b2 - bag
    w0 w1 w2 - weight)
  (:init
    (on-pan w1)
    (on-shelf w0) (on-shelf w2)
    (open b0) (open b1) (open b2)
    (= (content b0) 0) (= (content b1) 0) (= (content b2) 0) (= (effort) 0) (= (limit) 2.25)
    (= (load) 0.25) (= (mass w0) 0.75) (= (mass w1) 0.25) (= (mass w2) 0.5))
  (:goal (and (= (content b0) 1.25) (= (content b1) 1) (= (content b2) 0.25)))
  (:metric minimize (effort)))
