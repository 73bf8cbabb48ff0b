(define (problem eval-13)
  (:domain blocksworld-4ops)
  (:objects object_0 object_1 object_2 object_3 object_4 object_5 object_6 object_7)
  (:init
    (clear object_6) (clear object_7)
    (handempty)
    (on object_0 object_3) (on object_1 object_5) (on object_2 object_1) (on object_3 object_4)
    (on object_6 object_2) (on object_7 object_0)
    (ontable object_4) (ontable object_5))
  (:goal (and
    (on object_5 object_1) (on object_6 object_5) (on object_7 object_3) (on object_2 object_7)
    (on object_0 object_2) (on object_4 object_0))))
