(define (problem eval-20)
  (:domain blocksworld-4ops)
  (:objects
    object_0 object_1 object_2 object_3 object_4 object_5 object_6 object_7 object_8 object_9
    object_10 object_11)
  (:init
    (clear object_0) (clear object_2) (clear object_3) (clear object_4) (clear object_6)
    (clear object_11)
    (handempty)
    (on object_4 object_7) (on object_5 object_10) (on object_6 object_8) (on object_9 object_1)
    (on object_10 object_9) (on object_11 object_5)
    (ontable object_0) (ontable object_1) (ontable object_2) (ontable object_3)
    (ontable object_7) (ontable object_8))
  (:goal (and
    (on object_11 object_0) (on object_7 object_11) (on object_4 object_7)
    (on object_2 object_4) (on object_8 object_2) (on object_6 object_8) (on object_3 object_6)
    (on object_1 object_3) (on object_9 object_1) (on object_10 object_9))))
