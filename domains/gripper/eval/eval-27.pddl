(define (problem eval-27)
  (:domain gripper-strips)
  (:objects
    ball0 ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 ball13
    ball14 ball15 ball16 ball17 ball18 ball19 ball20 ball21 ball22 ball23 ball24 ball25 ball26
    ball27 ball28 ball29 ball30 ball31 ball32 ball33 gripper0 gripper1 room0 room1 room2 room3
    room4 room5 room6 room7 room8 room9 room10 room11 room12 room13 room14 room15 room16 room17
    room18 room19 room20 room21 room22 room23 room24 room25 room26 room27 room28 room29 room30
    room31 room32 room33 room34 room35 room36 room37 room38 room39 room40 room41 room42 room43
    room44 room45 room46 room47 room48 room49 room50 room51 room52 room53 room54 room55 room56
    room57 room58 room59 room60 room61 room62 room63 room64 room65 room66 room67 room68)
  (:init
    (at ball0 room36) (at ball1 room68) (at ball2 room46) (at ball3 room45) (at ball4 room27)
    (at ball5 room4) (at ball6 room11) (at ball7 room34) (at ball8 room14) (at ball9 room29)
    (at ball10 room50) (at ball11 room36) (at ball12 room19) (at ball13 room1)
    (at ball14 room42) (at ball15 room39) (at ball16 room10) (at ball17 room21)
    (at ball18 room66) (at ball19 room18) (at ball20 room63) (at ball21 room26)
    (at ball22 room5) (at ball23 room34) (at ball24 room39) (at ball25 room36)
    (at ball26 room34) (at ball27 room54) (at ball28 room48) (at ball29 room6)
    (at ball30 room21) (at ball31 room1) (at ball32 room5) (at ball33 room31)
    (at-robby room1)
    (ball ball0) (ball ball1) (ball ball2) (ball ball3) (ball ball4) (ball ball5) (ball ball6)
    (ball ball7) (ball ball8) (ball ball9) (ball ball10) (ball ball11) (ball ball12)
    (ball ball13) (ball ball14) (ball ball15) (ball ball16) (ball ball17) (ball ball18)
    (ball ball19) (ball ball20) (ball ball21) (ball ball22) (ball ball23) (ball ball24)
    (ball ball25) (ball ball26) (ball ball27) (ball ball28) (ball ball29) (ball ball30)
    (ball ball31) (ball ball32) (ball ball33)
    (free gripper0) (free gripper1)
    (gripper gripper0) (gripper gripper1)
    (room room0) (room room1) (room room2) (room room3) (room room4) (room room5) (room room6)
    (room room7) (room room8) (room room9) (room room10) (room room11) (room room12)
    (room room13) (room room14) (room room15) (room room16) (room room17) (room room18)
    (room room19) (room room20) (room room21) (room room22) (room room23) (room room24)
    (room room25) (room room26) (room room27) (room room28) (room room29) (room room30)
    (room room31) (room room32) (room room33) (room room34) (room room35) (room room36)
    (room room37) (room room38) (room room39) (room room40) (room room41) (room room42)
    (room room43) (room room44) (room room45) (room room46) (room room47) (room room48)
    (room room49) (room room50) (room room51) (room room52) (room room53) (room room54)
    (room room55) (room room56) (room room57) (room room58) (room room59) (room room60)
    (room room61) (room room62) (room room63) (room room64) (room room65) (room room66)
    (room room67) (room room68))
  (:goal (and
    (at ball0 room32) (at ball1 room8) (at ball2 room47) (at ball3 room68) (at ball4 room5)
    (at ball5 room8) (at ball6 room10) (at ball7 room39) (at ball8 room27) (at ball9 room65)
    (at ball10 room44) (at ball11 room30) (at ball12 room22) (at ball13 room53)
    (at ball14 room8) (at ball15 room67) (at ball16 room40) (at ball17 room23)
    (at ball18 room22) (at ball19 room22) (at ball20 room40) (at ball21 room42)
    (at ball22 room33) (at ball23 room45) (at ball24 room29) (at ball25 room34)
    (at ball26 room29) (at ball27 room16) (at ball28 room46) (at ball29 room18)
    (at ball30 room47) (at ball31 room45) (at ball32 room25) (at ball33 room35))))
