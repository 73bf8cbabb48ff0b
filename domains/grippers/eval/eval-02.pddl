(define (problem eval-02)
  (:domain gripper-strips)
  (:objects
    ball1 - object
    lgripper1 rgripper1 - gripper
    robot1 - robot
    room1 room2 room3 room4 - room)
  (:init
    (at ball1 room1)
    (at-robby robot1 room1)
    (free robot1 lgripper1) (free robot1 rgripper1))
  (:goal (at ball1 room2)))
