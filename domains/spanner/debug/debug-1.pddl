(define (problem debug-1)
  (:domain spanner)
  (:objects
    bob - man
    gate location1 location2 location3 shed - location
    nut1 nut2 - nut
    spanner1 spanner2 - spanner)
  (:init
    (at bob shed) (at nut1 gate) (at nut2 gate) (at spanner1 location2) (at spanner2 location1)
    (link location1 location2) (link location2 location3) (link location3 gate)
    (link shed location1)
    (loose nut1) (loose nut2)
    (useable spanner1) (useable spanner2))
  (:goal (and (tightened nut1) (tightened nut2))))
