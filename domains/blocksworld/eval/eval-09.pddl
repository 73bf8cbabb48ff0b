(define (problem eval-09)
  (:domain blocksworld-4ops)
  (:objects a b c d e f)
  (:init
    (clear d) (clear f)
    (handempty)
    (on a c) (on c b) (on d e) (on e a)
    (ontable b) (ontable f))
  (:goal (and (on a c) (on d a) (on e d) (on b e) (on f b))))
