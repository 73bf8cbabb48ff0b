(define (problem eval-03)
  (:domain spanner)
  (:objects
    bob - man
    gate location1 shed - location
    nut1 nut2 - nut
    spanner1 spanner2 spanner3 spanner4 - spanner)
  (:init
    (at bob shed) (at nut1 gate) (at nut2 gate) (at spanner1 location1) (at spanner2 location1)
    (at spanner3 location1) (at spanner4 location1)
    (link location1 gate) (link shed location1)
    (loose nut1) (loose nut2)
    (useable spanner1) (useable spanner2) (useable spanner3) (useable spanner4))
  (:goal (and (tightened nut1) (tightened nut2))))
