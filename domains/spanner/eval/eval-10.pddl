(define (problem eval-10)
  (:domain spanner)
  (:objects
    bob - man
    gate location1 shed - location
    nut1 nut2 nut3 nut4 nut5 - nut
    spanner1 spanner2 spanner3 spanner4 spanner5 spanner6 spanner7 spanner8 - spanner)
  (:init
    (at bob shed) (at nut1 gate) (at nut2 gate) (at nut3 gate) (at nut4 gate) (at nut5 gate)
    (at spanner1 location1) (at spanner2 location1) (at spanner3 location1)
    (at spanner4 location1) (at spanner5 location1) (at spanner6 location1)
    (at spanner7 location1) (at spanner8 location1)
    (link location1 gate) (link shed location1)
    (loose nut1) (loose nut2) (loose nut3) (loose nut4) (loose nut5)
    (useable spanner1) (useable spanner2) (useable spanner3) (useable spanner4)
    (useable spanner5) (useable spanner6) (useable spanner7) (useable spanner8))
  (:goal (and
    (tightened nut1) (tightened nut2) (tightened nut3) (tightened nut4) (tightened nut5))))
