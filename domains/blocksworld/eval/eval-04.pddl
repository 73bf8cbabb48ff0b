(define (problem eval-04)
  (:domain blocksworld-4ops)
  (:objects object_0 object_1 object_2 object_3)
  (:init
    (clear object_0) (clear object_1) (clear object_2) (clear object_3)
    (handempty)
    (ontable object_0) (ontable object_1) (ontable object_2) (ontable object_3))
  (:goal (on object_3 object_2)))
