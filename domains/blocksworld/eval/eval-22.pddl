(define (problem eval-22)
  (:domain blocksworld-4ops)
  (:objects
    object_0 object_1 object_2 object_3 object_4 object_5 object_6 object_7 object_8 object_9
    object_10 object_11 object_12 object_13)
  (:init
    (clear object_3) (clear object_4) (clear object_7) (clear object_12)
    (handempty)
    (on object_0 object_13) (on object_2 object_0) (on object_4 object_11)
    (on object_5 object_9) (on object_7 object_10) (on object_8 object_6) (on object_9 object_2)
    (on object_10 object_8) (on object_11 object_5) (on object_12 object_1)
    (ontable object_1) (ontable object_3) (ontable object_6) (ontable object_13))
  (:goal (and
    (on object_6 object_8) (on object_4 object_6) (on object_3 object_0) (on object_1 object_9)
    (on object_5 object_1) (on object_7 object_13) (on object_2 object_12))))
