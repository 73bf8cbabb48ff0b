(define (problem eval-26)
  (:domain trapnewspapers)
  (:objects
    loc-0 loc-1 loc-2 loc-3 loc-4 loc-5 loc-6 loc-7 loc-8 loc-9 loc-10 loc-11 loc-12 loc-13
    loc-14 loc-15 loc-16 loc-17 loc-18 loc-19 loc-20 loc-21 loc-22 loc-23 loc-24 loc-25 loc-26
    - loc
    paper-0 paper-1 paper-2 paper-3 paper-4 paper-5 paper-6 paper-7 paper-8 paper-9 paper-10
    paper-11 paper-12 paper-13 paper-14 paper-15 paper-16 paper-17 paper-18 paper-19 paper-20
    paper-21 paper-22 paper-23 paper-24 paper-25 paper-26 - paper)
  (:init
    (at loc-3)
    (ishomebase loc-3)
    (safe loc-0) (safe loc-2) (safe loc-3) (safe loc-4) (safe loc-5) (safe loc-6) (safe loc-7)
    (safe loc-8) (safe loc-9) (safe loc-10) (safe loc-11) (safe loc-12) (safe loc-13)
    (safe loc-14) (safe loc-15) (safe loc-16) (safe loc-17) (safe loc-18) (safe loc-19)
    (safe loc-20) (safe loc-21) (safe loc-22) (safe loc-23) (safe loc-24) (safe loc-25)
    (safe loc-26)
    (unpacked paper-0) (unpacked paper-1) (unpacked paper-2) (unpacked paper-3)
    (unpacked paper-4) (unpacked paper-5) (unpacked paper-6) (unpacked paper-7)
    (unpacked paper-8) (unpacked paper-9) (unpacked paper-10) (unpacked paper-11)
    (unpacked paper-12) (unpacked paper-13) (unpacked paper-14) (unpacked paper-15)
    (unpacked paper-16) (unpacked paper-17) (unpacked paper-18) (unpacked paper-19)
    (unpacked paper-20) (unpacked paper-21) (unpacked paper-22) (unpacked paper-23)
    (unpacked paper-24) (unpacked paper-25) (unpacked paper-26)
    (wantspaper loc-0) (wantspaper loc-2) (wantspaper loc-4) (wantspaper loc-5)
    (wantspaper loc-6) (wantspaper loc-7) (wantspaper loc-8) (wantspaper loc-9)
    (wantspaper loc-10) (wantspaper loc-11) (wantspaper loc-12) (wantspaper loc-13)
    (wantspaper loc-14) (wantspaper loc-15) (wantspaper loc-16) (wantspaper loc-17)
    (wantspaper loc-18) (wantspaper loc-19) (wantspaper loc-20) (wantspaper loc-21)
    (wantspaper loc-22) (wantspaper loc-23) (wantspaper loc-24) (wantspaper loc-25)
    (wantspaper loc-26))
  (:goal (and
    (satisfied loc-7) (satisfied loc-2) (satisfied loc-26) (satisfied loc-20) (satisfied loc-24)
    (satisfied loc-0) (satisfied loc-10) (satisfied loc-18) (satisfied loc-25) (satisfied loc-9)
    (satisfied loc-5) (satisfied loc-15) (satisfied loc-22) (satisfied loc-14) (satisfied loc-8)
    (satisfied loc-6) (satisfied loc-16) (satisfied loc-21) (satisfied loc-11)
    (satisfied loc-17) (satisfied loc-4) (satisfied loc-12) (satisfied loc-19)
    (satisfied loc-23) (satisfied loc-13))))
