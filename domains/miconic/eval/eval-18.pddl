(define (problem eval-18)
  (:domain miconic)
  (:objects
    f0_b0 f0_b1 f0_b2 f1_b0 f1_b1 f1_b2 f2_b0 f2_b2 - floor
    p0_b0 p1_b0 p2_b1 p3_b1 p4_b1 p5_b1 p6_b2 p7_b0 p8_b0 p9_b1 p10_b0 p11_b0 p12_b1 p13_b0
    p14_b1 - passenger)
  (:init
    (above f0_b0 f1_b0) (above f0_b0 f2_b0) (above f0_b1 f1_b1) (above f0_b2 f1_b2)
    (above f0_b2 f2_b2) (above f1_b0 f2_b0) (above f1_b2 f2_b2)
    (destin p0_b0 f2_b0) (destin p1_b0 f1_b0) (destin p2_b1 f1_b1) (destin p3_b1 f1_b1)
    (destin p4_b1 f0_b1) (destin p5_b1 f0_b1) (destin p6_b2 f2_b2) (destin p7_b0 f1_b0)
    (destin p8_b0 f2_b0) (destin p9_b1 f1_b1) (destin p10_b0 f2_b0) (destin p11_b0 f2_b0)
    (destin p12_b1 f0_b1) (destin p13_b0 f1_b0) (destin p14_b1 f0_b1)
    (lift-at f1_b1) (lift-at f1_b2) (lift-at f2_b0)
    (origin p0_b0 f0_b0) (origin p1_b0 f0_b0) (origin p2_b1 f0_b1) (origin p3_b1 f0_b1)
    (origin p4_b1 f1_b1) (origin p5_b1 f1_b1) (origin p6_b2 f0_b2) (origin p7_b0 f2_b0)
    (origin p8_b0 f1_b0) (origin p9_b1 f0_b1) (origin p10_b0 f0_b0) (origin p11_b0 f1_b0)
    (origin p12_b1 f1_b1) (origin p13_b0 f2_b0) (origin p14_b1 f1_b1))
  (:goal (and
    (served p0_b0) (served p1_b0) (served p2_b1) (served p3_b1) (served p4_b1) (served p5_b1)
    (served p6_b2) (served p7_b0) (served p8_b0) (served p9_b1) (served p10_b0) (served p11_b0)
    (served p12_b1) (served p13_b0) (served p14_b1))))
