(define (problem eval-29)
  (:domain spanner)
  (:objects
    bob - man
    gate location1 location2 location3 location4 location5 location6 location7 location8
    location9 location10 location11 location12 location13 location14 location15 location16
    location17 location18 location19 location20 location21 location22 location23 location24
    location25 location26 location27 location28 location29 location30 location31 location32
    location33 location34 location35 location36 location37 shed - location
    nut1 nut2 nut3 nut4 nut5 nut6 nut7 nut8 nut9 nut10 nut11 nut12 nut13 nut14 nut15 nut16 nut17
    nut18 nut19 - nut
    spanner1 spanner2 spanner3 spanner4 spanner5 spanner6 spanner7 spanner8 spanner9 spanner10
    spanner11 spanner12 spanner13 spanner14 spanner15 spanner16 spanner17 spanner18 spanner19
    spanner20 spanner21 spanner22 spanner23 spanner24 spanner25 spanner26 spanner27 spanner28
    spanner29 spanner30 - spanner)
  (:init
    (at bob shed) (at nut1 gate) (at nut2 gate) (at nut3 gate) (at nut4 gate) (at nut5 gate)
    (at nut6 gate) (at nut7 gate) (at nut8 gate) (at nut9 gate) (at nut10 gate) (at nut11 gate)
    (at nut12 gate) (at nut13 gate) (at nut14 gate) (at nut15 gate) (at nut16 gate)
    (at nut17 gate) (at nut18 gate) (at nut19 gate) (at spanner1 location36)
    (at spanner2 location28) (at spanner3 location3) (at spanner4 location3)
    (at spanner5 location20) (at spanner6 location35) (at spanner7 location22)
    (at spanner8 location24) (at spanner9 location25) (at spanner10 location11)
    (at spanner11 location26) (at spanner12 location3) (at spanner13 location27)
    (at spanner14 location33) (at spanner15 location23) (at spanner16 location2)
    (at spanner17 location23) (at spanner18 location32) (at spanner19 location12)
    (at spanner20 location23) (at spanner21 location3) (at spanner22 location18)
    (at spanner23 location10) (at spanner24 location35) (at spanner25 location4)
    (at spanner26 location30) (at spanner27 location16) (at spanner28 location30)
    (at spanner29 location15) (at spanner30 location13)
    (link location1 location2) (link location2 location3) (link location3 location4)
    (link location4 location5) (link location5 location6) (link location6 location7)
    (link location7 location8) (link location8 location9) (link location9 location10)
    (link location10 location11) (link location11 location12) (link location12 location13)
    (link location13 location14) (link location14 location15) (link location15 location16)
    (link location16 location17) (link location17 location18) (link location18 location19)
    (link location19 location20) (link location20 location21) (link location21 location22)
    (link location22 location23) (link location23 location24) (link location24 location25)
    (link location25 location26) (link location26 location27) (link location27 location28)
    (link location28 location29) (link location29 location30) (link location30 location31)
    (link location31 location32) (link location32 location33) (link location33 location34)
    (link location34 location35) (link location35 location36) (link location36 location37)
    (link location37 gate) (link shed location1)
    (loose nut1) (loose nut2) (loose nut3) (loose nut4) (loose nut5) (loose nut6) (loose nut7)
    (loose nut8) (loose nut9) (loose nut10) (loose nut11) (loose nut12) (loose nut13)
    (loose nut14) (loose nut15) (loose nut16) (loose nut17) (loose nut18) (loose nut19)
    (useable spanner1) (useable spanner2) (useable spanner3) (useable spanner4)
    (useable spanner5) (useable spanner6) (useable spanner7) (useable spanner8)
    (useable spanner9) (useable spanner10) (useable spanner11) (useable spanner12)
    (useable spanner13) (useable spanner14) (useable spanner15) (useable spanner16)
    (useable spanner17) (useable spanner18) (useable spanner19) (useable spanner20)
    (useable spanner21) (useable spanner22) (useable spanner23) (useable spanner24)
    (useable spanner25) (useable spanner26) (useable spanner27) (useable spanner28)
    (useable spanner29) (useable spanner30))
  (:goal (and
    (tightened nut1) (tightened nut2) (tightened nut3) (tightened nut4) (tightened nut5)
    (tightened nut6) (tightened nut7) (tightened nut8) (tightened nut9) (tightened nut10)
    (tightened nut11) (tightened nut12) (tightened nut13) (tightened nut14) (tightened nut15)
    (tightened nut16) (tightened nut17) (tightened nut18) (tightened nut19))))
