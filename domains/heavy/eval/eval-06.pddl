(define (problem eval-06)
  (:domain heavy-pack)
  (:objects o3 o8 o11 o14)
  (:init
    (box-empty)
    (heavier o3 o11) (heavier o3 o14) (heavier o8 o3) (heavier o8 o11) (heavier o8 o14)
    (heavier o14 o11)
    (unpacked o3) (unpacked o8) (unpacked o11) (unpacked o14))
  (:goal (and (packed o8) (packed o3) (packed o14) (packed o11))))
