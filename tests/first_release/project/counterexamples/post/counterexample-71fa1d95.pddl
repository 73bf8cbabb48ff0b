(define (problem counterexample)
  (:domain post)
  (:objects
    h0 - house
    p0 - parcel)
  (:init
    (addressed p0 h0)
    (loose p0)
    (shut h0))
  (:goal (and (delivered p0) (not (loose p0)))))
