(define (problem eval-17)
  (:domain gripper-strips)
  (:objects
    ball0 ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 gripper0
    gripper1 room0 room1 room2 room3 room4 room5 room6 room7 room8 room9 room10 room11 room12
    room13 room14 room15 room16 room17 room18 room19)
  (:init
    (at ball0 room1) (at ball1 room15) (at ball2 room6) (at ball3 room11) (at ball4 room13)
    (at ball5 room18) (at ball6 room6) (at ball7 room12) (at ball8 room10) (at ball9 room5)
    (at ball10 room12) (at ball11 room6) (at ball12 room9)
    (at-robby room14)
    (ball ball0) (ball ball1) (ball ball2) (ball ball3) (ball ball4) (ball ball5) (ball ball6)
    (ball ball7) (ball ball8) (ball ball9) (ball ball10) (ball ball11) (ball ball12)
    (free gripper0) (free gripper1)
    (gripper gripper0) (gripper gripper1)
    (room room0) (room room1) (room room2) (room room3) (room room4) (room room5) (room room6)
    (room room7) (room room8) (room room9) (room room10) (room room11) (room room12)
    (room room13) (room room14) (room room15) (room room16) (room room17) (room room18)
    (room room19))
  (:goal (and
    (at ball3 room11) (at ball4 room18) (at ball7 room9) (at ball9 room10) (at ball10 room16)
    (at ball11 room4) (at ball0 room13) (at ball1 room6))))
