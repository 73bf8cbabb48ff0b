(define (problem debug-4)
  (:domain trapnewspapers)
  (:objects
    loc-0 loc-1 loc-2 loc-3 loc-4 loc-5 - loc
    paper-0 paper-1 paper-2 - paper)
  (:init
    (at loc-4)
    (ishomebase loc-4)
    (safe loc-2) (safe loc-3) (safe loc-4) (safe loc-5)
    (unpacked paper-0) (unpacked paper-1) (unpacked paper-2)
    (wantspaper loc-2) (wantspaper loc-5))
  (:goal (and (satisfied loc-2) (satisfied loc-5))))
