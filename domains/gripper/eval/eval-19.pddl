(define (problem eval-19)
  (:domain gripper-strips)
  (:objects
    ball0 ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 ball13
    ball14 ball15 ball16 gripper0 gripper1 room0 room1 room2 room3 room4 room5 room6 room7 room8)
  (:init
    (at ball0 room2) (at ball1 room4) (at ball2 room1) (at ball3 room0) (at ball4 room7)
    (at ball5 room8) (at ball6 room6) (at ball7 room5) (at ball8 room4) (at ball9 room6)
    (at ball10 room7) (at ball11 room6) (at ball12 room1) (at ball13 room7) (at ball14 room7)
    (at ball15 room5) (at ball16 room2)
    (at-robby room8)
    (ball ball0) (ball ball1) (ball ball2) (ball ball3) (ball ball4) (ball ball5) (ball ball6)
    (ball ball7) (ball ball8) (ball ball9) (ball ball10) (ball ball11) (ball ball12)
    (ball ball13) (ball ball14) (ball ball15) (ball ball16)
    (free gripper0) (free gripper1)
    (gripper gripper0) (gripper gripper1)
    (room room0) (room room1) (room room2) (room room3) (room room4) (room room5) (room room6)
    (room room7) (room room8))
  (:goal (and
    (at ball10 room3) (at ball16 room1) (at ball1 room5) (at ball15 room3) (at ball14 room2)
    (at ball13 room4) (at ball8 room8) (at ball0 room5))))
