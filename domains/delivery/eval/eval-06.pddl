(define (problem eval-06)
  (:domain trapnewspapers)
  (:objects
    loc-0 loc-1 loc-2 loc-3 loc-4 loc-5 loc-6 - loc
    paper-0 paper-1 paper-2 paper-3 paper-4 - paper)
  (:init
    (at loc-4)
    (ishomebase loc-4)
    (safe loc-0) (safe loc-2) (safe loc-3) (safe loc-4) (safe loc-6)
    (unpacked paper-0) (unpacked paper-1) (unpacked paper-2) (unpacked paper-3)
    (unpacked paper-4)
    (wantspaper loc-0) (wantspaper loc-2) (wantspaper loc-3) (wantspaper loc-6))
  (:goal (and (satisfied loc-0) (satisfied loc-3) (satisfied loc-2) (satisfied loc-6))))
