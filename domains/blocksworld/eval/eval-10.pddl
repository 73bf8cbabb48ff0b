(define (problem eval-10)
  (:domain blocksworld-4ops)
  (:objects object_0 object_1 object_2 object_3 object_4 object_5)
  (:init
    (clear object_0) (clear object_2)
    (handempty)
    (on object_0 object_5) (on object_1 object_3) (on object_2 object_4) (on object_4 object_1)
    (ontable object_3) (ontable object_5))
  (:goal (and
    (on object_5 object_4) (on object_1 object_5) (on object_2 object_1) (on object_3 object_2)
    (on object_0 object_3))))
