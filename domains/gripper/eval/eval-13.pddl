(define (problem eval-13)
  (:domain gripper-strips)
  (:objects
    ball0 ball1 ball2 ball3 ball4 ball5 ball6 ball7 gripper0 gripper1 room0 room1 room2 room3
    room4 room5 room6 room7 room8 room9 room10 room11 room12)
  (:init
    (at ball0 room4) (at ball1 room11) (at ball2 room5) (at ball3 room12) (at ball4 room7)
    (at ball5 room3) (at ball6 room4) (at ball7 room12)
    (at-robby room6)
    (ball ball0) (ball ball1) (ball ball2) (ball ball3) (ball ball4) (ball ball5) (ball ball6)
    (ball ball7)
    (free gripper0) (free gripper1)
    (gripper gripper0) (gripper gripper1)
    (room room0) (room room1) (room room2) (room room3) (room room4) (room room5) (room room6)
    (room room7) (room room8) (room room9) (room room10) (room room11) (room room12))
  (:goal (and
    (at ball0 room2) (at ball5 room0) (at ball1 room12) (at ball2 room4) (at ball6 room3)
    (at ball7 room2) (at ball4 room5) (at ball3 room0))))
