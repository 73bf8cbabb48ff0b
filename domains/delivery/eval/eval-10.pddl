(define (problem eval-10)
  (:domain trapnewspapers)
  (:objects
    loc-0 loc-1 loc-2 loc-3 loc-4 loc-5 loc-6 loc-7 loc-8 loc-9 loc-10 loc-11 - loc
    paper-0 paper-1 paper-2 paper-3 paper-4 paper-5 paper-6 paper-7 paper-8 paper-9 paper-10
    - paper)
  (:init
    (at loc-5)
    (ishomebase loc-5)
    (safe loc-2) (safe loc-3) (safe loc-4) (safe loc-5) (safe loc-6) (safe loc-7) (safe loc-8)
    (safe loc-9) (safe loc-10) (safe loc-11)
    (unpacked paper-0) (unpacked paper-1) (unpacked paper-2) (unpacked paper-3)
    (unpacked paper-4) (unpacked paper-5) (unpacked paper-6) (unpacked paper-7)
    (unpacked paper-8) (unpacked paper-9) (unpacked paper-10)
    (wantspaper loc-2) (wantspaper loc-3) (wantspaper loc-4) (wantspaper loc-6)
    (wantspaper loc-7) (wantspaper loc-8) (wantspaper loc-10))
  (:goal (and
    (satisfied loc-3) (satisfied loc-8) (satisfied loc-10) (satisfied loc-2) (satisfied loc-7)
    (satisfied loc-6) (satisfied loc-4))))
