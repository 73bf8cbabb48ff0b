(define (problem eval-22)
  (:domain gripper-strips)
  (:objects
    ball0 ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 ball13
    ball14 ball15 ball16 ball17 ball18 ball19 ball20 ball21 gripper0 gripper1 room0 room1 room2
    room3 room4 room5 room6 room7 room8 room9 room10 room11 room12 room13 room14 room15 room16
    room17 room18 room19 room20 room21 room22 room23 room24 room25 room26 room27 room28 room29
    room30 room31 room32 room33)
  (:init
    (at ball0 room1) (at ball1 room19) (at ball2 room3) (at ball3 room25) (at ball4 room3)
    (at ball5 room30) (at ball6 room13) (at ball7 room11) (at ball8 room25) (at ball9 room10)
    (at ball10 room8) (at ball11 room28) (at ball12 room23) (at ball13 room26) (at ball14 room7)
    (at ball15 room4) (at ball16 room29) (at ball17 room30) (at ball18 room18)
    (at ball19 room30) (at ball20 room6) (at ball21 room19)
    (at-robby room17)
    (ball ball0) (ball ball1) (ball ball2) (ball ball3) (ball ball4) (ball ball5) (ball ball6)
    (ball ball7) (ball ball8) (ball ball9) (ball ball10) (ball ball11) (ball ball12)
    (ball ball13) (ball ball14) (ball ball15) (ball ball16) (ball ball17) (ball ball18)
    (ball ball19) (ball ball20) (ball ball21)
    (free gripper0) (free gripper1)
    (gripper gripper0) (gripper gripper1)
    (room room0) (room room1) (room room2) (room room3) (room room4) (room room5) (room room6)
    (room room7) (room room8) (room room9) (room room10) (room room11) (room room12)
    (room room13) (room room14) (room room15) (room room16) (room room17) (room room18)
    (room room19) (room room20) (room room21) (room room22) (room room23) (room room24)
    (room room25) (room room26) (room room27) (room room28) (room room29) (room room30)
    (room room31) (room room32) (room room33))
  (:goal (and
    (at ball7 room15) (at ball14 room27) (at ball1 room6) (at ball9 room7) (at ball4 room16)
    (at ball3 room17))))
