(define (problem debug-5)
  (:domain grocer)
  (:objects
    b0 - bag
    w0 w1 w2 w3 - weight)
  (:init
    (on-pan w3)
    (on-shelf w0) (on-shelf w1) (on-shelf w2)
    (open b0)
    (= (content b0) 0) (= (effort) 0) (= (limit) 2.75) (= (load) 0.25) (= (mass w0) 1)
    (= (mass w1) 1.5) (= (mass w2) 0.5) (= (mass w3) 0.25))
  (:goal (= (content b0) 2.75))
  (:metric minimize (effort)))
