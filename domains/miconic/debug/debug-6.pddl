(define (problem debug-6)
  (:domain miconic)
  (:objects
    f0_b0 f0_b1 f0_b2 f1_b0 f1_b1 f1_b2 f2_b2 f3_b2 - floor
    p0_b1 p1_b1 p2_b2 p3_b0 - passenger)
  (:init
    (above f0_b0 f1_b0) (above f0_b1 f1_b1) (above f0_b2 f1_b2) (above f0_b2 f2_b2)
    (above f0_b2 f3_b2) (above f1_b2 f2_b2) (above f1_b2 f3_b2) (above f2_b2 f3_b2)
    (destin p0_b1 f1_b1) (destin p1_b1 f0_b1) (destin p2_b2 f1_b2) (destin p3_b0 f0_b0)
    (lift-at f0_b0) (lift-at f0_b1) (lift-at f3_b2)
    (origin p0_b1 f0_b1) (origin p1_b1 f1_b1) (origin p2_b2 f3_b2) (origin p3_b0 f1_b0))
  (:goal (and (served p0_b1) (served p1_b1) (served p2_b2) (served p3_b0))))
