(define (problem debug-4)
  (:domain grocer)
  (:objects
    b0 b1 b2 b3 - bag
    w0 w1 w2 - weight)
  (:init
    (on-pan w0)
    (on-shelf w1) (on-shelf w2)
    (open b0) (open b1) (open b2) (open b3)
    (= (content b0) 0) (= (content b1) 0) (= (content b2) 0) (= (content b3) 0) (= (effort) 0)
    (= (limit) 1) (= (load) 0.25) (= (mass w0) 0.25) (= (mass w1) 0.5) (= (mass w2) 0.5))
  (:goal (and (= (content b0) 1) (= (content b1) 0.5) (= (content b2) 0.25) (= (content b3) 0.25)))
  (:metric minimize (effort)))
