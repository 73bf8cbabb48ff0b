(define (problem eval-16)
  (:domain beluga)
  (:objects
    n04 n06 n07 n08 n10 n11 n12 n13 n14 n15 - num
    part1 part2 part3 part4 part5 part6 - part
    pla - production-line
    rack1 rack2 rack3 - rack
    t1 - beluga-truck
    t2 - fab-truck)
  (:init
    (empty t1) (empty t2)
    (fit-n-sum n00 n04 n04) (fit-n-sum n00 n06 n06) (fit-n-sum n00 n07 n07)
    (fit-n-sum n04 n04 n08) (fit-n-sum n04 n06 n10) (fit-n-sum n04 n07 n11)
    (fit-n-sum n06 n04 n10) (fit-n-sum n06 n06 n12) (fit-n-sum n06 n07 n13)
    (fit-n-sum n07 n04 n11) (fit-n-sum n07 n06 n13) (fit-n-sum n07 n07 n14)
    (fit-n-sum n08 n04 n12) (fit-n-sum n08 n06 n14) (fit-n-sum n08 n07 n15)
    (fit-n-sum n10 n04 n14) (fit-n-sum n11 n04 n15)
    (level rack1 n00) (level rack2 n00) (level rack3 n00)
    (needed-next nonep)
    (next-to-unload part1 part5) (next-to-unload part2 part3) (next-to-unload part3 part4)
    (next-to-unload part4 part1) (next-to-unload part5 part6) (next-to-unload part6 nonep)
    (no-rack-pre part1) (no-rack-pre part2) (no-rack-pre part3) (no-rack-pre part4)
    (no-rack-pre part5) (no-rack-pre part6)
    (no-rack-succ part1) (no-rack-succ part2) (no-rack-succ part3) (no-rack-succ part4)
    (no-rack-succ part5) (no-rack-succ part6)
    (on-rack noner part1) (on-rack noner part2) (on-rack noner part3) (on-rack noner part4)
    (on-rack noner part5) (on-rack noner part6)
    (p-line-next pla part4)
    (p-line-succ nonep nonep) (p-line-succ part1 part3) (p-line-succ part2 nonep)
    (p-line-succ part3 part2) (p-line-succ part4 part6) (p-line-succ part5 part1)
    (p-line-succ part6 part5)
    (ready-to-unload part2)
    (size part1 n07) (size part2 n04) (size part3 n04) (size part4 n06) (size part5 n04)
    (size part6 n04)
    (unused rack1) (unused rack2) (unused rack3))
  (:goal (and
    (processed part1) (processed part2) (processed part3) (processed part4) (processed part5)
    (processed part6))))
