(define (problem eval-19)
  (:domain miconic)
  (:objects
    f0_b0 f1_b0 f2_b0 f3_b0 f4_b0 - floor
    p0_b0 p1_b0 p2_b0 p3_b0 p4_b0 p5_b0 p6_b0 p7_b0 p8_b0 p9_b0 p10_b0 p11_b0 p12_b0 p13_b0
    p14_b0 p15_b0 - passenger)
  (:init
    (above f0_b0 f1_b0) (above f0_b0 f2_b0) (above f0_b0 f3_b0) (above f0_b0 f4_b0)
    (above f1_b0 f2_b0) (above f1_b0 f3_b0) (above f1_b0 f4_b0) (above f2_b0 f3_b0)
    (above f2_b0 f4_b0) (above f3_b0 f4_b0)
    (destin p0_b0 f0_b0) (destin p1_b0 f4_b0) (destin p2_b0 f4_b0) (destin p3_b0 f0_b0)
    (destin p4_b0 f2_b0) (destin p5_b0 f1_b0) (destin p6_b0 f3_b0) (destin p7_b0 f1_b0)
    (destin p8_b0 f0_b0) (destin p9_b0 f4_b0) (destin p10_b0 f0_b0) (destin p11_b0 f2_b0)
    (destin p12_b0 f2_b0) (destin p13_b0 f2_b0) (destin p14_b0 f4_b0) (destin p15_b0 f1_b0)
    (lift-at f0_b0)
    (origin p0_b0 f2_b0) (origin p1_b0 f3_b0) (origin p2_b0 f2_b0) (origin p3_b0 f3_b0)
    (origin p4_b0 f3_b0) (origin p5_b0 f4_b0) (origin p6_b0 f2_b0) (origin p7_b0 f3_b0)
    (origin p8_b0 f3_b0) (origin p9_b0 f3_b0) (origin p10_b0 f1_b0) (origin p11_b0 f1_b0)
    (origin p12_b0 f4_b0) (origin p13_b0 f1_b0) (origin p14_b0 f2_b0) (origin p15_b0 f3_b0))
  (:goal (and
    (served p0_b0) (served p1_b0) (served p2_b0) (served p3_b0) (served p4_b0) (served p5_b0)
    (served p6_b0) (served p7_b0) (served p8_b0) (served p9_b0) (served p10_b0) (served p11_b0)
    (served p12_b0) (served p13_b0) (served p14_b0) (served p15_b0))))
