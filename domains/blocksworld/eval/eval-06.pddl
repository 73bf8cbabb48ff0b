(define (problem eval-06)
  (:domain blocksworld-4ops)
  (:objects object_0 object_1 object_2 object_3)
  (:init
    (clear object_0) (clear object_1)
    (handempty)
    (on object_1 object_3) (on object_3 object_2)
    (ontable object_0) (ontable object_2))
  (:goal (and (on object_3 object_0) (on object_1 object_3) (on object_2 object_1))))
