(define (problem debug-2)
  (:domain miconic)
  (:objects
    f0_b0 f0_b1 f1_b0 f1_b1 f2_b0 f2_b1 - floor
    p0_b0 p1_b1 p2_b1 - passenger)
  (:init
    (above f0_b0 f1_b0) (above f0_b0 f2_b0) (above f0_b1 f1_b1) (above f0_b1 f2_b1)
    (above f1_b0 f2_b0) (above f1_b1 f2_b1)
    (destin p0_b0 f2_b0) (destin p1_b1 f1_b1) (destin p2_b1 f0_b1)
    (lift-at f1_b0) (lift-at f1_b1)
    (origin p0_b0 f1_b0) (origin p1_b1 f0_b1) (origin p2_b1 f1_b1))
  (:goal (and (served p0_b0) (served p1_b1) (served p2_b1))))
