(define (problem eval-16)
  (:domain gripper-strips)
  (:objects
    ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 ball13 ball14
    ball15 ball16 ball17 ball18 ball19 ball20 ball21 ball22 ball23 ball24 ball25 - object
    lgripper1 rgripper1 - gripper
    robot1 - robot
    room1 room2 room3 room4 room5 - room)
  (:init
    (at ball1 room4) (at ball2 room2) (at ball3 room3) (at ball4 room5) (at ball5 room1)
    (at ball6 room5) (at ball7 room4) (at ball8 room5) (at ball9 room2) (at ball10 room2)
    (at ball11 room2) (at ball12 room3) (at ball13 room4) (at ball14 room2) (at ball15 room5)
    (at ball16 room3) (at ball17 room4) (at ball18 room1) (at ball19 room3) (at ball20 room2)
    (at ball21 room3) (at ball22 room1) (at ball23 room3) (at ball24 room4) (at ball25 room3)
    (at-robby robot1 room5)
    (free robot1 lgripper1) (free robot1 rgripper1))
  (:goal (and
    (at ball1 room2) (at ball2 room4) (at ball3 room2) (at ball4 room4) (at ball5 room4)
    (at ball6 room3) (at ball7 room3) (at ball8 room2) (at ball9 room1) (at ball10 room5)
    (at ball11 room4) (at ball12 room5) (at ball13 room3) (at ball14 room2) (at ball15 room1)
    (at ball16 room3) (at ball17 room2) (at ball18 room5) (at ball19 room3) (at ball20 room3)
    (at ball21 room2) (at ball22 room1) (at ball23 room5) (at ball24 room4) (at ball25 room2))))
