(define (problem eval-01)
  (:domain heavy-pack)
  (:objects o7)
  (:init
    (box-empty)
    (unpacked o7))
  (:goal (packed o7)))
