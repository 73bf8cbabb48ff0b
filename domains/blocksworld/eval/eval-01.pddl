(define (problem eval-01)
  (:domain blocksworld-4ops)
  (:objects b1 b2)
  (:init
    (clear b1)
    (handempty)
    (on b1 b2)
    (ontable b2))
  (:goal (on b1 b2)))
