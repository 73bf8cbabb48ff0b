(define (problem eval-12)
  (:domain gripper-strips)
  (:objects
    ball0 ball1 ball2 ball3 ball4 ball5 ball6 gripper0 gripper1 room0 room1 room2 room3 room4
    room5 room6 room7 room8 room9 room10 room11 room12 room13 room14 room15)
  (:init
    (at ball0 room11) (at ball1 room3) (at ball2 room12) (at ball3 room9) (at ball4 room15)
    (at ball5 room8) (at ball6 room6)
    (at-robby room10)
    (ball ball0) (ball ball1) (ball ball2) (ball ball3) (ball ball4) (ball ball5) (ball ball6)
    (free gripper0) (free gripper1)
    (gripper gripper0) (gripper gripper1)
    (room room0) (room room1) (room room2) (room room3) (room room4) (room room5) (room room6)
    (room room7) (room room8) (room room9) (room room10) (room room11) (room room12)
    (room room13) (room room14) (room room15))
  (:goal (and
    (at ball6 room2) (at ball4 room15) (at ball0 room0) (at ball1 room0) (at ball5 room4)
    (at ball3 room9) (at ball2 room1))))
