(define (problem eval-04)
  (:domain logistics-strips)
  (:objects
    city0 city0-0 city0-1 city0-2 package0 package1 plane0 plane1 plane2 truck0 truck1 truck2
    truck3 truck4)
  (:init
    (airplane plane0) (airplane plane1) (airplane plane2)
    (airport city0-0)
    (at package0 city0-0) (at package1 city0-2) (at plane0 city0-0) (at plane1 city0-0)
    (at plane2 city0-0) (at truck0 city0-0) (at truck1 city0-1) (at truck2 city0-2)
    (at truck3 city0-2) (at truck4 city0-2)
    (city city0)
    (in-city city0-0 city0) (in-city city0-1 city0) (in-city city0-2 city0)
    (location city0-0) (location city0-1) (location city0-2)
    (obj package0) (obj package1)
    (truck truck0) (truck truck1) (truck truck2) (truck truck3) (truck truck4))
  (:goal (and (at package0 city0-0) (at package1 city0-2))))
