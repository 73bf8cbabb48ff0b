(define (problem debug-6)
  (:domain logistics-strips)
  (:objects
    city0 city0-0 city0-1 city1 city1-0 city1-1 city2 city2-0 city2-1 package0 package1 package2
    plane0 truck0 truck1 truck2)
  (:init
    (airplane plane0)
    (airport city0-1) (airport city1-0) (airport city2-0)
    (at package0 city1-1) (at package1 city1-1) (at package2 city0-1) (at plane0 city1-0)
    (at truck0 city0-0) (at truck1 city1-0) (at truck2 city2-1)
    (city city0) (city city1) (city city2)
    (in-city city0-0 city0) (in-city city0-1 city0) (in-city city1-0 city1)
    (in-city city1-1 city1) (in-city city2-0 city2) (in-city city2-1 city2)
    (location city0-0) (location city0-1) (location city1-0) (location city1-1)
    (location city2-0) (location city2-1)
    (obj package0) (obj package1) (obj package2)
    (truck truck0) (truck truck1) (truck truck2))
  (:goal (and (at package2 city2-0) (at package1 city0-1) (at package0 city2-1))))
