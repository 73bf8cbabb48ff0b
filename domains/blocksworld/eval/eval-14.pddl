(define (problem eval-14)
  (:domain blocksworld-4ops)
  (:objects b1 b2 b3 b4 b5 b6 b7 b8)
  (:init
    (clear b8)
    (handempty)
    (on b1 b5) (on b2 b3) (on b3 b7) (on b4 b2) (on b5 b4) (on b7 b6) (on b8 b1)
    (ontable b6))
  (:goal (and (on b7 b8) (on b3 b7) (on b1 b3) (on b6 b5))))
