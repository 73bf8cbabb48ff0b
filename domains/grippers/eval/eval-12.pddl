(define (problem eval-12)
  (:domain gripper-strips)
  (:objects
    ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 ball13 ball14
    - object
    lgripper1 lgripper2 lgripper3 lgripper4 rgripper1 rgripper2 rgripper3 rgripper4 - gripper
    robot1 robot2 robot3 robot4 - robot
    room1 room2 room3 room4 room5 room6 room7 room8 - room)
  (:init
    (at ball1 room8) (at ball2 room4) (at ball3 room5) (at ball4 room8) (at ball5 room4)
    (at ball6 room2) (at ball7 room1) (at ball8 room3) (at ball9 room1) (at ball10 room8)
    (at ball11 room6) (at ball12 room6) (at ball13 room3) (at ball14 room6)
    (at-robby robot1 room6) (at-robby robot2 room2) (at-robby robot3 room7)
    (at-robby robot4 room5)
    (free robot1 lgripper1) (free robot1 rgripper1) (free robot2 lgripper2)
    (free robot2 rgripper2) (free robot3 lgripper3) (free robot3 rgripper3)
    (free robot4 lgripper4) (free robot4 rgripper4))
  (:goal (and
    (at ball1 room5) (at ball2 room7) (at ball3 room7) (at ball4 room3) (at ball5 room7)
    (at ball6 room8) (at ball7 room1) (at ball8 room5) (at ball9 room6) (at ball10 room4)
    (at ball11 room8) (at ball12 room5) (at ball13 room3) (at ball14 room2))))
