(define (problem eval-09)
  (:domain grocer)
  (:objects
    b0 b1 b2 b3 b4 b5 b6 - bag
    w0 w1 w2 w3 - weight)
  (:init
    (on-shelf w0) (on-shelf w1) (on-shelf w2) (on-shelf w3)
    (open b0) (open b1) (open b2) (open b3) (open b4) (open b5) (open b6)
    (= (content b0) 0) (= (content b1) 0) (= (content b2) 0) (= (content b3) 0)
    (= (content b4) 0) (= (content b5) 0) (= (content b6) 0) (= (effort) 0) (= (limit) 2.25)
    (= (load) 0) (= (mass w0) 0.25) (= (mass w1) 1) (= (mass w2) 1) (= (mass w3) 0.5))
  (:goal (and
    (= (content b0) 0.75) (= (content b1) 2) (= (content b2) 1.5) (= (content b3) 2)
    (= (content b4) 1.75) (= (content b5) 0.5) (= (content b6) 0.5)))
  (:metric minimize (effort)))
