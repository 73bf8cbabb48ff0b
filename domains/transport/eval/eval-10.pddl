(define (problem eval-10)
  (:domain transport)
  (:objects
    capacity-0 capacity-1 capacity-2 capacity-3 capacity-4 - capacity-number
    city-1-loc-1 city-1-loc-2 city-1-loc-3 city-1-loc-4 city-1-loc-5 city-1-loc-6 city-2-loc-1
    city-2-loc-2 city-2-loc-3 city-2-loc-4 city-2-loc-5 city-2-loc-6 - location
    package-1 package-2 - package
    truck-1 truck-2 - vehicle)
  (:init
    (at package-1 city-2-loc-4) (at package-2 city-1-loc-2) (at truck-1 city-1-loc-5)
    (at truck-2 city-1-loc-6)
    (capacity truck-1 capacity-4) (capacity truck-2 capacity-2)
    (capacity-predecessor capacity-0 capacity-1) (capacity-predecessor capacity-1 capacity-2)
    (capacity-predecessor capacity-2 capacity-3) (capacity-predecessor capacity-3 capacity-4)
    (road city-1-loc-1 city-1-loc-4) (road city-1-loc-1 city-1-loc-6)
    (road city-1-loc-2 city-1-loc-4) (road city-1-loc-2 city-1-loc-5)
    (road city-1-loc-3 city-1-loc-5) (road city-1-loc-4 city-1-loc-1)
    (road city-1-loc-4 city-1-loc-2) (road city-1-loc-5 city-1-loc-2)
    (road city-1-loc-5 city-1-loc-3) (road city-1-loc-6 city-1-loc-1)
    (road city-1-loc-6 city-2-loc-3) (road city-2-loc-1 city-2-loc-4)
    (road city-2-loc-2 city-2-loc-4) (road city-2-loc-2 city-2-loc-5)
    (road city-2-loc-3 city-1-loc-6) (road city-2-loc-3 city-2-loc-5)
    (road city-2-loc-3 city-2-loc-6) (road city-2-loc-4 city-2-loc-1)
    (road city-2-loc-4 city-2-loc-2) (road city-2-loc-5 city-2-loc-2)
    (road city-2-loc-5 city-2-loc-3) (road city-2-loc-6 city-2-loc-3))
  (:goal (and (at package-1 city-2-loc-2) (at package-2 city-1-loc-5))))
