(define (problem debug-2)
  (:domain post)
  (:objects
    h0 - house
    p0 p1 - parcel)
  (:init
    (addressed p0 h0) (addressed p1 h0)
    (loose p1)
    (packed p0))
  (:goal (and (delivered p0) (delivered p1) (not (loose p0)))))
