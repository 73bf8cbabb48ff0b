(define (problem eval-02)
  (:domain post)
  (:objects
    h0 - house
    p0 p1 p2 - parcel)
  (:init
    (addressed p0 h0) (addressed p1 h0) (addressed p2 h0)
    (loose p0) (loose p1)
    (packed p2))
  (:goal (and (delivered p0) (delivered p1) (delivered p2) (not (loose p0)))))
