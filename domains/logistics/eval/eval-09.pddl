(define (problem eval-09)
  (:domain logistics-strips)
  (:objects
    city0 city0-0 city0-1 city1 city1-0 city1-1 city1-2 city1-3 city2 city2-0 city2-1 city2-2
    city2-3 city3 city3-0 city3-1 city4 city4-0 city4-1 city4-2 city4-3 package0 package1
    package2 package3 package4 plane0 plane1 truck0 truck1 truck2 truck3 truck4 truck5 truck6
    truck7 truck8 truck9 truck10 truck11 truck12)
  (:init
    (airplane plane0) (airplane plane1)
    (airport city0-1) (airport city1-3) (airport city2-3) (airport city3-0) (airport city4-0)
    (at package0 city0-1) (at package1 city3-1) (at package2 city1-3) (at package3 city4-0)
    (at package4 city1-1) (at plane0 city2-3) (at plane1 city2-3) (at truck0 city4-2)
    (at truck1 city3-1) (at truck2 city3-1) (at truck3 city3-1) (at truck4 city2-1)
    (at truck5 city1-2) (at truck6 city3-0) (at truck7 city0-1) (at truck8 city1-0)
    (at truck9 city0-0) (at truck10 city4-2) (at truck11 city3-0) (at truck12 city1-3)
    (city city0) (city city1) (city city2) (city city3) (city city4)
    (in-city city0-0 city0) (in-city city0-1 city0) (in-city city1-0 city1)
    (in-city city1-1 city1) (in-city city1-2 city1) (in-city city1-3 city1)
    (in-city city2-0 city2) (in-city city2-1 city2) (in-city city2-2 city2)
    (in-city city2-3 city2) (in-city city3-0 city3) (in-city city3-1 city3)
    (in-city city4-0 city4) (in-city city4-1 city4) (in-city city4-2 city4)
    (in-city city4-3 city4)
    (location city0-0) (location city0-1) (location city1-0) (location city1-1)
    (location city1-2) (location city1-3) (location city2-0) (location city2-1)
    (location city2-2) (location city2-3) (location city3-0) (location city3-1)
    (location city4-0) (location city4-1) (location city4-2) (location city4-3)
    (obj package0) (obj package1) (obj package2) (obj package3) (obj package4)
    (truck truck0) (truck truck1) (truck truck2) (truck truck3) (truck truck4) (truck truck5)
    (truck truck6) (truck truck7) (truck truck8) (truck truck9) (truck truck10) (truck truck11)
    (truck truck12))
  (:goal (and
    (at package0 city2-0) (at package1 city4-2) (at package2 city4-2) (at package3 city1-1)
    (at package4 city2-1))))
