(define (problem eval-16)
  (:domain gripper-strips)
  (:objects
    ball0 ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 gripper0 gripper1
    room0 room1 room2 room3 room4 room5 room6 room7 room8 room9 room10 room11 room12 room13
    room14 room15 room16 room17 room18 room19 room20 room21 room22 room23 room24 room25 room26)
  (:init
    (at ball0 room24) (at ball1 room1) (at ball2 room18) (at ball3 room14) (at ball4 room5)
    (at ball5 room5) (at ball6 room13) (at ball7 room9) (at ball8 room5) (at ball9 room19)
    (at ball10 room15) (at ball11 room22)
    (at-robby room26)
    (ball ball0) (ball ball1) (ball ball2) (ball ball3) (ball ball4) (ball ball5) (ball ball6)
    (ball ball7) (ball ball8) (ball ball9) (ball ball10) (ball ball11)
    (free gripper0) (free gripper1)
    (gripper gripper0) (gripper gripper1)
    (room room0) (room room1) (room room2) (room room3) (room room4) (room room5) (room room6)
    (room room7) (room room8) (room room9) (room room10) (room room11) (room room12)
    (room room13) (room room14) (room room15) (room room16) (room room17) (room room18)
    (room room19) (room room20) (room room21) (room room22) (room room23) (room room24)
    (room room25) (room room26))
  (:goal (and (at ball3 room18) (at ball11 room6) (at ball10 room14))))
