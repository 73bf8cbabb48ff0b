(define (problem debug-5)
  (:domain trapnewspapers)
  (:objects
    loc-0 loc-1 loc-2 loc-3 - loc
    paper-0 paper-1 - paper)
  (:init
    (at loc-3)
    (ishomebase loc-3)
    (safe loc-1) (safe loc-3)
    (unpacked paper-0) (unpacked paper-1)
    (wantspaper loc-1))
  (:goal (satisfied loc-1)))
