(define (problem eval-24)
  (:domain spanner)
  (:objects
    bob - man
    gate location1 location2 location3 location4 location5 location6 location7 shed - location
    nut1 nut2 nut3 nut4 nut5 nut6 nut7 nut8 nut9 nut10 nut11 nut12 nut13 nut14 nut15 - nut
    spanner1 spanner2 spanner3 spanner4 spanner5 spanner6 spanner7 spanner8 spanner9 spanner10
    spanner11 spanner12 spanner13 spanner14 spanner15 - spanner)
  (:init
    (at bob shed) (at nut1 gate) (at nut2 gate) (at nut3 gate) (at nut4 gate) (at nut5 gate)
    (at nut6 gate) (at nut7 gate) (at nut8 gate) (at nut9 gate) (at nut10 gate) (at nut11 gate)
    (at nut12 gate) (at nut13 gate) (at nut14 gate) (at nut15 gate) (at spanner1 location6)
    (at spanner2 location1) (at spanner3 location7) (at spanner4 location4)
    (at spanner5 location4) (at spanner6 location4) (at spanner7 location2)
    (at spanner8 location2) (at spanner9 location1) (at spanner10 location6)
    (at spanner11 location3) (at spanner12 location1) (at spanner13 location2)
    (at spanner14 location7) (at spanner15 location2)
    (link location1 location2) (link location2 location3) (link location3 location4)
    (link location4 location5) (link location5 location6) (link location6 location7)
    (link location7 gate) (link shed location1)
    (loose nut1) (loose nut2) (loose nut3) (loose nut4) (loose nut5) (loose nut6) (loose nut7)
    (loose nut8) (loose nut9) (loose nut10) (loose nut11) (loose nut12) (loose nut13)
    (loose nut14) (loose nut15)
    (useable spanner1) (useable spanner2) (useable spanner3) (useable spanner4)
    (useable spanner5) (useable spanner6) (useable spanner7) (useable spanner8)
    (useable spanner9) (useable spanner10) (useable spanner11) (useable spanner12)
    (useable spanner13) (useable spanner14) (useable spanner15))
  (:goal (and
    (tightened nut1) (tightened nut2) (tightened nut3) (tightened nut4) (tightened nut5)
    (tightened nut6) (tightened nut7) (tightened nut8) (tightened nut9) (tightened nut10)
    (tightened nut11) (tightened nut12) (tightened nut13) (tightened nut14) (tightened nut15))))
