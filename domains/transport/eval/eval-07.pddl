(define (problem eval-07)
  (:domain transport)
  (:objects
    capacity-0 capacity-1 capacity-2 capacity-3 capacity-4 capacity-5 capacity-6 capacity-7
    - capacity-number
    city-loc-1 city-loc-2 city-loc-3 city-loc-4 city-loc-5 city-loc-6 city-loc-7 city-loc-8
    - location
    package-1 package-2 package-3 package-4 - package
    truck-1 truck-2 truck-3 - vehicle)
  (:init
    (at package-1 city-loc-6) (at package-2 city-loc-5) (at package-3 city-loc-8)
    (at package-4 city-loc-7) (at truck-1 city-loc-1) (at truck-2 city-loc-7)
    (at truck-3 city-loc-4)
    (capacity truck-1 capacity-6) (capacity truck-2 capacity-4) (capacity truck-3 capacity-3)
    (capacity-predecessor capacity-0 capacity-1) (capacity-predecessor capacity-1 capacity-2)
    (capacity-predecessor capacity-2 capacity-3) (capacity-predecessor capacity-3 capacity-4)
    (capacity-predecessor capacity-4 capacity-5) (capacity-predecessor capacity-5 capacity-6)
    (capacity-predecessor capacity-6 capacity-7)
    (road city-loc-1 city-loc-2) (road city-loc-1 city-loc-3) (road city-loc-1 city-loc-5)
    (road city-loc-1 city-loc-7) (road city-loc-2 city-loc-1) (road city-loc-2 city-loc-6)
    (road city-loc-2 city-loc-8) (road city-loc-3 city-loc-1) (road city-loc-3 city-loc-6)
    (road city-loc-3 city-loc-7) (road city-loc-4 city-loc-6) (road city-loc-4 city-loc-8)
    (road city-loc-5 city-loc-1) (road city-loc-6 city-loc-2) (road city-loc-6 city-loc-3)
    (road city-loc-6 city-loc-4) (road city-loc-6 city-loc-8) (road city-loc-7 city-loc-1)
    (road city-loc-7 city-loc-3) (road city-loc-8 city-loc-2) (road city-loc-8 city-loc-4)
    (road city-loc-8 city-loc-6))
  (:goal (and
    (at package-1 city-loc-5) (at package-2 city-loc-6) (at package-3 city-loc-2)
    (at package-4 city-loc-2))))
