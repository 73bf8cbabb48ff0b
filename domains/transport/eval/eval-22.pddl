(define (problem eval-22)
  (:domain transport)
  (:objects
    capacity-0 capacity-1 capacity-2 capacity-3 capacity-4 - capacity-number
    city-1-loc-1 city-1-loc-2 city-1-loc-3 city-1-loc-4 city-1-loc-5 city-1-loc-6 city-1-loc-7
    city-1-loc-8 city-1-loc-9 city-1-loc-10 city-1-loc-11 city-1-loc-12 city-1-loc-13
    city-1-loc-14 city-1-loc-15 city-1-loc-16 city-1-loc-17 city-1-loc-18 city-2-loc-1
    city-2-loc-2 city-2-loc-3 city-2-loc-4 city-2-loc-5 city-2-loc-6 city-2-loc-7 city-2-loc-8
    city-2-loc-9 city-2-loc-10 city-2-loc-11 city-2-loc-12 city-2-loc-13 city-2-loc-14
    city-2-loc-15 city-2-loc-16 city-2-loc-17 city-2-loc-18 - location
    package-1 package-2 package-3 package-4 package-5 package-6 package-7 package-8 package-9
    package-10 package-11 package-12 package-13 package-14 package-15 package-16 package-17
    package-18 - package
    truck-1 truck-2 - vehicle)
  (:init
    (at package-1 city-1-loc-13) (at package-2 city-1-loc-3) (at package-3 city-2-loc-11)
    (at package-4 city-1-loc-11) (at package-5 city-2-loc-3) (at package-6 city-1-loc-14)
    (at package-7 city-1-loc-6) (at package-8 city-1-loc-14) (at package-9 city-2-loc-12)
    (at package-10 city-2-loc-17) (at package-11 city-2-loc-10) (at package-12 city-1-loc-14)
    (at package-13 city-2-loc-2) (at package-14 city-1-loc-3) (at package-15 city-1-loc-4)
    (at package-16 city-2-loc-14) (at package-17 city-1-loc-10) (at package-18 city-2-loc-2)
    (at truck-1 city-2-loc-10) (at truck-2 city-2-loc-10)
    (capacity truck-1 capacity-4) (capacity truck-2 capacity-4)
    (capacity-predecessor capacity-0 capacity-1) (capacity-predecessor capacity-1 capacity-2)
    (capacity-predecessor capacity-2 capacity-3) (capacity-predecessor capacity-3 capacity-4)
    (road city-1-loc-1 city-1-loc-9) (road city-1-loc-1 city-1-loc-11)
    (road city-1-loc-2 city-1-loc-6) (road city-1-loc-2 city-1-loc-14)
    (road city-1-loc-3 city-1-loc-8) (road city-1-loc-3 city-1-loc-15)
    (road city-1-loc-4 city-1-loc-13) (road city-1-loc-5 city-1-loc-11)
    (road city-1-loc-5 city-1-loc-12) (road city-1-loc-6 city-1-loc-2)
    (road city-1-loc-6 city-1-loc-7) (road city-1-loc-7 city-1-loc-6)
    (road city-1-loc-7 city-1-loc-12) (road city-1-loc-8 city-1-loc-3)
    (road city-1-loc-8 city-1-loc-10) (road city-1-loc-9 city-1-loc-1)
    (road city-1-loc-9 city-1-loc-15) (road city-1-loc-10 city-1-loc-8)
    (road city-1-loc-11 city-1-loc-1) (road city-1-loc-11 city-1-loc-5)
    (road city-1-loc-12 city-1-loc-5) (road city-1-loc-12 city-1-loc-7)
    (road city-1-loc-13 city-1-loc-4) (road city-1-loc-13 city-1-loc-16)
    (road city-1-loc-14 city-1-loc-2) (road city-1-loc-14 city-1-loc-18)
    (road city-1-loc-15 city-1-loc-3) (road city-1-loc-15 city-1-loc-9)
    (road city-1-loc-15 city-2-loc-14) (road city-1-loc-16 city-1-loc-13)
    (road city-1-loc-16 city-1-loc-17) (road city-1-loc-17 city-1-loc-16)
    (road city-1-loc-17 city-1-loc-18) (road city-1-loc-18 city-1-loc-14)
    (road city-1-loc-18 city-1-loc-17) (road city-2-loc-1 city-2-loc-10)
    (road city-2-loc-2 city-2-loc-18) (road city-2-loc-3 city-2-loc-4)
    (road city-2-loc-3 city-2-loc-14) (road city-2-loc-4 city-2-loc-3)
    (road city-2-loc-4 city-2-loc-9) (road city-2-loc-4 city-2-loc-13)
    (road city-2-loc-5 city-2-loc-9) (road city-2-loc-5 city-2-loc-16)
    (road city-2-loc-6 city-2-loc-7) (road city-2-loc-6 city-2-loc-14)
    (road city-2-loc-7 city-2-loc-6) (road city-2-loc-8 city-2-loc-12)
    (road city-2-loc-9 city-2-loc-4) (road city-2-loc-9 city-2-loc-5)
    (road city-2-loc-9 city-2-loc-10) (road city-2-loc-10 city-2-loc-1)
    (road city-2-loc-10 city-2-loc-9) (road city-2-loc-10 city-2-loc-15)
    (road city-2-loc-11 city-2-loc-12) (road city-2-loc-11 city-2-loc-17)
    (road city-2-loc-12 city-2-loc-8) (road city-2-loc-12 city-2-loc-11)
    (road city-2-loc-12 city-2-loc-14) (road city-2-loc-13 city-2-loc-4)
    (road city-2-loc-13 city-2-loc-18) (road city-2-loc-14 city-1-loc-15)
    (road city-2-loc-14 city-2-loc-3) (road city-2-loc-14 city-2-loc-6)
    (road city-2-loc-14 city-2-loc-12) (road city-2-loc-15 city-2-loc-10)
    (road city-2-loc-16 city-2-loc-5) (road city-2-loc-17 city-2-loc-11)
    (road city-2-loc-18 city-2-loc-2) (road city-2-loc-18 city-2-loc-13))
  (:goal (and
    (at package-1 city-2-loc-15) (at package-2 city-1-loc-15) (at package-3 city-1-loc-14)
    (at package-4 city-2-loc-6) (at package-5 city-2-loc-18) (at package-6 city-2-loc-14)
    (at package-7 city-1-loc-4) (at package-8 city-2-loc-11) (at package-9 city-1-loc-16)
    (at package-10 city-2-loc-11) (at package-11 city-2-loc-15) (at package-12 city-2-loc-9)
    (at package-13 city-1-loc-1) (at package-14 city-1-loc-9) (at package-15 city-2-loc-16)
    (at package-16 city-2-loc-15) (at package-17 city-2-loc-13) (at package-18 city-1-loc-14))))
