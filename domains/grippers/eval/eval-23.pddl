(define (problem eval-23)
  (:domain gripper-strips)
  (:objects
    ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 ball13 ball14
    ball15 ball16 ball17 ball18 ball19 ball20 ball21 ball22 ball23 ball24 ball25 ball26 ball27
    ball28 ball29 ball30 ball31 ball32 ball33 ball34 ball35 ball36 ball37 ball38 ball39 ball40
    ball41 ball42 ball43 ball44 ball45 ball46 ball47 ball48 ball49 ball50 ball51 ball52 - object
    lgripper1 rgripper1 - gripper
    robot1 - robot
    room1 room2 room3 room4 room5 room6 room7 room8 room9 room10 room11 room12 room13 room14
    room15 - room)
  (:init
    (at ball1 room8) (at ball2 room6) (at ball3 room13) (at ball4 room15) (at ball5 room5)
    (at ball6 room3) (at ball7 room14) (at ball8 room13) (at ball9 room6) (at ball10 room11)
    (at ball11 room11) (at ball12 room12) (at ball13 room7) (at ball14 room1) (at ball15 room8)
    (at ball16 room8) (at ball17 room9) (at ball18 room4) (at ball19 room9) (at ball20 room4)
    (at ball21 room5) (at ball22 room12) (at ball23 room3) (at ball24 room4) (at ball25 room1)
    (at ball26 room2) (at ball27 room3) (at ball28 room10) (at ball29 room1) (at ball30 room2)
    (at ball31 room14) (at ball32 room1) (at ball33 room8) (at ball34 room6) (at ball35 room13)
    (at ball36 room6) (at ball37 room1) (at ball38 room11) (at ball39 room7) (at ball40 room2)
    (at ball41 room11) (at ball42 room2) (at ball43 room7) (at ball44 room11) (at ball45 room11)
    (at ball46 room13) (at ball47 room10) (at ball48 room12) (at ball49 room5) (at ball50 room8)
    (at ball51 room1) (at ball52 room14)
    (at-robby robot1 room5)
    (free robot1 lgripper1) (free robot1 rgripper1))
  (:goal (and
    (at ball1 room2) (at ball2 room2) (at ball3 room15) (at ball4 room9) (at ball5 room11)
    (at ball6 room14) (at ball7 room8) (at ball8 room2) (at ball9 room7) (at ball10 room13)
    (at ball11 room4) (at ball12 room6) (at ball13 room12) (at ball14 room4) (at ball15 room14)
    (at ball16 room5) (at ball17 room13) (at ball18 room1) (at ball19 room10) (at ball20 room5)
    (at ball21 room6) (at ball22 room3) (at ball23 room11) (at ball24 room8) (at ball25 room2)
    (at ball26 room4) (at ball27 room11) (at ball28 room13) (at ball29 room15)
    (at ball30 room14) (at ball31 room14) (at ball32 room3) (at ball33 room15)
    (at ball34 room11) (at ball35 room2) (at ball36 room12) (at ball37 room3) (at ball38 room2)
    (at ball39 room9) (at ball40 room1) (at ball41 room7) (at ball42 room5) (at ball43 room11)
    (at ball44 room5) (at ball45 room15) (at ball46 room8) (at ball47 room1) (at ball48 room1)
    (at ball49 room11) (at ball50 room2) (at ball51 room7) (at ball52 room8))))
