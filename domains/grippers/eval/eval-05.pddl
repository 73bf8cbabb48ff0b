(define (problem eval-05)
  (:domain gripper-strips)
  (:objects
    ball1 ball2 ball3 - object
    lgripper1 lgripper2 lgripper3 lgripper4 rgripper1 rgripper2 rgripper3 rgripper4 - gripper
    robot1 robot2 robot3 robot4 - robot
    room1 room2 room3 room4 - room)
  (:init
    (at ball1 room3) (at ball2 room3) (at ball3 room1)
    (at-robby robot1 room4) (at-robby robot2 room1) (at-robby robot3 room4)
    (at-robby robot4 room1)
    (free robot1 lgripper1) (free robot1 rgripper1) (free robot2 lgripper2)
    (free robot2 rgripper2) (free robot3 lgripper3) (free robot3 rgripper3)
    (free robot4 lgripper4) (free robot4 rgripper4))
  (:goal (and (at ball1 room4) (at ball2 room1) (at ball3 room4))))
