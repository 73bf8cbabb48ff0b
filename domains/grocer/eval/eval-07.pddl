(define (problem eval-07)
  (:domain grocer)
  (:objects
    b0 b1 b2 b3 b4 - bag
    w0 w1 w2 w3 - weight)
  (:init
    (on-pan w0)
    (on-shelf w1) (on-shelf w2) (on-shelf w3)
    (open b0) (open b1) (open b2) (open b3) (open b4)
    (= (content b0) 0) (= (content b1) 0) (= (content b2) 0) (= (content b3) 0)
    (= (content b4) 0) (= (effort) 0) (= (limit) 2.25) (= (load) 0.25) (= (mass w0) 0.25)
    (= (mass w1) 0.25) (= (mass w2) 0.5) (= (mass w3) 0.75))
  (:goal (and
    (= (content b0) 1.75) (= (content b1) 1.25) (= (content b2) 0.5) (= (content b3) 1.75)
    (= (content b4) 1.25)))
  (:metric minimize (effort)))
