(define (problem eval-20)
  (:domain gripper-strips)
  (:objects
    ball0 ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 ball13
    ball14 ball15 ball16 ball17 ball18 gripper0 gripper1 room0 room1 room2 room3 room4 room5
    room6 room7 room8 room9 room10 room11 room12 room13 room14 room15 room16 room17 room18
    room19)
  (:init
    (at ball0 room12) (at ball1 room4) (at ball2 room18) (at ball3 room7) (at ball4 room3)
    (at ball5 room19) (at ball6 room11) (at ball7 room14) (at ball8 room13) (at ball9 room11)
    (at ball10 room7) (at ball11 room0) (at ball12 room15) (at ball13 room15) (at ball14 room18)
    (at ball15 room9) (at ball16 room19) (at ball17 room17) (at ball18 room5)
    (at-robby room4)
    (ball ball0) (ball ball1) (ball ball2) (ball ball3) (ball ball4) (ball ball5) (ball ball6)
    (ball ball7) (ball ball8) (ball ball9) (ball ball10) (ball ball11) (ball ball12)
    (ball ball13) (ball ball14) (ball ball15) (ball ball16) (ball ball17) (ball ball18)
    (free gripper0) (free gripper1)
    (gripper gripper0) (gripper gripper1)
    (room room0) (room room1) (room room2) (room room3) (room room4) (room room5) (room room6)
    (room room7) (room room8) (room room9) (room room10) (room room11) (room room12)
    (room room13) (room room14) (room room15) (room room16) (room room17) (room room18)
    (room room19))
  (:goal (and
    (at ball2 room17) (at ball17 room11) (at ball11 room4) (at ball0 room3) (at ball13 room14)
    (at ball7 room14) (at ball15 room5) (at ball18 room13) (at ball4 room7) (at ball12 room6))))
