(define (problem eval-10)
  (:domain logistics-strips)
  (:objects
    city0 city0-0 city0-1 city1 city1-0 city2 city2-0 city2-1 city3 city3-0 city4 city4-0 city5
    city5-0 city5-1 city6 city6-0 package0 package1 package2 package3 package4 package5 plane0
    plane1 plane2 plane3 truck0 truck1 truck2 truck3 truck4 truck5 truck6)
  (:init
    (airplane plane0) (airplane plane1) (airplane plane2) (airplane plane3)
    (airport city0-1) (airport city1-0) (airport city2-0) (airport city3-0) (airport city4-0)
    (airport city5-1) (airport city6-0)
    (at package0 city3-0) (at package1 city0-0) (at package2 city0-1) (at package3 city2-0)
    (at package4 city3-0) (at package5 city0-1) (at plane0 city2-0) (at plane1 city0-1)
    (at plane2 city4-0) (at plane3 city6-0) (at truck0 city0-1) (at truck1 city1-0)
    (at truck2 city2-1) (at truck3 city3-0) (at truck4 city4-0) (at truck5 city5-0)
    (at truck6 city6-0)
    (city city0) (city city1) (city city2) (city city3) (city city4) (city city5) (city city6)
    (in-city city0-0 city0) (in-city city0-1 city0) (in-city city1-0 city1)
    (in-city city2-0 city2) (in-city city2-1 city2) (in-city city3-0 city3)
    (in-city city4-0 city4) (in-city city5-0 city5) (in-city city5-1 city5)
    (in-city city6-0 city6)
    (location city0-0) (location city0-1) (location city1-0) (location city2-0)
    (location city2-1) (location city3-0) (location city4-0) (location city5-0)
    (location city5-1) (location city6-0)
    (obj package0) (obj package1) (obj package2) (obj package3) (obj package4) (obj package5)
    (truck truck0) (truck truck1) (truck truck2) (truck truck3) (truck truck4) (truck truck5)
    (truck truck6))
  (:goal (and
    (at package1 city5-0) (at package5 city3-0) (at package0 city2-0) (at package4 city5-0)
    (at package2 city0-1))))
