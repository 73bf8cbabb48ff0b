(define (problem eval-21)
  (:domain gripper-strips)
  (:objects
    ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 ball13 ball14
    ball15 ball16 ball17 ball18 ball19 ball20 ball21 ball22 ball23 ball24 ball25 ball26 ball27
    ball28 ball29 ball30 ball31 ball32 ball33 ball34 ball35 ball36 ball37 ball38 ball39 ball40
    ball41 ball42 ball43 - object
    lgripper1 lgripper2 rgripper1 rgripper2 - gripper
    robot1 robot2 - robot
    room1 room2 room3 room4 room5 room6 room7 room8 room9 room10 room11 room12 room13 room14
    room15 room16 room17 room18 room19 room20 room21 room22 room23 room24 room25 room26 room27
    room28 room29 room30 room31 room32 room33 room34 room35 room36 room37 room38 - room)
  (:init
    (at ball1 room11) (at ball2 room28) (at ball3 room24) (at ball4 room17) (at ball5 room8)
    (at ball6 room13) (at ball7 room35) (at ball8 room3) (at ball9 room7) (at ball10 room35)
    (at ball11 room2) (at ball12 room7) (at ball13 room17) (at ball14 room35) (at ball15 room5)
    (at ball16 room33) (at ball17 room21) (at ball18 room29) (at ball19 room34)
    (at ball20 room9) (at ball21 room32) (at ball22 room4) (at ball23 room17) (at ball24 room9)
    (at ball25 room3) (at ball26 room33) (at ball27 room25) (at ball28 room15) (at ball29 room5)
    (at ball30 room12) (at ball31 room27) (at ball32 room5) (at ball33 room5) (at ball34 room12)
    (at ball35 room2) (at ball36 room10) (at ball37 room1) (at ball38 room6) (at ball39 room3)
    (at ball40 room36) (at ball41 room2) (at ball42 room31) (at ball43 room23)
    (at-robby robot1 room1) (at-robby robot2 room31)
    (free robot1 lgripper1) (free robot1 rgripper1) (free robot2 lgripper2)
    (free robot2 rgripper2))
  (:goal (and
    (at ball1 room17) (at ball2 room11) (at ball3 room17) (at ball4 room9) (at ball5 room38)
    (at ball6 room4) (at ball7 room38) (at ball8 room20) (at ball9 room32) (at ball10 room37)
    (at ball11 room18) (at ball12 room15) (at ball13 room21) (at ball14 room26)
    (at ball15 room6) (at ball16 room36) (at ball17 room9) (at ball18 room32) (at ball19 room29)
    (at ball20 room32) (at ball21 room18) (at ball22 room8) (at ball23 room6) (at ball24 room20)
    (at ball25 room7) (at ball26 room16) (at ball27 room29) (at ball28 room34)
    (at ball29 room31) (at ball30 room20) (at ball31 room25) (at ball32 room9) (at ball33 room2)
    (at ball34 room14) (at ball35 room9) (at ball36 room13) (at ball37 room25)
    (at ball38 room16) (at ball39 room6) (at ball40 room23) (at ball41 room26)
    (at ball42 room22) (at ball43 room11))))
