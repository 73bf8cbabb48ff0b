(define (problem eval-09)
  (:domain trapnewspapers)
  (:objects
    loc-0 loc-1 loc-2 loc-3 loc-4 loc-5 loc-6 loc-7 loc-8 loc-9 loc-10 loc-11 - loc
    paper-0 paper-1 paper-2 paper-3 paper-4 paper-5 paper-6 paper-7 - paper)
  (:init
    (at loc-10)
    (ishomebase loc-10)
    (safe loc-1) (safe loc-3) (safe loc-4) (safe loc-5) (safe loc-7) (safe loc-10) (safe loc-11)
    (unpacked paper-0) (unpacked paper-1) (unpacked paper-2) (unpacked paper-3)
    (unpacked paper-4) (unpacked paper-5) (unpacked paper-6) (unpacked paper-7)
    (wantspaper loc-1) (wantspaper loc-3) (wantspaper loc-4) (wantspaper loc-5)
    (wantspaper loc-7) (wantspaper loc-11))
  (:goal (and
    (satisfied loc-4) (satisfied loc-5) (satisfied loc-11) (satisfied loc-7) (satisfied loc-1)
    (satisfied loc-3))))
