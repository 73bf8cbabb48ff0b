(define (problem eval-01)
  (:domain transport)
  (:objects
    capacity-0 capacity-1 capacity-2 capacity-3 capacity-4 - capacity-number
    city-loc-1 city-loc-2 - location
    package-1 - package
    truck-1 truck-2 - vehicle)
  (:init
    (at package-1 city-loc-2) (at truck-1 city-loc-1) (at truck-2 city-loc-2)
    (capacity truck-1 capacity-1) (capacity truck-2 capacity-3)
    (capacity-predecessor capacity-0 capacity-1) (capacity-predecessor capacity-1 capacity-2)
    (capacity-predecessor capacity-2 capacity-3) (capacity-predecessor capacity-3 capacity-4)
    (road city-loc-1 city-loc-2) (road city-loc-2 city-loc-1))
  (:goal (at package-1 city-loc-2)))
