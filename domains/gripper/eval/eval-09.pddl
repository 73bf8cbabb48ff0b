(define (problem eval-09)
  (:domain gripper-strips)
  (:objects
    ball0 ball1 ball2 ball3 gripper0 gripper1 room0 room1 room2 room3 room4 room5 room6 room7
    room8 room9 room10)
  (:init
    (at ball0 room0) (at ball1 room8) (at ball2 room2) (at ball3 room6)
    (at-robby room8)
    (ball ball0) (ball ball1) (ball ball2) (ball ball3)
    (free gripper0) (free gripper1)
    (gripper gripper0) (gripper gripper1)
    (room room0) (room room1) (room room2) (room room3) (room room4) (room room5) (room room6)
    (room room7) (room room8) (room room9) (room room10))
  (:goal (and (at ball0 room6) (at ball2 room1) (at ball3 room1) (at ball1 room2))))
