(define (problem debug-3)
  (:domain grocer)
  (:objects
    b0 b1 b2 - bag
    w0 w1 w2 - weight)
  (:init
    (on-pan w2)
    (on-shelf w0) (on-shelf w1)
    (open b0) (open b1) (open b2)
    (= (content b0) 0) (= (content b1) 0) (= (content b2) 0) (= (effort) 0) (= (limit) 1.5)
    (= (load) 0.5) (= (mass w0) 0.25) (= (mass w1) 0.25) (= (mass w2) 0.5))
  (:goal (and (= (content b0) 0.25) (= (content b1) 0.25) (= (content b2) 1)))
  (:metric minimize (effort)))
