(define (problem eval-28)
  (:domain spanner)
  (:objects
    bob - man
    gate location1 location2 location3 location4 location5 location6 location7 location8
    location9 location10 location11 location12 location13 location14 location15 location16
    location17 location18 location19 location20 location21 location22 shed - location
    nut1 nut2 nut3 nut4 nut5 nut6 nut7 nut8 nut9 nut10 nut11 nut12 nut13 nut14 nut15 nut16 nut17
    nut18 - nut
    spanner1 spanner2 spanner3 spanner4 spanner5 spanner6 spanner7 spanner8 spanner9 spanner10
    spanner11 spanner12 spanner13 spanner14 spanner15 spanner16 spanner17 spanner18 spanner19
    spanner20 spanner21 spanner22 spanner23 spanner24 spanner25 - spanner)
  (:init
    (at bob shed) (at nut1 gate) (at nut2 gate) (at nut3 gate) (at nut4 gate) (at nut5 gate)
    (at nut6 gate) (at nut7 gate) (at nut8 gate) (at nut9 gate) (at nut10 gate) (at nut11 gate)
    (at nut12 gate) (at nut13 gate) (at nut14 gate) (at nut15 gate) (at nut16 gate)
    (at nut17 gate) (at nut18 gate) (at spanner1 location21) (at spanner2 location18)
    (at spanner3 location13) (at spanner4 location10) (at spanner5 location19)
    (at spanner6 location3) (at spanner7 location2) (at spanner8 location13)
    (at spanner9 location18) (at spanner10 location4) (at spanner11 location9)
    (at spanner12 location13) (at spanner13 location8) (at spanner14 location15)
    (at spanner15 location16) (at spanner16 location5) (at spanner17 location15)
    (at spanner18 location3) (at spanner19 location7) (at spanner20 location7)
    (at spanner21 location19) (at spanner22 location5) (at spanner23 location6)
    (at spanner24 location12) (at spanner25 location5)
    (link location1 location2) (link location2 location3) (link location3 location4)
    (link location4 location5) (link location5 location6) (link location6 location7)
    (link location7 location8) (link location8 location9) (link location9 location10)
    (link location10 location11) (link location11 location12) (link location12 location13)
    (link location13 location14) (link location14 location15) (link location15 location16)
    (link location16 location17) (link location17 location18) (link location18 location19)
    (link location19 location20) (link location20 location21) (link location21 location22)
    (link location22 gate) (link shed location1)
    (loose nut1) (loose nut2) (loose nut3) (loose nut4) (loose nut5) (loose nut6) (loose nut7)
    (loose nut8) (loose nut9) (loose nut10) (loose nut11) (loose nut12) (loose nut13)
    (loose nut14) (loose nut15) (loose nut16) (loose nut17) (loose nut18)
    (useable spanner1) (useable spanner2) (useable spanner3) (useable spanner4)
    (useable spanner5) (useable spanner6) (useable spanner7) (useable spanner8)
    (useable spanner9) (useable spanner10) (useable spanner11) (useable spanner12)
    (useable spanner13) (useable spanner14) (useable spanner15) (useable spanner16)
    (useable spanner17) (useable spanner18) (useable spanner19) (useable spanner20)
    (useable spanner21) (useable spanner22) (useable spanner23) (useable spanner24)
    (useable spanner25))
  (:goal (and
    (tightened nut1) (tightened nut2) (tightened nut3) (tightened nut4) (tightened nut5)
    (tightened nut6) (tightened nut7) (tightened nut8) (tightened nut9) (tightened nut10)
    (tightened nut11) (tightened nut12) (tightened nut13) (tightened nut14) (tightened nut15)
    (tightened nut16) (tightened nut17) (tightened nut18))))
