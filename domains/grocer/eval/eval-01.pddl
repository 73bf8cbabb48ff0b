(define (problem eval-01)
  (:domain grocer)
  (:objects
    b0 - bag
    w0 w1 w2 - weight)
  (:init
    (on-pan w0)
    (on-shelf w1) (on-shelf w2)
    (open b0)
    (= (content b0) 0) (= (effort) 0) (= (limit) 1.25) (= (load) 0.5) (= (mass w0) 0.5)
    (= (mass w1) 0.25) (= (mass w2) 0.25))
  (:goal (= (content b0) 1))
  (:metric minimize (effort)))
