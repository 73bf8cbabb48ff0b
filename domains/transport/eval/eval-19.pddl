(define (problem eval-19)
  (:domain transport)
  (:objects
    capacity-0 capacity-1 capacity-2 capacity-3 capacity-4 - capacity-number
    city-loc-1 city-loc-2 city-loc-3 city-loc-4 city-loc-5 city-loc-6 city-loc-7 city-loc-8
    city-loc-9 city-loc-10 city-loc-11 city-loc-12 city-loc-13 city-loc-14 city-loc-15
    city-loc-16 city-loc-17 city-loc-18 city-loc-19 city-loc-20 city-loc-21 city-loc-22
    city-loc-23 city-loc-24 city-loc-25 city-loc-26 city-loc-27 - location
    package-1 package-2 package-3 package-4 package-5 package-6 package-7 package-8 package-9
    package-10 package-11 package-12 package-13 package-14 - package
    truck-1 truck-2 truck-3 - vehicle)
  (:init
    (at package-1 city-loc-1) (at package-2 city-loc-5) (at package-3 city-loc-1)
    (at package-4 city-loc-16) (at package-5 city-loc-24) (at package-6 city-loc-3)
    (at package-7 city-loc-2) (at package-8 city-loc-27) (at package-9 city-loc-25)
    (at package-10 city-loc-10) (at package-11 city-loc-3) (at package-12 city-loc-13)
    (at package-13 city-loc-10) (at package-14 city-loc-9) (at truck-1 city-loc-8)
    (at truck-2 city-loc-25) (at truck-3 city-loc-8)
    (capacity truck-1 capacity-2) (capacity truck-2 capacity-3) (capacity truck-3 capacity-4)
    (capacity-predecessor capacity-0 capacity-1) (capacity-predecessor capacity-1 capacity-2)
    (capacity-predecessor capacity-2 capacity-3) (capacity-predecessor capacity-3 capacity-4)
    (road city-loc-1 city-loc-8) (road city-loc-1 city-loc-21) (road city-loc-2 city-loc-26)
    (road city-loc-3 city-loc-10) (road city-loc-3 city-loc-14) (road city-loc-4 city-loc-16)
    (road city-loc-4 city-loc-24) (road city-loc-5 city-loc-12) (road city-loc-5 city-loc-22)
    (road city-loc-6 city-loc-19) (road city-loc-6 city-loc-20) (road city-loc-7 city-loc-22)
    (road city-loc-7 city-loc-24) (road city-loc-8 city-loc-1) (road city-loc-8 city-loc-23)
    (road city-loc-9 city-loc-11) (road city-loc-9 city-loc-23) (road city-loc-10 city-loc-3)
    (road city-loc-10 city-loc-18) (road city-loc-11 city-loc-9) (road city-loc-11 city-loc-25)
    (road city-loc-12 city-loc-5) (road city-loc-13 city-loc-26) (road city-loc-13 city-loc-27)
    (road city-loc-14 city-loc-3) (road city-loc-14 city-loc-19) (road city-loc-15 city-loc-17)
    (road city-loc-15 city-loc-25) (road city-loc-16 city-loc-4) (road city-loc-16 city-loc-17)
    (road city-loc-17 city-loc-15) (road city-loc-17 city-loc-16) (road city-loc-18 city-loc-10)
    (road city-loc-18 city-loc-27) (road city-loc-19 city-loc-6) (road city-loc-19 city-loc-14)
    (road city-loc-20 city-loc-6) (road city-loc-20 city-loc-21) (road city-loc-21 city-loc-1)
    (road city-loc-21 city-loc-20) (road city-loc-22 city-loc-5) (road city-loc-22 city-loc-7)
    (road city-loc-23 city-loc-8) (road city-loc-23 city-loc-9) (road city-loc-24 city-loc-4)
    (road city-loc-24 city-loc-7) (road city-loc-25 city-loc-11) (road city-loc-25 city-loc-15)
    (road city-loc-26 city-loc-2) (road city-loc-26 city-loc-13) (road city-loc-27 city-loc-13)
    (road city-loc-27 city-loc-18))
  (:goal (and
    (at package-1 city-loc-13) (at package-2 city-loc-8) (at package-3 city-loc-13)
    (at package-4 city-loc-22) (at package-5 city-loc-16) (at package-6 city-loc-21)
    (at package-7 city-loc-4) (at package-9 city-loc-25) (at package-11 city-loc-25)
    (at package-12 city-loc-2) (at package-13 city-loc-10))))
