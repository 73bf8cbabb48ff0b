(define (problem eval-29)
  (:domain blocksworld-4ops)
  (:objects
    object_0 object_1 object_2 object_3 object_4 object_5 object_6 object_7 object_8 object_9
    object_10 object_11 object_12 object_13 object_14 object_15 object_16 object_17 object_18
    object_19)
  (:init
    (clear object_0) (clear object_1) (clear object_2) (clear object_3) (clear object_4)
    (clear object_5) (clear object_6) (clear object_7) (clear object_8) (clear object_9)
    (clear object_10) (clear object_11) (clear object_12) (clear object_13) (clear object_14)
    (clear object_15) (clear object_16) (clear object_17) (clear object_18)
    (handempty)
    (on object_4 object_19)
    (ontable object_0) (ontable object_1) (ontable object_2) (ontable object_3)
    (ontable object_5) (ontable object_6) (ontable object_7) (ontable object_8)
    (ontable object_9) (ontable object_10) (ontable object_11) (ontable object_12)
    (ontable object_13) (ontable object_14) (ontable object_15) (ontable object_16)
    (ontable object_17) (ontable object_18) (ontable object_19))
  (:goal (and (on object_12 object_1) (on object_11 object_6))))
