(define (problem eval-03)
  (:domain blocksworld-4ops)
  (:objects a b c)
  (:init
    (clear a) (clear b) (clear c)
    (handempty)
    (ontable a) (ontable b) (ontable c))
  (:goal (and (on b c) (on a b))))
