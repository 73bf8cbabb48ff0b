(define (problem eval-04)
  (:domain heavy-pack)
  (:objects o7 o14)
  (:init
    (box-empty)
    (heavier o7 o14)
    (unpacked o7) (unpacked o14))
  (:goal (and (packed o7) (packed o14))))
