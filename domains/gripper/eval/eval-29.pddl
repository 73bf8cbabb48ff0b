(define (problem eval-29)
  (:domain gripper-strips)
  (:objects
    ball0 ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 ball13
    ball14 ball15 ball16 ball17 ball18 ball19 ball20 ball21 ball22 ball23 ball24 ball25 ball26
    ball27 ball28 ball29 ball30 ball31 ball32 ball33 ball34 ball35 ball36 ball37 ball38 gripper0
    gripper1 room0 room1 room2 room3 room4 room5 room6 room7 room8 room9 room10 room11 room12
    room13 room14 room15 room16 room17 room18 room19 room20 room21 room22 room23 room24 room25
    room26 room27 room28 room29 room30 room31 room32 room33 room34 room35 room36 room37 room38
    room39 room40 room41 room42 room43 room44 room45 room46 room47 room48 room49 room50 room51
    room52 room53 room54 room55 room56 room57 room58 room59 room60 room61 room62 room63 room64
    room65 room66 room67 room68 room69 room70 room71 room72 room73)
  (:init
    (at ball0 room71) (at ball1 room54) (at ball2 room4) (at ball3 room5) (at ball4 room38)
    (at ball5 room68) (at ball6 room42) (at ball7 room46) (at ball8 room49) (at ball9 room21)
    (at ball10 room51) (at ball11 room4) (at ball12 room53) (at ball13 room64)
    (at ball14 room44) (at ball15 room3) (at ball16 room45) (at ball17 room63)
    (at ball18 room22) (at ball19 room45) (at ball20 room5) (at ball21 room35)
    (at ball22 room19) (at ball23 room69) (at ball24 room6) (at ball25 room59)
    (at ball26 room30) (at ball27 room59) (at ball28 room29) (at ball29 room25)
    (at ball30 room3) (at ball31 room48) (at ball32 room27) (at ball33 room40)
    (at ball34 room56) (at ball35 room36) (at ball36 room19) (at ball37 room39)
    (at ball38 room61)
    (at-robby room47)
    (ball ball0) (ball ball1) (ball ball2) (ball ball3) (ball ball4) (ball ball5) (ball ball6)
    (ball ball7) (ball ball8) (ball ball9) (ball ball10) (ball ball11) (ball ball12)
    (ball ball13) (ball ball14) (ball ball15) (ball ball16) (ball ball17) (ball ball18)
    (ball ball19) (ball ball20) (ball ball21) (ball ball22) (ball ball23) (ball ball24)
    (ball ball25) (ball ball26) (ball ball27) (ball ball28) (ball ball29) (ball ball30)
    (ball ball31) (ball ball32) (ball ball33) (ball ball34) (ball ball35) (ball ball36)
    (ball ball37) (ball ball38)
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
    (room room67) (room room68) (room room69) (room room70) (room room71) (room room72)
    (room room73))
  (:goal (and
    (at ball0 room61) (at ball1 room26) (at ball2 room21) (at ball3 room53) (at ball4 room58)
    (at ball5 room66) (at ball6 room45) (at ball7 room32) (at ball8 room35) (at ball9 room70)
    (at ball10 room36) (at ball11 room41) (at ball12 room32) (at ball13 room41)
    (at ball14 room12) (at ball15 room32) (at ball16 room58) (at ball17 room51)
    (at ball18 room30) (at ball19 room53) (at ball20 room65) (at ball21 room57)
    (at ball22 room0) (at ball23 room19) (at ball24 room0) (at ball25 room14) (at ball26 room51)
    (at ball27 room58) (at ball28 room50) (at ball29 room66) (at ball30 room27)
    (at ball31 room62) (at ball32 room22) (at ball33 room33) (at ball34 room8)
    (at ball35 room52) (at ball36 room54) (at ball37 room31) (at ball38 room43))))
