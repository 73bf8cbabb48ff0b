(define (problem eval-12)
  (:domain miconic)
  (:objects
    f0_b0 f1_b0 f2_b0 f3_b0 f4_b0 - floor
    p0_b0 p1_b0 p2_b0 p3_b0 p4_b0 p5_b0 p6_b0 p7_b0 - passenger)
  (:init
    (above f0_b0 f1_b0) (above f0_b0 f2_b0) (above f0_b0 f3_b0) (above f0_b0 f4_b0)
    (above f1_b0 f2_b0) (above f1_b0 f3_b0) (above f1_b0 f4_b0) (above f2_b0 f3_b0)
    (above f2_b0 f4_b0) (above f3_b0 f4_b0)
    (destin p0_b0 f4_b0) (destin p1_b0 f3_b0) (destin p2_b0 f4_b0) (destin p3_b0 f4_b0)
    (destin p4_b0 f4_b0) (destin p5_b0 f0_b0) (destin p6_b0 f3_b0) (destin p7_b0 f4_b0)
    (lift-at f3_b0)
    (origin p0_b0 f0_b0) (origin p1_b0 f4_b0) (origin p2_b0 f1_b0) (origin p3_b0 f3_b0)
    (origin p4_b0 f1_b0) (origin p5_b0 f3_b0) (origin p6_b0 f1_b0) (origin p7_b0 f2_b0))
  (:goal (and
    (served p0_b0) (served p1_b0) (served p2_b0) (served p3_b0) (served p4_b0) (served p5_b0)
    (served p6_b0) (served p7_b0))))
