(define (problem eval-10)
  (:domain grocer)
  (:objects
    b0 b1 b2 b3 b4 b5 b6 b7 - bag
    w0 w1 w2 w3 w4 w5 - weight)
  (:init
    (on-shelf w0) (on-shelf w1) (on-shelf w2) (on-shelf w3) (on-shelf w4) (on-shelf w5)
    (open b0) (open b1) (open b2) (open b3) (open b4) (open b5) (open b6) (open b7)
    (= (content b0) 0) (= (content b1) 0) (= (content b2) 0) (= (content b3) 0)
    (= (content b4) 0) (= (content b5) 0) (= (content b6) 0) (= (content b7) 0) (= (effort) 0)
    (= (limit) 5) (= (load) 0) (= (mass w0) 1.75) (= (mass w1) 0.5) (= (mass w2) 0.5)
    (= (mass w3) 0.5) (= (mass w4) 0.25) (= (mass w5) 1.75))
  (:goal (and
    (= (content b0) 1.5) (= (content b1) 1) (= (content b2) 4.75) (= (content b3) 3.25)
    (= (content b4) 0.25) (= (content b5) 2.5) (= (content b6) 0.25) (= (content b7) 4.75)))
  (:metric minimize (effort)))
