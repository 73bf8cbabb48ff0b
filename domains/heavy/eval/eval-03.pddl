(define (problem eval-03)
  (:domain heavy-pack)
  (:objects o3)
  (:init
    (box-empty)
    (unpacked o3))
  (:goal (packed o3)))
