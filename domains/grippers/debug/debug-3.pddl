(define (problem debug-3)
  (:domain gripper-strips)
  (:objects
    ball1 ball2 ball3 - object
    lgripper1 lgripper2 rgripper1 rgripper2 - gripper
    robot1 robot2 - robot
    room1 room2 room3 room4 - room)
  (:init
    (at ball1 room1) (at ball2 room4) (at ball3 room4)
    (at-robby robot1 room4) (at-robby robot2 room3)
    (free robot1 lgripper1) (free robot1 rgripper1) (free robot2 lgripper2)
    (free robot2 rgripper2))
  (:goal (and (at ball1 room4) (at ball2 room1) (at ball3 room3))))
