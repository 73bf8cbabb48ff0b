(define (problem eval-06)
  (:domain grocer)
  (:objects
    b0 b1 b2 b3 - bag
    w0 w1 w2 - weight)
  (:init
    (on-pan w1) (on-pan w2)
    (on-shelf w0)
    (open b0) (open b1) (open b2) (open b3)
    (= (content b0) 0) (= (content b1) 0) (= (content b2) 0) (= (content b3) 0) (= (effort) 0)
    (= (limit) 1.5) (= (load) 0.75) (= (mass w0) 0.5) (= (mass w1) 0.25) (= (mass w2) 0.5))
  (:goal (and (= (content b0) 0.75) (= (content b1) 0.5) (= (content b2) 0.25) (= (content b3) 1)))
  (:metric minimize (effort)))
