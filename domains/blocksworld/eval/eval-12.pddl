(define (problem eval-12)
  (:domain blocksworld-4ops)
  (:objects object_0 object_1 object_2 object_3 object_4 object_5 object_6)
  (:init
    (clear object_0) (clear object_1) (clear object_2) (clear object_4) (clear object_5)
    (clear object_6)
    (handempty)
    (on object_1 object_3)
    (ontable object_0) (ontable object_2) (ontable object_3) (ontable object_4)
    (ontable object_5) (ontable object_6))
  (:goal (and
    (on object_3 object_0) (on object_1 object_3) (on object_5 object_1) (on object_6 object_5)
    (on object_4 object_6) (on object_2 object_4))))
