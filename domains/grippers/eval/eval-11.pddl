(define (problem eval-11)
  (:domain gripper-strips)
  (:objects
    ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 - object
    lgripper1 lgripper2 lgripper3 rgripper1 rgripper2 rgripper3 - gripper
    robot1 robot2 robot3 - robot
    room1 room2 room3 room4 room5 room6 room7 room8 room9 room10 room11 room12 room13 room14
    - room)
  (:init
    (at ball1 room3) (at ball2 room1) (at ball3 room2) (at ball4 room12) (at ball5 room13)
    (at ball6 room1) (at ball7 room9) (at ball8 room12) (at ball9 room3) (at ball10 room6)
    (at ball11 room3) (at ball12 room10)
    (at-robby robot1 room1) (at-robby robot2 room14) (at-robby robot3 room5)
    (free robot1 lgripper1) (free robot1 rgripper1) (free robot2 lgripper2)
    (free robot2 rgripper2) (free robot3 lgripper3) (free robot3 rgripper3))
  (:goal (and
    (at ball1 room8) (at ball2 room6) (at ball3 room11) (at ball4 room3) (at ball5 room6)
    (at ball6 room14) (at ball7 room4) (at ball8 room11) (at ball9 room9) (at ball10 room4)
    (at ball11 room12) (at ball12 room12))))
