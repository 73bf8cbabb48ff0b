(define (problem eval-09)
  (:domain transport)
  (:objects
    capacity-0 capacity-1 capacity-2 capacity-3 capacity-4 - capacity-number
    city-1-loc-1 city-1-loc-2 city-1-loc-3 city-1-loc-4 city-2-loc-1 city-2-loc-2 city-2-loc-3
    city-3-loc-1 city-3-loc-2 city-3-loc-3 - location
    package-1 - package
    truck-1 truck-2 truck-3 - vehicle)
  (:init
    (at package-1 city-3-loc-3) (at truck-1 city-1-loc-2) (at truck-2 city-2-loc-3)
    (at truck-3 city-1-loc-1)
    (capacity truck-1 capacity-3) (capacity truck-2 capacity-4) (capacity truck-3 capacity-3)
    (capacity-predecessor capacity-0 capacity-1) (capacity-predecessor capacity-1 capacity-2)
    (capacity-predecessor capacity-2 capacity-3) (capacity-predecessor capacity-3 capacity-4)
    (road city-1-loc-1 city-1-loc-3) (road city-1-loc-1 city-1-loc-4)
    (road city-1-loc-2 city-1-loc-4) (road city-1-loc-2 city-2-loc-2)
    (road city-1-loc-3 city-1-loc-1) (road city-1-loc-3 city-3-loc-2)
    (road city-1-loc-4 city-1-loc-1) (road city-1-loc-4 city-1-loc-2)
    (road city-2-loc-1 city-2-loc-2) (road city-2-loc-1 city-2-loc-3)
    (road city-2-loc-2 city-1-loc-2) (road city-2-loc-2 city-2-loc-1)
    (road city-2-loc-2 city-2-loc-3) (road city-2-loc-2 city-3-loc-3)
    (road city-2-loc-3 city-2-loc-1) (road city-2-loc-3 city-2-loc-2)
    (road city-3-loc-1 city-3-loc-3) (road city-3-loc-2 city-1-loc-3)
    (road city-3-loc-2 city-3-loc-3) (road city-3-loc-3 city-2-loc-2)
    (road city-3-loc-3 city-3-loc-1) (road city-3-loc-3 city-3-loc-2))
  (:goal (at package-1 city-1-loc-1)))
