(define (problem debug-1)
  (:domain grocer)
  (:objects
    b0 b1 - bag
    w0 w1 w2 - weight)
  (:init
    (on-pan w0)
    (on-shelf w1) (on-shelf w2)
    (open b0) (open b1)
    (= (content b0) 0) (= (content b1) 0) (= (effort) 0) (= (limit) 2) (= (load) 0.25)
    (= (mass w0) 0.25) (= (mass w1) 1) (= (mass w2) 0.5))
  (:goal (and (= (content b0) 1) (= (content b1) 1.75)))
  (:metric minimize (effort)))
