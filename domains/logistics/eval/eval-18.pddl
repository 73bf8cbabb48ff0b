(define (problem eval-18)
  (:domain logistics-strips)
  (:objects
    city0 city0-0 city1 city1-0 package0 package1 package2 package3 package4 package5 package6
    package7 package8 package9 package10 package11 package12 package13 package14 package15
    package16 package17 package18 plane0 plane1 plane2 plane3 truck0 truck1)
  (:init
    (airplane plane0) (airplane plane1) (airplane plane2) (airplane plane3)
    (airport city0-0) (airport city1-0)
    (at package0 city0-0) (at package1 city1-0) (at package2 city1-0) (at package3 city1-0)
    (at package4 city1-0) (at package5 city1-0) (at package6 city1-0) (at package7 city0-0)
    (at package8 city1-0) (at package9 city0-0) (at package10 city1-0) (at package11 city0-0)
    (at package12 city1-0) (at package13 city1-0) (at package14 city1-0) (at package15 city0-0)
    (at package16 city1-0) (at package17 city0-0) (at package18 city0-0) (at plane0 city0-0)
    (at plane1 city0-0) (at plane2 city1-0) (at plane3 city0-0) (at truck0 city0-0)
    (at truck1 city1-0)
    (city city0) (city city1)
    (in-city city0-0 city0) (in-city city1-0 city1)
    (location city0-0) (location city1-0)
    (obj package0) (obj package1) (obj package2) (obj package3) (obj package4) (obj package5)
    (obj package6) (obj package7) (obj package8) (obj package9) (obj package10) (obj package11)
    (obj package12) (obj package13) (obj package14) (obj package15) (obj package16)
    (obj package17) (obj package18)
    (truck truck0) (truck truck1))
  (:goal (and
    (at package17 city1-0) (at package18 city0-0) (at package3 city0-0) (at package9 city0-0)
    (at package16 city1-0) (at package1 city0-0) (at package15 city1-0) (at package14 city0-0)
    (at package7 city0-0) (at package13 city0-0) (at package0 city0-0) (at package6 city0-0)
    (at package5 city0-0) (at package11 city0-0) (at package4 city0-0))))
