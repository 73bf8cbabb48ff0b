(define (problem eval-15)
  (:domain blocksworld-4ops)
  (:objects object_0 object_1 object_2 object_3 object_4 object_5 object_6 object_7 object_8)
  (:init
    (clear object_3) (clear object_5)
    (handempty)
    (on object_1 object_4) (on object_2 object_6) (on object_4 object_7) (on object_5 object_1)
    (on object_6 object_0) (on object_7 object_8) (on object_8 object_2)
    (ontable object_0) (ontable object_3))
  (:goal (and
    (on object_0 object_5) (on object_6 object_0) (on object_8 object_6) (on object_3 object_8)
    (on object_1 object_3) (on object_7 object_1) (on object_4 object_7) (on object_2 object_4))))
