(define (problem eval-05)
  (:domain transport)
  (:objects
    capacity-0 capacity-1 capacity-2 capacity-3 capacity-4 - capacity-number
    city-1-loc-1 city-1-loc-2 city-1-loc-3 city-2-loc-1 city-2-loc-2 city-2-loc-3 - location
    package-1 - package
    truck-1 truck-2 - vehicle)
  (:init
    (at package-1 city-1-loc-2) (at truck-1 city-1-loc-3) (at truck-2 city-1-loc-3)
    (capacity truck-1 capacity-2) (capacity truck-2 capacity-3)
    (capacity-predecessor capacity-0 capacity-1) (capacity-predecessor capacity-1 capacity-2)
    (capacity-predecessor capacity-2 capacity-3) (capacity-predecessor capacity-3 capacity-4)
    (road city-1-loc-1 city-1-loc-2) (road city-1-loc-1 city-1-loc-3)
    (road city-1-loc-2 city-1-loc-1) (road city-1-loc-2 city-1-loc-3)
    (road city-1-loc-2 city-2-loc-1) (road city-1-loc-3 city-1-loc-1)
    (road city-1-loc-3 city-1-loc-2) (road city-2-loc-1 city-1-loc-2)
    (road city-2-loc-1 city-2-loc-2) (road city-2-loc-1 city-2-loc-3)
    (road city-2-loc-2 city-2-loc-1) (road city-2-loc-2 city-2-loc-3)
    (road city-2-loc-3 city-2-loc-1) (road city-2-loc-3 city-2-loc-2))
  (:goal (at package-1 city-2-loc-2)))
