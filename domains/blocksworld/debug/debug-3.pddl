(define (problem debug-3)
  (:domain blocksworld-4ops)
  (:objects a b c)
  (:init
    (clear b)
    (handempty)
    (on a c) (on b a)
    (ontable c))
  (:goal (and (on b c) (on a b))))
