(define (problem debug-6)
  (:domain heavy-pack)
  (:objects o7 o14 o15 o20 o29 o37 o44)
  (:init
    (box-empty)
    (heavier o7 o15) (heavier o7 o20) (heavier o7 o29) (heavier o7 o37) (heavier o7 o44)
    (heavier o14 o7) (heavier o14 o15) (heavier o14 o20) (heavier o14 o29) (heavier o14 o37)
    (heavier o14 o44) (heavier o15 o44) (heavier o20 o15) (heavier o20 o44) (heavier o29 o15)
    (heavier o29 o20) (heavier o29 o37) (heavier o29 o44) (heavier o37 o15) (heavier o37 o20)
    (heavier o37 o44)
    (unpacked o7) (unpacked o14) (unpacked o15) (unpacked o20) (unpacked o29) (unpacked o37)
    (unpacked o44))
  (:goal (and
    (packed o14) (packed o7) (packed o29) (packed o37) (packed o20) (packed o15) (packed o44))))
