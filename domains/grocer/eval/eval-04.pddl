(define (problem eval-04)
  (:domain grocer)
  (:objects
    b0 b1 - bag
    w0 w1 w2 w3 w4 - weight)
  (:init
    (on-pan w4)
    (on-shelf w0) (on-shelf w1) (on-shelf w2) (on-shelf w3)
    (open b0) (open b1)
    (= (content b0) 0) (= (content b1) 0) (= (effort) 0) (= (limit) 3.5) (= (load) 0.75)
    (= (mass w0) 0.5) (= (mass w1) 0.25) (= (mass w2) 2.75) (= (mass w3) 1) (= (mass w4) 0.75))
  (:goal (and (= (content b0) 3) (= (content b1) 3)))
  (:metric minimize (effort)))
