(define (problem eval-09)
  (:domain beluga)
  (:objects
    n04 n05 n06 n08 n09 n10 n11 n12 n13 n14 n15 - num
    part1 part2 part3 - part
    pla - production-line
    rack1 rack2 - rack
    t1 - beluga-truck
    t2 - fab-truck)
  (:init
    (empty t1) (empty t2)
    (fit-n-sum n00 n04 n04) (fit-n-sum n00 n05 n05) (fit-n-sum n00 n06 n06)
    (fit-n-sum n04 n04 n08) (fit-n-sum n04 n05 n09) (fit-n-sum n04 n06 n10)
    (fit-n-sum n05 n04 n09) (fit-n-sum n05 n05 n10) (fit-n-sum n05 n06 n11)
    (fit-n-sum n06 n04 n10) (fit-n-sum n06 n05 n11) (fit-n-sum n06 n06 n12)
    (fit-n-sum n08 n04 n12) (fit-n-sum n08 n05 n13) (fit-n-sum n08 n06 n14)
    (fit-n-sum n09 n04 n13) (fit-n-sum n09 n05 n14) (fit-n-sum n09 n06 n15)
    (fit-n-sum n10 n04 n14) (fit-n-sum n10 n05 n15) (fit-n-sum n11 n04 n15)
    (level rack1 n00) (level rack2 n00)
    (needed-next nonep)
    (next-to-unload part1 nonep) (next-to-unload part2 part1) (next-to-unload part3 part2)
    (no-rack-pre part1) (no-rack-pre part2) (no-rack-pre part3)
    (no-rack-succ part1) (no-rack-succ part2) (no-rack-succ part3)
    (on-rack noner part1) (on-rack noner part2) (on-rack noner part3)
    (p-line-next pla part1)
    (p-line-succ nonep nonep) (p-line-succ part1 part2) (p-line-succ part2 part3)
    (p-line-succ part3 nonep)
    (ready-to-unload part3)
    (size part1 n04) (size part2 n06) (size part3 n05)
    (unused rack1) (unused rack2))
  (:goal (and (processed part1) (processed part2) (processed part3))))
