(define (problem eval-05)
  (:domain heavy-pack)
  (:objects o4 o10 o17)
  (:init
    (box-empty)
    (heavier o4 o10) (heavier o17 o4) (heavier o17 o10)
    (unpacked o4) (unpacked o10) (unpacked o17))
  (:goal (and (packed o17) (packed o4) (packed o10))))
