(define (problem eval-18)
  (:domain blocksworld-4ops)
  (:objects
    object_0 object_1 object_2 object_3 object_4 object_5 object_6 object_7 object_8 object_9
    object_10)
  (:init
    (clear object_1)
    (handempty)
    (on object_0 object_9) (on object_1 object_7) (on object_2 object_0) (on object_3 object_6)
    (on object_4 object_8) (on object_5 object_2) (on object_6 object_4) (on object_7 object_10)
    (on object_8 object_5) (on object_10 object_3)
    (ontable object_9))
  (:goal (and
    (on object_6 object_5) (on object_8 object_6) (on object_0 object_8) (on object_1 object_10)
    (on object_4 object_1) (on object_9 object_4) (on object_2 object_9) (on object_7 object_2)
    (on object_3 object_7))))
