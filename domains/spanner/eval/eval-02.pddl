(define (problem eval-02)
  (:domain spanner)
  (:objects
    bob - man
    gate location1 location2 location3 location4 shed - location
    nut1 - nut
    spanner1 - spanner)
  (:init
    (at bob shed) (at nut1 gate) (at spanner1 location3)
    (link location1 location2) (link location2 location3) (link location3 location4)
    (link location4 gate) (link shed location1)
    (loose nut1)
    (useable spanner1))
  (:goal (tightened nut1)))
