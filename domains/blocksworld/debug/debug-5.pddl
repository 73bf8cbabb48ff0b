(define (problem debug-5)
  (:domain blocksworld-4ops)
  (:objects a b c d)
  (:init
    (clear a) (clear b) (clear d)
    (handempty)
    (on d c)
    (ontable a) (ontable b) (ontable c))
  (:goal (on d b)))
