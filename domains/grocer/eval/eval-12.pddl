(define (problem eval-12)
  (:domain grocer)
  (:objects
    b0 b1 b2 b3 b4 b5 b6 b7 b8 b9 b10 b11 - bag
    w0 w1 - weight)
  (:init
    (on-pan w0)
    (on-shelf w1)
    (open b0) (open b1) (open b2) (open b3) (open b4) (open b5) (open b6) (open b7) (open b8)
    (open b9) (open b10) (open b11)
    (= (content b0) 0) (= (content b1) 0) (= (content b10) 0) (= (content b11) 0)
    (= (content b2) 0) (= (content b3) 0) (= (content b4) 0) (= (content b5) 0)
    (= (content b6) 0) (= (content b7) 0) (= (content b8) 0) (= (content b9) 0) (= (effort) 0)
    (= (limit) 0.75) (= (load) 0.25) (= (mass w0) 0.25) (= (mass w1) 0.25))
  (:goal (and
    (= (content b0) 0.5) (= (content b1) 0.25) (= (content b2) 0.5) (= (content b3) 0.5)
    (= (content b4) 0.5) (= (content b5) 0.5) (= (content b6) 0.25) (= (content b7) 0.5)
    (= (content b8) 0.5) (= (content b9) 0.5) (= (content b10) 0.5) (= (content b11) 0.25)))
  (:metric minimize (effort)))
