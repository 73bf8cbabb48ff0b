(define (problem eval-03)
  (:domain grocer)
  (:objects
    b0 b1 - bag
    w0 w1 w2 - weight)
  (:init
    (on-shelf w0) (on-shelf w1) (on-shelf w2)
    (open b0) (open b1)
    (= (content b0) 0) (= (content b1) 0) (= (effort) 0) (= (limit) 2) (= (load) 0)
    (= (mass w0) 0.25) (= (mass w1) 0.5) (= (mass w2) 0.5))
  (:goal (and (= (content b0) 0.5) (= (content b1) 1.25)))
  (:metric minimize (effort)))
