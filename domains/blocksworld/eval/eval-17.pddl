(define (problem eval-17)
  (:domain blocksworld-4ops)
  (:objects
    object_0 object_1 object_2 object_3 object_4 object_5 object_6 object_7 object_8 object_9)
  (:init
    (clear object_3) (clear object_4) (clear object_6) (clear object_8) (clear object_9)
    (handempty)
    (on object_0 object_1) (on object_1 object_5) (on object_6 object_7) (on object_7 object_2)
    (on object_8 object_0)
    (ontable object_2) (ontable object_3) (ontable object_4) (ontable object_5)
    (ontable object_9))
  (:goal (and
    (on object_5 object_0) (on object_8 object_9) (on object_7 object_8) (on object_3 object_7)
    (on object_2 object_3) (on object_1 object_2) (on object_4 object_1) (on object_6 object_4))))
