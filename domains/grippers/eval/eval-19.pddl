(define (problem eval-19)
  (:domain gripper-strips)
  (:objects
    ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 ball13 ball14
    ball15 ball16 ball17 ball18 ball19 ball20 ball21 ball22 ball23 ball24 ball25 ball26 ball27
    ball28 ball29 ball30 ball31 ball32 ball33 ball34 ball35 - object
    lgripper1 rgripper1 - gripper
    robot1 - robot
    room1 room2 room3 room4 room5 room6 room7 room8 room9 - room)
  (:init
    (at ball1 room5) (at ball2 room1) (at ball3 room9) (at ball4 room6) (at ball5 room7)
    (at ball6 room7) (at ball7 room8) (at ball8 room6) (at ball9 room9) (at ball10 room2)
    (at ball11 room6) (at ball12 room8) (at ball13 room1) (at ball14 room1) (at ball15 room8)
    (at ball16 room4) (at ball17 room2) (at ball18 room4) (at ball19 room5) (at ball20 room6)
    (at ball21 room5) (at ball22 room4) (at ball23 room5) (at ball24 room2) (at ball25 room4)
    (at ball26 room6) (at ball27 room7) (at ball28 room4) (at ball29 room1) (at ball30 room1)
    (at ball31 room9) (at ball32 room7) (at ball33 room9) (at ball34 room8) (at ball35 room3)
    (at-robby robot1 room3)
    (free robot1 lgripper1) (free robot1 rgripper1))
  (:goal (and
    (at ball1 room2) (at ball2 room8) (at ball3 room7) (at ball4 room5) (at ball5 room8)
    (at ball6 room2) (at ball7 room8) (at ball8 room3) (at ball9 room4) (at ball10 room5)
    (at ball11 room6) (at ball12 room4) (at ball13 room7) (at ball14 room5) (at ball15 room7)
    (at ball16 room4) (at ball17 room6) (at ball18 room3) (at ball19 room9) (at ball20 room9)
    (at ball21 room3) (at ball22 room8) (at ball23 room7) (at ball24 room8) (at ball25 room1)
    (at ball26 room1) (at ball27 room8) (at ball28 room1) (at ball29 room8) (at ball30 room8)
    (at ball31 room4) (at ball32 room2) (at ball33 room8) (at ball34 room3) (at ball35 room5))))
