(define (problem eval-23)
  (:domain gripper-strips)
  (:objects
    ball0 ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 ball13
    ball14 ball15 ball16 ball17 ball18 ball19 ball20 ball21 ball22 ball23 ball24 gripper0
    gripper1 room0 room1 room2 room3 room4 room5 room6 room7 room8 room9 room10 room11 room12
    room13 room14)
  (:init
    (at ball0 room0) (at ball1 room4) (at ball2 room7) (at ball3 room1) (at ball4 room5)
    (at ball5 room1) (at ball6 room12) (at ball7 room14) (at ball8 room14) (at ball9 room8)
    (at ball10 room4) (at ball11 room10) (at ball12 room2) (at ball13 room13) (at ball14 room13)
    (at ball15 room7) (at ball16 room12) (at ball17 room1) (at ball18 room5) (at ball19 room6)
    (at ball20 room10) (at ball21 room12) (at ball22 room10) (at ball23 room3)
    (at ball24 room11)
    (at-robby room0)
    (ball ball0) (ball ball1) (ball ball2) (ball ball3) (ball ball4) (ball ball5) (ball ball6)
    (ball ball7) (ball ball8) (ball ball9) (ball ball10) (ball ball11) (ball ball12)
    (ball ball13) (ball ball14) (ball ball15) (ball ball16) (ball ball17) (ball ball18)
    (ball ball19) (ball ball20) (ball ball21) (ball ball22) (ball ball23) (ball ball24)
    (free gripper0) (free gripper1)
    (gripper gripper0) (gripper gripper1)
    (room room0) (room room1) (room room2) (room room3) (room room4) (room room5) (room room6)
    (room room7) (room room8) (room room9) (room room10) (room room11) (room room12)
    (room room13) (room room14))
  (:goal (and (at ball8 room13) (at ball19 room13) (at ball13 room13))))
