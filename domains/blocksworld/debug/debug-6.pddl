(define (problem debug-6)
  (:domain blocksworld-4ops)
  (:objects a b c d e f)
  (:init
    (clear d) (clear f)
    (handempty)
    (on a b) (on b e) (on e c) (on f a)
    (ontable c) (ontable d))
  (:goal (and (on b d) (on c b) (on e c) (on a e) (on f a))))
