(define (problem eval-07)
  (:domain trapnewspapers)
  (:objects
    loc-0 loc-1 loc-2 loc-3 loc-4 loc-5 - loc
    paper-0 paper-1 paper-2 paper-3 paper-4 paper-5 paper-6 - paper)
  (:init
    (at loc-5)
    (ishomebase loc-5)
    (safe loc-0) (safe loc-1) (safe loc-2) (safe loc-3) (safe loc-4) (safe loc-5)
    (unpacked paper-0) (unpacked paper-1) (unpacked paper-2) (unpacked paper-3)
    (unpacked paper-4) (unpacked paper-5) (unpacked paper-6)
    (wantspaper loc-0) (wantspaper loc-1) (wantspaper loc-2) (wantspaper loc-3)
    (wantspaper loc-4))
  (:goal (and
    (satisfied loc-0) (satisfied loc-3) (satisfied loc-1) (satisfied loc-4) (satisfied loc-2))))
