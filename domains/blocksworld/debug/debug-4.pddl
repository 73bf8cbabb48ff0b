(define (problem debug-4)
  (:domain blocksworld-4ops)
  (:objects b1 b2 b3 b4 b5 b6)
  (:init
    (clear b1)
    (handempty)
    (on b1 b3) (on b2 b6) (on b3 b4) (on b4 b2) (on b6 b5)
    (ontable b5))
  (:goal (and (on b5 b6) (on b1 b2) (on b4 b1) (on b3 b4))))
