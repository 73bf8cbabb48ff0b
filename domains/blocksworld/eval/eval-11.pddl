(define (problem eval-11)
  (:domain blocksworld-4ops)
  (:objects object_0 object_1 object_2 object_3 object_4 object_5 object_6)
  (:init
    (clear object_5)
    (handempty)
    (on object_0 object_1) (on object_1 object_2) (on object_2 object_3) (on object_3 object_6)
    (on object_4 object_0) (on object_5 object_4)
    (ontable object_6))
  (:goal (and
    (on object_6 object_2) (on object_1 object_6) (on object_4 object_1) (on object_3 object_4)
    (on object_5 object_3) (on object_0 object_5))))
