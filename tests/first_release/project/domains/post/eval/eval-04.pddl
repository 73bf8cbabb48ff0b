(define (problem eval-04)
  (:domain post)
  (:objects
    h0 h1 h2 - house
    p0 p1 p2 p3 - parcel)
  (:init
    (addressed p0 h2) (addressed p1 h1) (addressed p2 h2) (addressed p3 h0)
    (loose p0) (loose p1) (loose p2) (loose p3)
    (shut h1))
  (:goal (and (delivered p0) (delivered p1) (delivered p2) (delivered p3) (not (loose p0)))))
