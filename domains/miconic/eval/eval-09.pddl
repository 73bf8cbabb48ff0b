(define (problem eval-09)
  (:domain miconic)
  (:objects
    f0_b0 f0_b1 f1_b0 f1_b1 f2_b0 f3_b0 f4_b0 f5_b0 f6_b0 - floor
    p0_b1 p1_b1 p2_b1 p3_b0 p4_b0 p5_b1 - passenger)
  (:init
    (above f0_b0 f1_b0) (above f0_b0 f2_b0) (above f0_b0 f3_b0) (above f0_b0 f4_b0)
    (above f0_b0 f5_b0) (above f0_b0 f6_b0) (above f0_b1 f1_b1) (above f1_b0 f2_b0)
    (above f1_b0 f3_b0) (above f1_b0 f4_b0) (above f1_b0 f5_b0) (above f1_b0 f6_b0)
    (above f2_b0 f3_b0) (above f2_b0 f4_b0) (above f2_b0 f5_b0) (above f2_b0 f6_b0)
    (above f3_b0 f4_b0) (above f3_b0 f5_b0) (above f3_b0 f6_b0) (above f4_b0 f5_b0)
    (above f4_b0 f6_b0) (above f5_b0 f6_b0)
    (destin p0_b1 f0_b1) (destin p1_b1 f0_b1) (destin p2_b1 f1_b1) (destin p3_b0 f0_b0)
    (destin p4_b0 f1_b0) (destin p5_b1 f0_b1)
    (lift-at f0_b1) (lift-at f4_b0)
    (origin p0_b1 f1_b1) (origin p1_b1 f1_b1) (origin p2_b1 f0_b1) (origin p3_b0 f4_b0)
    (origin p4_b0 f6_b0) (origin p5_b1 f1_b1))
  (:goal (and
    (served p0_b1) (served p1_b1) (served p2_b1) (served p3_b0) (served p4_b0) (served p5_b1))))
