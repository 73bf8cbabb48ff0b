(define (problem debug-2)
  (:domain grocer)
  (:objects
    b0 b1 b2 - bag
    w0 w1 w2 w3 - weight)
  (:init
    (on-pan w3)
    (on-shelf w0) (on-shelf w1) (on-shelf w2)
    (open b0) (open b1) (open b2)
    (= (content b0) 0) (= (content b1) 0) (= (content b2) 0) (= (effort) 0) (= (limit) 2.25)
    (= (load) 0.25) (= (mass w0) 0.25) (= (mass w1) 0.5) (= (mass w2) 0.5) (= (mass w3) 0.25))
  (:goal (and (= (content b0) 0.75) (= (content b1) 1.25) (= (content b2) 0.25)))
  (:metric minimize (effort)))
