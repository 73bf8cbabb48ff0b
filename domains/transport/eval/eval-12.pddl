(define (problem eval-12)
  (:domain transport)
  (:objects
    capacity-0 capacity-1 capacity-2 capacity-3 capacity-4 capacity-5 capacity-6
    - capacity-number
    city-1-loc-1 city-1-loc-2 city-1-loc-3 city-1-loc-4 city-1-loc-5 city-1-loc-6 city-1-loc-7
    city-2-loc-1 city-2-loc-2 city-2-loc-3 city-2-loc-4 city-2-loc-5 city-2-loc-6 city-2-loc-7
    - location
    package-1 package-2 package-3 package-4 package-5 package-6 - package
    truck-1 - vehicle)
  (:init
    (at package-1 city-2-loc-4) (at package-2 city-2-loc-6) (at package-3 city-1-loc-6)
    (at package-4 city-1-loc-3) (at package-5 city-1-loc-5) (at package-6 city-2-loc-3)
    (at truck-1 city-1-loc-5)
    (capacity truck-1 capacity-3)
    (capacity-predecessor capacity-0 capacity-1) (capacity-predecessor capacity-1 capacity-2)
    (capacity-predecessor capacity-2 capacity-3) (capacity-predecessor capacity-3 capacity-4)
    (capacity-predecessor capacity-4 capacity-5) (capacity-predecessor capacity-5 capacity-6)
    (road city-1-loc-1 city-1-loc-3) (road city-1-loc-1 city-1-loc-4)
    (road city-1-loc-1 city-1-loc-7) (road city-1-loc-2 city-1-loc-4)
    (road city-1-loc-2 city-1-loc-6) (road city-1-loc-2 city-1-loc-7)
    (road city-1-loc-3 city-1-loc-1) (road city-1-loc-3 city-1-loc-5)
    (road city-1-loc-4 city-1-loc-1) (road city-1-loc-4 city-1-loc-2)
    (road city-1-loc-4 city-1-loc-6) (road city-1-loc-4 city-1-loc-7)
    (road city-1-loc-4 city-2-loc-3) (road city-1-loc-5 city-1-loc-3)
    (road city-1-loc-6 city-1-loc-2) (road city-1-loc-6 city-1-loc-4)
    (road city-1-loc-7 city-1-loc-1) (road city-1-loc-7 city-1-loc-2)
    (road city-1-loc-7 city-1-loc-4) (road city-2-loc-1 city-2-loc-3)
    (road city-2-loc-1 city-2-loc-6) (road city-2-loc-2 city-2-loc-5)
    (road city-2-loc-3 city-1-loc-4) (road city-2-loc-3 city-2-loc-1)
    (road city-2-loc-3 city-2-loc-5) (road city-2-loc-3 city-2-loc-7)
    (road city-2-loc-4 city-2-loc-7) (road city-2-loc-5 city-2-loc-2)
    (road city-2-loc-5 city-2-loc-3) (road city-2-loc-6 city-2-loc-1)
    (road city-2-loc-7 city-2-loc-3) (road city-2-loc-7 city-2-loc-4))
  (:goal (and
    (at package-1 city-2-loc-3) (at package-2 city-1-loc-4) (at package-3 city-1-loc-2)
    (at package-4 city-1-loc-5) (at package-5 city-2-loc-5) (at package-6 city-1-loc-2))))
