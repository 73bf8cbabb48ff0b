(define (problem eval-04)
  (:domain beluga)
  (:objects
    n04 n06 n08 n10 n12 n14 - num
    part1 part2 - part
    pla - production-line
    rack1 rack2 - rack
    t1 - beluga-truck
    t2 - fab-truck)
  (:init
    (empty t1) (empty t2)
    (fit-n-sum n00 n04 n04) (fit-n-sum n00 n06 n06) (fit-n-sum n04 n04 n08)
    (fit-n-sum n04 n06 n10) (fit-n-sum n06 n04 n10) (fit-n-sum n06 n06 n12)
    (fit-n-sum n08 n04 n12) (fit-n-sum n08 n06 n14) (fit-n-sum n10 n04 n14)
    (level rack1 n00) (level rack2 n00)
    (needed-next nonep)
    (next-to-unload part1 part2) (next-to-unload part2 nonep)
    (no-rack-pre part1) (no-rack-pre part2)
    (no-rack-succ part1) (no-rack-succ part2)
    (on-rack noner part1) (on-rack noner part2)
    (p-line-next pla part2)
    (p-line-succ nonep nonep) (p-line-succ part1 nonep) (p-line-succ part2 part1)
    (ready-to-unload part1)
    (size part1 n04) (size part2 n06)
    (unused rack1) (unused rack2))
  (:goal (and (processed part1) (processed part2))))
