(define (problem eval-02)
  (:domain blocksworld-4ops)
  (:objects b1 b2 b3)
  (:init
    (clear b1) (clear b2)
    (handempty)
    (on b2 b3)
    (ontable b1) (ontable b3))
  (:goal (on b1 b3)))
