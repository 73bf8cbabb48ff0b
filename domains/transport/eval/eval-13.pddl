(define (problem eval-13)
  (:domain transport)
  (:objects
    capacity-0 capacity-1 capacity-2 capacity-3 capacity-4 - capacity-number
    city-1-loc-1 city-1-loc-2 city-1-loc-3 city-1-loc-4 city-1-loc-5 city-1-loc-6 city-1-loc-7
    city-1-loc-8 city-2-loc-1 city-2-loc-2 city-2-loc-3 city-2-loc-4 city-2-loc-5 city-2-loc-6
    city-2-loc-7 - location
    package-1 package-2 package-3 package-4 package-5 package-6 package-7 package-8 package-9
    - package
    truck-1 truck-2 - vehicle)
  (:init
    (at package-1 city-1-loc-2) (at package-2 city-2-loc-5) (at package-3 city-2-loc-5)
    (at package-4 city-2-loc-7) (at package-5 city-1-loc-6) (at package-6 city-2-loc-4)
    (at package-7 city-1-loc-5) (at package-8 city-1-loc-6) (at package-9 city-1-loc-2)
    (at truck-1 city-1-loc-2) (at truck-2 city-2-loc-7)
    (capacity truck-1 capacity-3) (capacity truck-2 capacity-3)
    (capacity-predecessor capacity-0 capacity-1) (capacity-predecessor capacity-1 capacity-2)
    (capacity-predecessor capacity-2 capacity-3) (capacity-predecessor capacity-3 capacity-4)
    (road city-1-loc-1 city-1-loc-4) (road city-1-loc-1 city-1-loc-5)
    (road city-1-loc-1 city-1-loc-6) (road city-1-loc-2 city-1-loc-3)
    (road city-1-loc-2 city-1-loc-7) (road city-1-loc-2 city-1-loc-8)
    (road city-1-loc-3 city-1-loc-2) (road city-1-loc-3 city-1-loc-8)
    (road city-1-loc-4 city-1-loc-1) (road city-1-loc-4 city-1-loc-5)
    (road city-1-loc-4 city-1-loc-6) (road city-1-loc-4 city-1-loc-8)
    (road city-1-loc-5 city-1-loc-1) (road city-1-loc-5 city-1-loc-4)
    (road city-1-loc-5 city-1-loc-8) (road city-1-loc-5 city-2-loc-6)
    (road city-1-loc-6 city-1-loc-1) (road city-1-loc-6 city-1-loc-4)
    (road city-1-loc-6 city-1-loc-7) (road city-1-loc-7 city-1-loc-2)
    (road city-1-loc-7 city-1-loc-6) (road city-1-loc-8 city-1-loc-2)
    (road city-1-loc-8 city-1-loc-3) (road city-1-loc-8 city-1-loc-4)
    (road city-1-loc-8 city-1-loc-5) (road city-2-loc-1 city-2-loc-2)
    (road city-2-loc-1 city-2-loc-3) (road city-2-loc-2 city-2-loc-1)
    (road city-2-loc-2 city-2-loc-3) (road city-2-loc-2 city-2-loc-6)
    (road city-2-loc-3 city-2-loc-1) (road city-2-loc-3 city-2-loc-2)
    (road city-2-loc-3 city-2-loc-7) (road city-2-loc-4 city-2-loc-5)
    (road city-2-loc-4 city-2-loc-7) (road city-2-loc-5 city-2-loc-4)
    (road city-2-loc-5 city-2-loc-7) (road city-2-loc-6 city-1-loc-5)
    (road city-2-loc-6 city-2-loc-2) (road city-2-loc-6 city-2-loc-7)
    (road city-2-loc-7 city-2-loc-3) (road city-2-loc-7 city-2-loc-4)
    (road city-2-loc-7 city-2-loc-5) (road city-2-loc-7 city-2-loc-6))
  (:goal (and
    (at package-1 city-1-loc-6) (at package-2 city-2-loc-4) (at package-3 city-1-loc-3)
    (at package-4 city-2-loc-5) (at package-5 city-2-loc-1) (at package-6 city-1-loc-4)
    (at package-7 city-2-loc-5) (at package-8 city-2-loc-1) (at package-9 city-1-loc-7))))
