(define (problem eval-11)
  (:domain trapnewspapers)
  (:objects
    loc-0 loc-1 loc-2 loc-3 loc-4 loc-5 loc-6 loc-7 loc-8 loc-9 loc-10 loc-11 loc-12 loc-13
    loc-14 loc-15 loc-16 - loc
    paper-0 paper-1 paper-2 paper-3 paper-4 paper-5 paper-6 paper-7 - paper)
  (:init
    (at loc-16)
    (ishomebase loc-16)
    (safe loc-1) (safe loc-3) (safe loc-5) (safe loc-6) (safe loc-7) (safe loc-8) (safe loc-10)
    (safe loc-11) (safe loc-14) (safe loc-15) (safe loc-16)
    (unpacked paper-0) (unpacked paper-1) (unpacked paper-2) (unpacked paper-3)
    (unpacked paper-4) (unpacked paper-5) (unpacked paper-6) (unpacked paper-7)
    (wantspaper loc-1) (wantspaper loc-3) (wantspaper loc-5) (wantspaper loc-6)
    (wantspaper loc-8) (wantspaper loc-10) (wantspaper loc-11) (wantspaper loc-15))
  (:goal (and
    (satisfied loc-3) (satisfied loc-15) (satisfied loc-11) (satisfied loc-10) (satisfied loc-6)
    (satisfied loc-8) (satisfied loc-1) (satisfied loc-5))))
