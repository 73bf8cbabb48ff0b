(define (problem eval-01)
  (:domain trapnewspapers)
  (:objects
    loc-0 loc-1 - loc
    paper-0 paper-1 - paper)
  (:init
    (at loc-0)
    (ishomebase loc-0)
    (safe loc-0) (safe loc-1)
    (unpacked paper-0) (unpacked paper-1)
    (wantspaper loc-1))
  (:goal (satisfied loc-1)))
