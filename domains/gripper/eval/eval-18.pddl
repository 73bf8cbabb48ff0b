(define (problem eval-18)
  (:domain gripper-strips)
  (:objects
    ball0 ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 ball13
    ball14 gripper0 gripper1 room0 room1 room2)
  (:init
    (at ball0 room0) (at ball1 room2) (at ball2 room1) (at ball3 room1) (at ball4 room0)
    (at ball5 room0) (at ball6 room1) (at ball7 room0) (at ball8 room0) (at ball9 room0)
    (at ball10 room1) (at ball11 room0) (at ball12 room0) (at ball13 room1) (at ball14 room0)
    (at-robby room0)
    (ball ball0) (ball ball1) (ball ball2) (ball ball3) (ball ball4) (ball ball5) (ball ball6)
    (ball ball7) (ball ball8) (ball ball9) (ball ball10) (ball ball11) (ball ball12)
    (ball ball13) (ball ball14)
    (free gripper0) (free gripper1)
    (gripper gripper0) (gripper gripper1)
    (room room0) (room room1) (room room2))
  (:goal (and (at ball8 room1) (at ball14 room1) (at ball0 room1))))
