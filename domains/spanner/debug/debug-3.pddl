(define (problem debug-3)
  (:domain spanner)
  (:objects
    bob - man
    gate location1 shed - location
    nut1 - nut
    spanner1 spanner2 - spanner)
  (:init
    (at bob shed) (at nut1 gate) (at spanner1 location1) (at spanner2 location1)
    (link location1 gate) (link shed location1)
    (loose nut1)
    (useable spanner1) (useable spanner2))
  (:goal (tightened nut1)))
