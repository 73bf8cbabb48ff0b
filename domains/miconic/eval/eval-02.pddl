(define (problem eval-02)
  (:domain miconic)
  (:objects
    f0_b0 f0_b1 f1_b0 f1_b1 f2_b1 f3_b1 f4_b1 - floor
    p0_b0 - passenger)
  (:init
    (above f0_b0 f1_b0) (above f0_b1 f1_b1) (above f0_b1 f2_b1) (above f0_b1 f3_b1)
    (above f0_b1 f4_b1) (above f1_b1 f2_b1) (above f1_b1 f3_b1) (above f1_b1 f4_b1)
    (above f2_b1 f3_b1) (above f2_b1 f4_b1) (above f3_b1 f4_b1)
    (destin p0_b0 f0_b0)
    (lift-at f1_b0) (lift-at f1_b1)
    (origin p0_b0 f1_b0))
  (:goal (served p0_b0)))
