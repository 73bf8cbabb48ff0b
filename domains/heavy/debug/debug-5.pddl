(define (problem debug-5)
  (:domain heavy-pack)
  (:objects o3 o5 o10 o12)
  (:init
    (box-empty)
    (heavier o3 o5) (heavier o3 o10) (heavier o3 o12) (heavier o5 o12) (heavier o10 o5)
    (heavier o10 o12)
    (unpacked o3) (unpacked o5) (unpacked o10) (unpacked o12))
  (:goal (and (packed o3) (packed o10) (packed o5) (packed o12))))
