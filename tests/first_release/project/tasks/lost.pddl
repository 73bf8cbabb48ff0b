; No plan: the parcel has no address.
(define (problem lost)
  (:domain post)
  (:objects p0 - parcel)
  (:init (loose p0))
  (:goal (delivered p0)))
