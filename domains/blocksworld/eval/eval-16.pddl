(define (problem eval-16)
  (:domain blocksworld-4ops)
  (:objects b1 b2 b3 b4 b5 b6 b7 b8 b9)
  (:init
    (clear b8)
    (handempty)
    (on b1 b2) (on b2 b7) (on b3 b6) (on b4 b9) (on b5 b4) (on b7 b5) (on b8 b1) (on b9 b3)
    (ontable b6))
  (:goal (and
    (on b8 b1) (on b3 b8) (on b4 b3) (on b6 b4) (on b9 b6) (on b2 b9) (on b7 b2) (on b5 b7))))
