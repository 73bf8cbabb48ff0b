(define (problem eval-19)
  (:domain blocksworld-4ops)
  (:objects b1 b2 b3 b4 b5 b6 b7 b8 b9 b10 b11)
  (:init
    (clear b2) (clear b4) (clear b5) (clear b9) (clear b10)
    (handempty)
    (on b1 b7) (on b2 b11) (on b3 b6) (on b4 b3) (on b5 b8) (on b8 b1)
    (ontable b6) (ontable b7) (ontable b9) (ontable b10) (ontable b11))
  (:goal (on b7 b3)))
