(define (problem eval-06)
  (:domain gripper-strips)
  (:objects
    ball1 ball2 ball3 ball4 - object
    lgripper1 lgripper2 rgripper1 rgripper2 - gripper
    robot1 robot2 - robot
    room1 room2 room3 room4 room5 room6 - room)
  (:init
    (at ball1 room3) (at ball2 room2) (at ball3 room4) (at ball4 room5)
    (at-robby robot1 room6) (at-robby robot2 room2)
    (free robot1 lgripper1) (free robot1 rgripper1) (free robot2 lgripper2)
    (free robot2 rgripper2))
  (:goal (and (at ball1 room6) (at ball2 room1) (at ball3 room3) (at ball4 room6))))
