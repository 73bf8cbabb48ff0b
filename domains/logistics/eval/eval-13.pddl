(define (problem eval-13)
  (:domain logistics-strips)
  (:objects
    a0 c0 c1 c2 c3 c4 l0-0 l0-1 l1-0 l1-1 l2-0 l2-1 l3-0 l3-1 l4-0 l4-1 p0 p1 p2 p3 p4 p5 p6 p7
    p8 p9 t0 t1 t2 t3 t4)
  (:init
    (airplane a0)
    (airport l0-0) (airport l1-1) (airport l2-1) (airport l3-1) (airport l4-1)
    (at a0 l3-1) (at p0 l4-0) (at p1 l2-1) (at p2 l4-0) (at p3 l4-0) (at p4 l3-1) (at p5 l3-0)
    (at p6 l3-1) (at p7 l3-1) (at p8 l2-1) (at p9 l2-0) (at t0 l0-1) (at t1 l1-0) (at t2 l2-0)
    (at t3 l3-1) (at t4 l4-0)
    (city c0) (city c1) (city c2) (city c3) (city c4)
    (in-city l0-0 c0) (in-city l0-1 c0) (in-city l1-0 c1) (in-city l1-1 c1) (in-city l2-0 c2)
    (in-city l2-1 c2) (in-city l3-0 c3) (in-city l3-1 c3) (in-city l4-0 c4) (in-city l4-1 c4)
    (location l0-0) (location l0-1) (location l1-0) (location l1-1) (location l2-0)
    (location l2-1) (location l3-0) (location l3-1) (location l4-0) (location l4-1)
    (obj p0) (obj p1) (obj p2) (obj p3) (obj p4) (obj p5) (obj p6) (obj p7) (obj p8) (obj p9)
    (truck t0) (truck t1) (truck t2) (truck t3) (truck t4))
  (:goal (and
    (at p0 l1-0) (at p1 l3-1) (at p2 l2-0) (at p3 l1-1) (at p4 l2-0) (at p5 l3-0) (at p6 l0-0)
    (at p7 l2-0) (at p8 l1-1) (at p9 l2-0))))
