(define (problem eval-13)
  (:domain spanner)
  (:objects
    bob - man
    gate location1 location2 location3 location4 location5 location6 location7 location8
    location9 location10 location11 location12 shed - location
    nut1 nut2 nut3 nut4 nut5 nut6 nut7 - nut
    spanner1 spanner2 spanner3 spanner4 spanner5 spanner6 spanner7 - spanner)
  (:init
    (at bob shed) (at nut1 gate) (at nut2 gate) (at nut3 gate) (at nut4 gate) (at nut5 gate)
    (at nut6 gate) (at nut7 gate) (at spanner1 location5) (at spanner2 location12)
    (at spanner3 location6) (at spanner4 location8) (at spanner5 location4)
    (at spanner6 location5) (at spanner7 location11)
    (link location1 location2) (link location2 location3) (link location3 location4)
    (link location4 location5) (link location5 location6) (link location6 location7)
    (link location7 location8) (link location8 location9) (link location9 location10)
    (link location10 location11) (link location11 location12) (link location12 gate)
    (link shed location1)
    (loose nut1) (loose nut2) (loose nut3) (loose nut4) (loose nut5) (loose nut6) (loose nut7)
    (useable spanner1) (useable spanner2) (useable spanner3) (useable spanner4)
    (useable spanner5) (useable spanner6) (useable spanner7))
  (:goal (and
    (tightened nut1) (tightened nut2) (tightened nut3) (tightened nut4) (tightened nut5)
    (tightened nut6) (tightened nut7))))
