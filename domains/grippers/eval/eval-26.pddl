(define (problem eval-26)
  (:domain gripper-strips)
  (:objects
    ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 ball13 ball14
    ball15 ball16 ball17 ball18 ball19 ball20 ball21 ball22 ball23 ball24 ball25 ball26 ball27
    ball28 ball29 ball30 ball31 ball32 ball33 ball34 ball35 ball36 ball37 ball38 ball39 ball40
    ball41 ball42 ball43 ball44 ball45 ball46 ball47 ball48 ball49 ball50 ball51 ball52 ball53
    ball54 ball55 ball56 ball57 ball58 ball59 ball60 ball61 ball62 ball63 ball64 ball65 ball66
    ball67 - object
    lgripper1 rgripper1 - gripper
    robot1 - robot
    room1 room2 room3 room4 room5 room6 room7 - room)
  (:init
    (at ball1 room7) (at ball2 room5) (at ball3 room7) (at ball4 room5) (at ball5 room2)
    (at ball6 room7) (at ball7 room5) (at ball8 room7) (at ball9 room3) (at ball10 room5)
    (at ball11 room3) (at ball12 room7) (at ball13 room3) (at ball14 room1) (at ball15 room1)
    (at ball16 room5) (at ball17 room2) (at ball18 room4) (at ball19 room4) (at ball20 room3)
    (at ball21 room2) (at ball22 room6) (at ball23 room5) (at ball24 room4) (at ball25 room1)
    (at ball26 room1) (at ball27 room6) (at ball28 room5) (at ball29 room7) (at ball30 room5)
    (at ball31 room7) (at ball32 room4) (at ball33 room3) (at ball34 room5) (at ball35 room4)
    (at ball36 room1) (at ball37 room1) (at ball38 room7) (at ball39 room6) (at ball40 room3)
    (at ball41 room1) (at ball42 room7) (at ball43 room6) (at ball44 room1) (at ball45 room7)
    (at ball46 room6) (at ball47 room7) (at ball48 room6) (at ball49 room3) (at ball50 room2)
    (at ball51 room6) (at ball52 room3) (at ball53 room6) (at ball54 room3) (at ball55 room2)
    (at ball56 room5) (at ball57 room7) (at ball58 room1) (at ball59 room1) (at ball60 room5)
    (at ball61 room2) (at ball62 room5) (at ball63 room3) (at ball64 room1) (at ball65 room4)
    (at ball66 room3) (at ball67 room7)
    (at-robby robot1 room4)
    (free robot1 lgripper1) (free robot1 rgripper1))
  (:goal (and
    (at ball1 room6) (at ball2 room4) (at ball3 room2) (at ball4 room3) (at ball5 room6)
    (at ball6 room7) (at ball7 room2) (at ball8 room5) (at ball9 room7) (at ball10 room7)
    (at ball11 room5) (at ball12 room5) (at ball13 room3) (at ball14 room6) (at ball15 room2)
    (at ball16 room6) (at ball17 room3) (at ball18 room4) (at ball19 room4) (at ball20 room5)
    (at ball21 room5) (at ball22 room4) (at ball23 room1) (at ball24 room2) (at ball25 room3)
    (at ball26 room6) (at ball27 room3) (at ball28 room5) (at ball29 room5) (at ball30 room6)
    (at ball31 room2) (at ball32 room6) (at ball33 room1) (at ball34 room1) (at ball35 room5)
    (at ball36 room1) (at ball37 room2) (at ball38 room5) (at ball39 room4) (at ball40 room3)
    (at ball41 room6) (at ball42 room3) (at ball43 room7) (at ball44 room7) (at ball45 room6)
    (at ball46 room7) (at ball47 room1) (at ball48 room4) (at ball49 room1) (at ball50 room1)
    (at ball51 room4) (at ball52 room2) (at ball53 room3) (at ball54 room4) (at ball55 room7)
    (at ball56 room7) (at ball57 room4) (at ball58 room5) (at ball59 room6) (at ball60 room1)
    (at ball61 room5) (at ball62 room5) (at ball63 room4) (at ball64 room3) (at ball65 room3)
    (at ball66 room1) (at ball67 room3))))
