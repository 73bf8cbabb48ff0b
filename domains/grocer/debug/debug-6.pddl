(define (problem debug-6)
  (:domain grocer)
  (:objects
    b0 b1 b2 b3 b4 - bag
    w0 w1 w2 w3 w4 - weight)
  (:init
    (on-pan w0)
    (on-shelf w1) (on-shelf w2) (on-shelf w3) (on-shelf w4)
    (open b0) (open b1) (open b2) (open b3) (open b4)
    (= (content b0) 0) (= (content b1) 0) (= (content b2) 0) (= (content b3) 0)
    (= (content b4) 0) (= (effort) 0) (= (limit) 4) (= (load) 1.5) (= (mass w0) 1.5)
    (= (mass w1) 0.5) (= (mass w2) 1) (= (mass w3) 0.75) (= (mass w4) 0.25))
  (:goal (and
    (= (content b0) 0.75) (= (content b1) 2.75) (= (content b2) 0.5) (= (content b3) 3.25)
    (= (content b4) 1.5)))
  (:metric minimize (effort)))
