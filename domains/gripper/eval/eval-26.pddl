(define (problem eval-26)
  (:domain gripper-strips)
  (:objects
    ball0 ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 ball13
    ball14 ball15 ball16 ball17 ball18 ball19 ball20 ball21 ball22 ball23 ball24 ball25 ball26
    ball27 ball28 ball29 ball30 gripper0 gripper1 room0 room1 room2 room3 room4 room5 room6
    room7)
  (:init
    (at ball0 room6) (at ball1 room6) (at ball2 room2) (at ball3 room5) (at ball4 room2)
    (at ball5 room3) (at ball6 room4) (at ball7 room5) (at ball8 room4) (at ball9 room4)
    (at ball10 room0) (at ball11 room1) (at ball12 room2) (at ball13 room3) (at ball14 room4)
    (at ball15 room7) (at ball16 room6) (at ball17 room7) (at ball18 room6) (at ball19 room5)
    (at ball20 room2) (at ball21 room6) (at ball22 room0) (at ball23 room7) (at ball24 room3)
    (at ball25 room0) (at ball26 room4) (at ball27 room0) (at ball28 room5) (at ball29 room2)
    (at ball30 room7)
    (at-robby room1)
    (ball ball0) (ball ball1) (ball ball2) (ball ball3) (ball ball4) (ball ball5) (ball ball6)
    (ball ball7) (ball ball8) (ball ball9) (ball ball10) (ball ball11) (ball ball12)
    (ball ball13) (ball ball14) (ball ball15) (ball ball16) (ball ball17) (ball ball18)
    (ball ball19) (ball ball20) (ball ball21) (ball ball22) (ball ball23) (ball ball24)
    (ball ball25) (ball ball26) (ball ball27) (ball ball28) (ball ball29) (ball ball30)
    (free gripper0) (free gripper1)
    (gripper gripper0) (gripper gripper1)
    (room room0) (room room1) (room room2) (room room3) (room room4) (room room5) (room room6)
    (room room7))
  (:goal (and
    (at ball4 room7) (at ball6 room3) (at ball30 room7) (at ball25 room1) (at ball22 room0)
    (at ball20 room0) (at ball17 room2) (at ball27 room5) (at ball5 room6))))
