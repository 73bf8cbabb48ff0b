(define (problem eval-03)
  (:domain beluga)
  (:objects
    n08 n16 - num
    part1 - part
    pla - production-line
    rack1 rack2 - rack
    t1 - beluga-truck
    t2 - fab-truck)
  (:init
    (empty t1) (empty t2)
    (fit-n-sum n00 n08 n08) (fit-n-sum n08 n08 n16)
    (level rack1 n00) (level rack2 n00)
    (needed-next nonep)
    (next-to-unload part1 nonep)
    (no-rack-pre part1)
    (no-rack-succ part1)
    (on-rack noner part1)
    (p-line-next pla part1)
    (p-line-succ nonep nonep) (p-line-succ part1 nonep)
    (ready-to-unload part1)
    (size part1 n08)
    (unused rack1) (unused rack2))
  (:goal (processed part1)))
