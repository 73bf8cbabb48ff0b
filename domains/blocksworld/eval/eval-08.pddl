(define (problem eval-08)
  (:domain blocksworld-4ops)
  (:objects a b c d e)
  (:init
    (clear e)
    (handempty)
    (on a d) (on b a) (on c b) (on e c)
    (ontable d))
  (:goal (and (on d c) (on b a) (on e b))))
