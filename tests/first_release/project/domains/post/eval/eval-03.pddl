(define (problem eval-03)
  (:domain post)
  (:objects
    h0 - house
    p0 p1 p2 - parcel)
  (:init
    (addressed p0 h0) (addressed p1 h0) (addressed p2 h0)
    (loose p0) (loose p2)
    (packed p1)
    (shut h0))
  (:goal (and (delivered p0) (delivered p1) (delivered p2) (not (loose p0)))))
