(define (problem eval-13)
  (:domain gripper-strips)
  (:objects
    ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 ball13 ball14
    ball15 ball16 - object
    lgripper1 lgripper2 lgripper3 rgripper1 rgripper2 rgripper3 - gripper
    robot1 robot2 robot3 - robot
    room1 room2 room3 room4 room5 - room)
  (:init
    (at ball1 room2) (at ball2 room3) (at ball3 room5) (at ball4 room5) (at ball5 room3)
    (at ball6 room4) (at ball7 room2) (at ball8 room3) (at ball9 room2) (at ball10 room1)
    (at ball11 room5) (at ball12 room5) (at ball13 room4) (at ball14 room4) (at ball15 room3)
    (at ball16 room1)
    (at-robby robot1 room3) (at-robby robot2 room3) (at-robby robot3 room4)
    (free robot1 lgripper1) (free robot1 rgripper1) (free robot2 lgripper2)
    (free robot2 rgripper2) (free robot3 lgripper3) (free robot3 rgripper3))
  (:goal (and
    (at ball1 room3) (at ball2 room2) (at ball3 room4) (at ball4 room5) (at ball5 room4)
    (at ball6 room4) (at ball7 room1) (at ball8 room2) (at ball9 room3) (at ball10 room4)
    (at ball11 room3) (at ball12 room5) (at ball13 room4) (at ball14 room4) (at ball15 room3)
    (at ball16 room2))))
