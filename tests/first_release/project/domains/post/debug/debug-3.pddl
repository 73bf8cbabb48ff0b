(define (problem debug-3)
  (:domain post)
  (:objects
    h0 - house
    p0 p1 - parcel)
  (:init
    (addressed p0 h0) (addressed p1 h0)
    (loose p0) (loose p1))
  (:goal (and (delivered p0) (delivered p1) (not (loose p0)))))
