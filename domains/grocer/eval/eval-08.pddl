(define (problem eval-08)
  (:domain grocer)
  (:objects
    b0 b1 b2 b3 b4 b5 - bag
    w0 w1 w2 w3 w4 w5 - weight)
  (:init
    (on-pan w1)
    (on-shelf w0) (on-shelf w2) (on-shelf w3) (on-shelf w4) (on-shelf w5)
    (open b0) (open b1) (open b2) (open b3) (open b4) (open b5)
    (= (content b0) 0) (= (content b1) 0) (= (content b2) 0) (= (content b3) 0)
    (= (content b4) 0) (= (content b5) 0) (= (effort) 0) (= (limit) 9.5) (= (load) 2.75)
    (= (mass w0) 0.5) (= (mass w1) 2.75) (= (mass w2) 4) (= (mass w3) 1.5) (= (mass w4) 0.5)
    (= (mass w5) 0.25))
  (:goal (and
    (= (content b0) 2.75) (= (content b1) 1) (= (content b2) 1.75) (= (content b3) 1.25)
    (= (content b4) 3.5) (= (content b5) 8.5)))
  (:metric minimize (effort)))
