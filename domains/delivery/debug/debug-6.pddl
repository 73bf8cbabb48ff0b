(define (problem debug-6)
  (:domain trapnewspapers)
  (:objects
    loc-0 loc-1 loc-2 loc-3 loc-4 loc-5 loc-6 loc-7 - loc
    paper-0 paper-1 paper-2 paper-3 - paper)
  (:init
    (at loc-5)
    (ishomebase loc-5)
    (safe loc-1) (safe loc-2) (safe loc-3) (safe loc-5) (safe loc-7)
    (unpacked paper-0) (unpacked paper-1) (unpacked paper-2) (unpacked paper-3)
    (wantspaper loc-1) (wantspaper loc-2) (wantspaper loc-3) (wantspaper loc-7))
  (:goal (and (satisfied loc-7) (satisfied loc-2) (satisfied loc-3) (satisfied loc-1))))
