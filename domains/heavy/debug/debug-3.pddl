(define (problem debug-3)
  (:domain heavy-pack)
  (:objects o7 o14 o15 o20)
  (:init
    (box-empty)
    (heavier o7 o14) (heavier o7 o15) (heavier o7 o20) (heavier o14 o20) (heavier o15 o14)
    (heavier o15 o20)
    (unpacked o7) (unpacked o14) (unpacked o15) (unpacked o20))
  (:goal (and (packed o7) (packed o15) (packed o14) (packed o20))))
