(define (problem eval-08)
  (:domain miconic)
  (:objects
    f0_b0 f0_b1 f0_b2 f1_b0 f1_b1 f1_b2 f2_b0 f2_b2 f3_b0 f3_b2 f4_b0 f4_b2 f5_b0 f5_b2 f6_b0
    f6_b2 - floor
    p0_b1 p1_b0 p2_b0 p3_b2 p4_b2 - passenger)
  (:init
    (above f0_b0 f1_b0) (above f0_b0 f2_b0) (above f0_b0 f3_b0) (above f0_b0 f4_b0)
    (above f0_b0 f5_b0) (above f0_b0 f6_b0) (above f0_b1 f1_b1) (above f0_b2 f1_b2)
    (above f0_b2 f2_b2) (above f0_b2 f3_b2) (above f0_b2 f4_b2) (above f0_b2 f5_b2)
    (above f0_b2 f6_b2) (above f1_b0 f2_b0) (above f1_b0 f3_b0) (above f1_b0 f4_b0)
    (above f1_b0 f5_b0) (above f1_b0 f6_b0) (above f1_b2 f2_b2) (above f1_b2 f3_b2)
    (above f1_b2 f4_b2) (above f1_b2 f5_b2) (above f1_b2 f6_b2) (above f2_b0 f3_b0)
    (above f2_b0 f4_b0) (above f2_b0 f5_b0) (above f2_b0 f6_b0) (above f2_b2 f3_b2)
    (above f2_b2 f4_b2) (above f2_b2 f5_b2) (above f2_b2 f6_b2) (above f3_b0 f4_b0)
    (above f3_b0 f5_b0) (above f3_b0 f6_b0) (above f3_b2 f4_b2) (above f3_b2 f5_b2)
    (above f3_b2 f6_b2) (above f4_b0 f5_b0) (above f4_b0 f6_b0) (above f4_b2 f5_b2)
    (above f4_b2 f6_b2) (above f5_b0 f6_b0) (above f5_b2 f6_b2)
    (destin p0_b1 f1_b1) (destin p1_b0 f1_b0) (destin p2_b0 f5_b0) (destin p3_b2 f4_b2)
    (destin p4_b2 f0_b2)
    (lift-at f0_b0) (lift-at f1_b1) (lift-at f4_b2)
    (origin p0_b1 f0_b1) (origin p1_b0 f0_b0) (origin p2_b0 f1_b0) (origin p3_b2 f2_b2)
    (origin p4_b2 f4_b2))
  (:goal (and (served p0_b1) (served p1_b0) (served p2_b0) (served p3_b2) (served p4_b2))))
