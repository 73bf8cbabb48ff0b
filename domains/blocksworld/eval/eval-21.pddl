(define (problem eval-21)
  (:domain blocksworld-4ops)
  (:objects
    object_0 object_1 object_2 object_3 object_4 object_5 object_6 object_7 object_8 object_9
    object_10 object_11 object_12)
  (:init
    (clear object_3) (clear object_4) (clear object_5) (clear object_6) (clear object_7)
    (clear object_9) (clear object_11) (clear object_12)
    (handempty)
    (on object_3 object_10) (on object_4 object_0) (on object_5 object_2) (on object_6 object_8)
    (on object_12 object_1)
    (ontable object_0) (ontable object_1) (ontable object_2) (ontable object_7)
    (ontable object_8) (ontable object_9) (ontable object_10) (ontable object_11))
  (:goal (on object_7 object_1)))
