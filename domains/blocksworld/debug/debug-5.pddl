(define (problem debug-5)
  (:domain blocksworld-4ops)
  (:objects object_0 object_1 object_2 object_3)
  (:init
    (clear object_0) (clear object_2)
    (handempty)
    (on object_1 object_3) (on object_2 object_1)
    (ontable object_0) (ontable object_3))
  (:goal (and (on object_0 object_2) (on object_1 object_0))))
