(define (problem eval-30)
  (:domain gripper-strips)
  (:objects
    ball0 ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 ball13
    ball14 ball15 ball16 ball17 ball18 ball19 ball20 ball21 ball22 ball23 ball24 ball25 ball26
    ball27 ball28 ball29 ball30 ball31 ball32 ball33 ball34 ball35 ball36 ball37 ball38 ball39
    ball40 ball41 gripper0 gripper1 room0 room1 room2 room3 room4 room5 room6 room7 room8 room9
    room10 room11 room12 room13 room14 room15 room16 room17 room18 room19 room20 room21 room22
    room23 room24 room25 room26 room27 room28 room29 room30 room31 room32 room33 room34 room35
    room36 room37 room38 room39 room40 room41 room42 room43 room44 room45 room46)
  (:init
    (at ball0 room30) (at ball1 room40) (at ball2 room12) (at ball3 room10) (at ball4 room9)
    (at ball5 room20) (at ball6 room3) (at ball7 room45) (at ball8 room1) (at ball9 room7)
    (at ball10 room10) (at ball11 room11) (at ball12 room30) (at ball13 room35)
    (at ball14 room37) (at ball15 room43) (at ball16 room38) (at ball17 room44)
    (at ball18 room42) (at ball19 room31) (at ball20 room29) (at ball21 room15)
    (at ball22 room33) (at ball23 room16) (at ball24 room30) (at ball25 room46)
    (at ball26 room33) (at ball27 room25) (at ball28 room5) (at ball29 room33)
    (at ball30 room44) (at ball31 room6) (at ball32 room2) (at ball33 room1) (at ball34 room29)
    (at ball35 room28) (at ball36 room33) (at ball37 room0) (at ball38 room7) (at ball39 room45)
    (at ball40 room17) (at ball41 room5)
    (at-robby room34)
    (ball ball0) (ball ball1) (ball ball2) (ball ball3) (ball ball4) (ball ball5) (ball ball6)
    (ball ball7) (ball ball8) (ball ball9) (ball ball10) (ball ball11) (ball ball12)
    (ball ball13) (ball ball14) (ball ball15) (ball ball16) (ball ball17) (ball ball18)
    (ball ball19) (ball ball20) (ball ball21) (ball ball22) (ball ball23) (ball ball24)
    (ball ball25) (ball ball26) (ball ball27) (ball ball28) (ball ball29) (ball ball30)
    (ball ball31) (ball ball32) (ball ball33) (ball ball34) (ball ball35) (ball ball36)
    (ball ball37) (ball ball38) (ball ball39) (ball ball40) (ball ball41)
    (free gripper0) (free gripper1)
    (gripper gripper0) (gripper gripper1)
    (room room0) (room room1) (room room2) (room room3) (room room4) (room room5) (room room6)
    (room room7) (room room8) (room room9) (room room10) (room room11) (room room12)
    (room room13) (room room14) (room room15) (room room16) (room room17) (room room18)
    (room room19) (room room20) (room room21) (room room22) (room room23) (room room24)
    (room room25) (room room26) (room room27) (room room28) (room room29) (room room30)
    (room room31) (room room32) (room room33) (room room34) (room room35) (room room36)
    (room room37) (room room38) (room room39) (room room40) (room room41) (room room42)
    (room room43) (room room44) (room room45) (room room46))
  (:goal (and
    (at ball26 room33) (at ball39 room4) (at ball34 room38) (at ball40 room36)
    (at ball36 room10) (at ball5 room43) (at ball9 room42) (at ball35 room35) (at ball2 room34)
    (at ball23 room31) (at ball15 room41) (at ball16 room6) (at ball29 room24)
    (at ball27 room27) (at ball22 room3) (at ball1 room0) (at ball17 room23) (at ball8 room14)
    (at ball18 room2) (at ball6 room19) (at ball33 room1) (at ball12 room31) (at ball30 room13)
    (at ball28 room29) (at ball37 room32) (at ball7 room21) (at ball24 room33)
    (at ball20 room31) (at ball31 room13) (at ball4 room3))))
