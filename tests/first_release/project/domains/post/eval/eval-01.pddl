(define (problem eval-01)
  (:domain post)
  (:objects
    h0 - house
    p0 - parcel)
  (:init
    (addressed p0 h0)
    (packed p0))
  (:goal (and (delivered p0) (not (loose p0)))))
