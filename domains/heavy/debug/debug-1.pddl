(define (problem debug-1)
  (:domain heavy-pack)
  (:objects o1 o3 o5)
  (:init
    (box-empty)
    (heavier o1 o3) (heavier o5 o1) (heavier o5 o3)
    (unpacked o1) (unpacked o3) (unpacked o5))
  (:goal (and (packed o5) (packed o1) (packed o3))))
