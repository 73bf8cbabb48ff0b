(define (problem eval-14)
  (:domain gripper-strips)
  (:objects
    ball0 ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 gripper0 gripper1 room0 room1 room2
    room3 room4 room5 room6 room7)
  (:init
    (at ball0 room3) (at ball1 room5) (at ball2 room3) (at ball3 room4) (at ball4 room0)
    (at ball5 room3) (at ball6 room7) (at ball7 room3) (at ball8 room0)
    (at-robby room4)
    (ball ball0) (ball ball1) (ball ball2) (ball ball3) (ball ball4) (ball ball5) (ball ball6)
    (ball ball7) (ball ball8)
    (free gripper0) (free gripper1)
    (gripper gripper0) (gripper gripper1)
    (room room0) (room room1) (room room2) (room room3) (room room4) (room room5) (room room6)
    (room room7))
  (:goal (and
    (at ball0 room7) (at ball1 room6) (at ball2 room3) (at ball3 room0) (at ball4 room6)
    (at ball5 room7) (at ball6 room4) (at ball7 room6) (at ball8 room6))))
