(define (problem eval-16)
  (:domain grocer)
  (:objects
    b0 b1 b2 b3 b4 b5 b6 b7 b8 b9 b10 b11 b12 b13 b14 b15 b16 b17 b18 b19 - bag
    w0 w1 w2 - weight)
  (:init
    (on-pan w1)
    (on-shelf w0) (on-shelf w2)
    (open b0) (open b1) (open b2) (open b3) (open b4) (open b5) (open b6) (open b7) (open b8)
    (open b9) (open b10) (open b11) (open b12) (open b13) (open b14) (open b15) (open b16)
    (open b17) (open b18) (open b19)
    (= (content b0) 0) (= (content b1) 0) (= (content b10) 0) (= (content b11) 0)
    (= (content b12) 0) (= (content b13) 0) (= (content b14) 0) (= (content b15) 0)
    (= (content b16) 0) (= (content b17) 0) (= (content b18) 0) (= (content b19) 0)
    (= (content b2) 0) (= (content b3) 0) (= (content b4) 0) (= (content b5) 0)
    (= (content b6) 0) (= (content b7) 0) (= (content b8) 0) (= (content b9) 0) (= (effort) 0)
    (= (limit) 1.75) (= (load) 0.25) (= (mass w0) 0.25) (= (mass w1) 0.25) (= (mass w2) 0.25))
  (:goal (and
    (= (content b0) 0.25) (= (content b1) 0.25) (= (content b2) 0.5) (= (content b3) 0.5)
    (= (content b4) 0.25) (= (content b5) 0.75) (= (content b6) 0.5) (= (content b7) 0.75)
    (= (content b8) 0.25) (= (content b9) 0.5) (= (content b10) 0.75) (= (content b11) 0.5)
    (= (content b12) 0.5) (= (content b13) 0.5) (= (content b14) 0.75) (= (content b15) 0.25)
    (= (content b16) 0.25) (= (content b17) 0.75) (= (content b18) 0.25) (= (content b19) 0.25)))
  (:metric minimize (effort)))
