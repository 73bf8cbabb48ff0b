(define (problem debug-4)
  (:domain beluga)
  (:objects
    n03 n04 n06 n07 n08 n09 n10 n11 n12 - num
    part1 part2 part3 part4 part5 - part
    pla - production-line
    rack1 rack2 - rack
    t1 - beluga-truck
    t2 - fab-truck)
  (:init
    (empty t1) (empty t2)
    (fit-n-sum n00 n03 n03) (fit-n-sum n00 n04 n04) (fit-n-sum n00 n06 n06)
    (fit-n-sum n03 n03 n06) (fit-n-sum n03 n04 n07) (fit-n-sum n03 n06 n09)
    (fit-n-sum n04 n03 n07) (fit-n-sum n04 n04 n08) (fit-n-sum n04 n06 n10)
    (fit-n-sum n06 n03 n09) (fit-n-sum n06 n04 n10) (fit-n-sum n06 n06 n12)
    (fit-n-sum n07 n03 n10) (fit-n-sum n07 n04 n11) (fit-n-sum n08 n03 n11)
    (fit-n-sum n08 n04 n12) (fit-n-sum n09 n03 n12)
    (level rack1 n00) (level rack2 n00)
    (needed-next nonep)
    (next-to-unload part1 part4) (next-to-unload part2 part1) (next-to-unload part3 part5)
    (next-to-unload part4 part3) (next-to-unload part5 nonep)
    (no-rack-pre part1) (no-rack-pre part2) (no-rack-pre part3) (no-rack-pre part4)
    (no-rack-pre part5)
    (no-rack-succ part1) (no-rack-succ part2) (no-rack-succ part3) (no-rack-succ part4)
    (no-rack-succ part5)
    (on-rack noner part1) (on-rack noner part2) (on-rack noner part3) (on-rack noner part4)
    (on-rack noner part5)
    (p-line-next pla part3)
    (p-line-succ nonep nonep) (p-line-succ part1 part2) (p-line-succ part2 part4)
    (p-line-succ part3 part1) (p-line-succ part4 part5) (p-line-succ part5 nonep)
    (ready-to-unload part2)
    (size part1 n04) (size part2 n06) (size part3 n03) (size part4 n04) (size part5 n03)
    (unused rack1) (unused rack2))
  (:goal (and
    (processed part1) (processed part2) (processed part3) (processed part4) (processed part5))))
