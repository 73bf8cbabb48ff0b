(define (problem eval-28)
  (:domain gripper-strips)
  (:objects
    ball0 ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 ball13
    ball14 ball15 ball16 ball17 ball18 ball19 ball20 ball21 ball22 ball23 ball24 ball25 ball26
    ball27 ball28 ball29 ball30 ball31 ball32 ball33 ball34 ball35 ball36 gripper0 gripper1
    room0 room1 room2 room3 room4 room5 room6 room7 room8 room9 room10 room11 room12 room13
    room14 room15 room16 room17 room18 room19 room20 room21 room22 room23 room24 room25 room26
    room27 room28 room29 room30 room31 room32 room33 room34 room35 room36 room37 room38 room39
    room40 room41 room42 room43 room44 room45 room46 room47 room48 room49 room50 room51 room52
    room53 room54)
  (:init
    (at ball0 room21) (at ball1 room40) (at ball2 room35) (at ball3 room25) (at ball4 room47)
    (at ball5 room19) (at ball6 room46) (at ball7 room37) (at ball8 room47) (at ball9 room5)
    (at ball10 room2) (at ball11 room25) (at ball12 room34) (at ball13 room7) (at ball14 room17)
    (at ball15 room46) (at ball16 room51) (at ball17 room25) (at ball18 room14)
    (at ball19 room28) (at ball20 room30) (at ball21 room9) (at ball22 room29)
    (at ball23 room49) (at ball24 room4) (at ball25 room47) (at ball26 room13)
    (at ball27 room12) (at ball28 room46) (at ball29 room37) (at ball30 room8)
    (at ball31 room11) (at ball32 room48) (at ball33 room22) (at ball34 room9)
    (at ball35 room33) (at ball36 room2)
    (at-robby room3)
    (ball ball0) (ball ball1) (ball ball2) (ball ball3) (ball ball4) (ball ball5) (ball ball6)
    (ball ball7) (ball ball8) (ball ball9) (ball ball10) (ball ball11) (ball ball12)
    (ball ball13) (ball ball14) (ball ball15) (ball ball16) (ball ball17) (ball ball18)
    (ball ball19) (ball ball20) (ball ball21) (ball ball22) (ball ball23) (ball ball24)
    (ball ball25) (ball ball26) (ball ball27) (ball ball28) (ball ball29) (ball ball30)
    (ball ball31) (ball ball32) (ball ball33) (ball ball34) (ball ball35) (ball ball36)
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
    (room room49) (room room50) (room room51) (room room52) (room room53) (room room54))
  (:goal (and
    (at ball0 room2) (at ball1 room5) (at ball2 room44) (at ball3 room39) (at ball4 room32)
    (at ball5 room49) (at ball6 room46) (at ball7 room38) (at ball8 room13) (at ball9 room18)
    (at ball10 room12) (at ball11 room17) (at ball12 room15) (at ball13 room48)
    (at ball14 room25) (at ball15 room16) (at ball16 room13) (at ball17 room36)
    (at ball18 room33) (at ball19 room40) (at ball20 room9) (at ball21 room25)
    (at ball22 room23) (at ball23 room37) (at ball24 room1) (at ball25 room29)
    (at ball26 room20) (at ball27 room25) (at ball28 room1) (at ball29 room19)
    (at ball30 room40) (at ball31 room35) (at ball32 room18) (at ball33 room27)
    (at ball34 room32) (at ball35 room46) (at ball36 room46))))
