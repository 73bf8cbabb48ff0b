(define (problem debug-2)
  (:domain beluga)
  (:objects
    n05 n06 n07 n10 n11 n12 n13 n14 n15 - num
    part1 part2 part3 part4 - part
    pla - production-line
    rack1 rack2 - rack
    t1 - beluga-truck
    t2 - fab-truck)
  (:init
    (empty t1) (empty t2)
    (fit-n-sum n00 n05 n05) (fit-n-sum n00 n06 n06) (fit-n-sum n00 n07 n07)
    (fit-n-sum n05 n05 n10) (fit-n-sum n05 n06 n11) (fit-n-sum n05 n07 n12)
    (fit-n-sum n06 n05 n11) (fit-n-sum n06 n06 n12) (fit-n-sum n06 n07 n13)
    (fit-n-sum n07 n05 n12) (fit-n-sum n07 n06 n13) (fit-n-sum n07 n07 n14)
    (fit-n-sum n10 n05 n15)
    (level rack1 n00) (level rack2 n00)
    (needed-next nonep)
    (next-to-unload part1 part4) (next-to-unload part2 part1) (next-to-unload part3 part2)
    (next-to-unload part4 nonep)
    (no-rack-pre part1) (no-rack-pre part2) (no-rack-pre part3) (no-rack-pre part4)
    (no-rack-succ part1) (no-rack-succ part2) (no-rack-succ part3) (no-rack-succ part4)
    (on-rack noner part1) (on-rack noner part2) (on-rack noner part3) (on-rack noner part4)
    (p-line-next pla part4)
    (p-line-succ nonep nonep) (p-line-succ part1 part2) (p-line-succ part2 part3)
    (p-line-succ part3 nonep) (p-line-succ part4 part1)
    (ready-to-unload part3)
    (size part1 n06) (size part2 n05) (size part3 n06) (size part4 n07)
    (unused rack1) (unused rack2))
  (:goal (and (processed part1) (processed part2) (processed part3) (processed part4))))
