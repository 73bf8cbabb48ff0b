(define (problem eval-15)
  (:domain gripper-strips)
  (:objects
    ball0 ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 left right rooma roomb)
  (:init
    (at ball0 rooma) (at ball1 rooma) (at ball2 rooma) (at ball3 rooma) (at ball4 rooma)
    (at ball5 rooma) (at ball6 rooma) (at ball7 rooma) (at ball8 rooma) (at ball9 rooma)
    (at ball10 rooma)
    (at-robby roomb)
    (ball ball0) (ball ball1) (ball ball2) (ball ball3) (ball ball4) (ball ball5) (ball ball6)
    (ball ball7) (ball ball8) (ball ball9) (ball ball10)
    (free left) (free right)
    (gripper left) (gripper right)
    (room rooma) (room roomb))
  (:goal (and
    (at ball0 roomb) (at ball1 roomb) (at ball2 roomb) (at ball3 roomb) (at ball4 roomb)
    (at ball5 roomb) (at ball6 roomb) (at ball7 roomb) (at ball8 roomb) (at ball9 roomb)
    (at ball10 roomb))))
