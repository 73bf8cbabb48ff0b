(define (problem eval-14)
  (:domain transport)
  (:objects
    capacity-0 capacity-1 capacity-2 capacity-3 capacity-4 - capacity-number
    city-loc-1 city-loc-2 city-loc-3 city-loc-4 city-loc-5 city-loc-6 city-loc-7 city-loc-8
    city-loc-9 city-loc-10 city-loc-11 city-loc-12 city-loc-13 city-loc-14 city-loc-15
    city-loc-16 - location
    package-1 package-2 package-3 package-4 package-5 package-6 package-7 package-8 package-9
    package-10 - package
    truck-1 truck-2 - vehicle)
  (:init
    (at package-1 city-loc-9) (at package-2 city-loc-12) (at package-3 city-loc-13)
    (at package-4 city-loc-4) (at package-5 city-loc-1) (at package-6 city-loc-9)
    (at package-7 city-loc-12) (at package-8 city-loc-8) (at package-9 city-loc-7)
    (at package-10 city-loc-13) (at truck-1 city-loc-15) (at truck-2 city-loc-5)
    (capacity truck-1 capacity-2) (capacity truck-2 capacity-1)
    (capacity-predecessor capacity-0 capacity-1) (capacity-predecessor capacity-1 capacity-2)
    (capacity-predecessor capacity-2 capacity-3) (capacity-predecessor capacity-3 capacity-4)
    (road city-loc-1 city-loc-5) (road city-loc-1 city-loc-8) (road city-loc-2 city-loc-13)
    (road city-loc-2 city-loc-16) (road city-loc-3 city-loc-5) (road city-loc-3 city-loc-9)
    (road city-loc-4 city-loc-6) (road city-loc-4 city-loc-10) (road city-loc-5 city-loc-1)
    (road city-loc-5 city-loc-3) (road city-loc-6 city-loc-4) (road city-loc-6 city-loc-14)
    (road city-loc-7 city-loc-12) (road city-loc-7 city-loc-16) (road city-loc-8 city-loc-1)
    (road city-loc-8 city-loc-15) (road city-loc-9 city-loc-3) (road city-loc-10 city-loc-4)
    (road city-loc-10 city-loc-12) (road city-loc-11 city-loc-14) (road city-loc-12 city-loc-7)
    (road city-loc-12 city-loc-10) (road city-loc-13 city-loc-2) (road city-loc-13 city-loc-15)
    (road city-loc-14 city-loc-6) (road city-loc-14 city-loc-11) (road city-loc-15 city-loc-8)
    (road city-loc-15 city-loc-13) (road city-loc-16 city-loc-2) (road city-loc-16 city-loc-7))
  (:goal (and
    (at package-1 city-loc-6) (at package-2 city-loc-13) (at package-3 city-loc-3)
    (at package-4 city-loc-5) (at package-5 city-loc-13) (at package-6 city-loc-6)
    (at package-7 city-loc-1) (at package-8 city-loc-9) (at package-9 city-loc-5)
    (at package-10 city-loc-12))))
