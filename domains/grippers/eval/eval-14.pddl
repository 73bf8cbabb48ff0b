(define (problem eval-14)
  (:domain gripper-strips)
  (:objects
    ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 ball13 ball14
    ball15 ball16 ball17 ball18 ball19 - object
    lgripper1 lgripper2 rgripper1 rgripper2 - gripper
    robot1 robot2 - robot
    room1 room2 room3 room4 room5 room6 room7 room8 - room)
  (:init
    (at ball1 room5) (at ball2 room4) (at ball3 room4) (at ball4 room1) (at ball5 room8)
    (at ball6 room4) (at ball7 room7) (at ball8 room5) (at ball9 room7) (at ball10 room3)
    (at ball11 room2) (at ball12 room8) (at ball13 room1) (at ball14 room8) (at ball15 room3)
    (at ball16 room8) (at ball17 room8) (at ball18 room2) (at ball19 room1)
    (at-robby robot1 room6) (at-robby robot2 room4)
    (free robot1 lgripper1) (free robot1 rgripper1) (free robot2 lgripper2)
    (free robot2 rgripper2))
  (:goal (and
    (at ball1 room1) (at ball2 room8) (at ball3 room1) (at ball4 room4) (at ball5 room7)
    (at ball6 room1) (at ball7 room8) (at ball8 room7) (at ball9 room5) (at ball10 room8)
    (at ball11 room3) (at ball12 room4) (at ball13 room4) (at ball14 room3) (at ball15 room1)
    (at ball16 room8) (at ball17 room2) (at ball18 room6) (at ball19 room5))))
