(define (problem eval-27)
  (:domain gripper-strips)
  (:objects
    ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 ball13 ball14
    ball15 ball16 ball17 ball18 ball19 ball20 ball21 ball22 ball23 ball24 ball25 ball26 ball27
    ball28 ball29 ball30 ball31 ball32 ball33 ball34 ball35 ball36 ball37 ball38 ball39 ball40
    ball41 ball42 ball43 ball44 ball45 ball46 ball47 ball48 ball49 ball50 ball51 ball52 ball53
    ball54 ball55 ball56 ball57 ball58 ball59 ball60 ball61 ball62 ball63 ball64 ball65 ball66
    ball67 ball68 ball69 ball70 ball71 ball72 ball73 - object
    lgripper1 lgripper2 lgripper3 lgripper4 lgripper5 rgripper1 rgripper2 rgripper3 rgripper4
    rgripper5 - gripper
    robot1 robot2 robot3 robot4 robot5 - robot
    room1 room2 room3 room4 room5 room6 room7 room8 room9 room10 room11 room12 room13 room14
    room15 room16 room17 room18 room19 room20 room21 room22 room23 room24 room25 room26 room27
    room28 room29 room30 room31 room32 room33 room34 room35 room36 room37 room38 room39 room40
    room41 - room)
  (:init
    (at ball1 room36) (at ball2 room6) (at ball3 room41) (at ball4 room8) (at ball5 room41)
    (at ball6 room19) (at ball7 room10) (at ball8 room22) (at ball9 room6) (at ball10 room34)
    (at ball11 room10) (at ball12 room14) (at ball13 room18) (at ball14 room40)
    (at ball15 room18) (at ball16 room39) (at ball17 room25) (at ball18 room4)
    (at ball19 room11) (at ball20 room1) (at ball21 room3) (at ball22 room7) (at ball23 room5)
    (at ball24 room40) (at ball25 room24) (at ball26 room35) (at ball27 room40)
    (at ball28 room6) (at ball29 room14) (at ball30 room23) (at ball31 room12) (at ball32 room5)
    (at ball33 room21) (at ball34 room12) (at ball35 room12) (at ball36 room37)
    (at ball37 room17) (at ball38 room15) (at ball39 room15) (at ball40 room24)
    (at ball41 room40) (at ball42 room23) (at ball43 room39) (at ball44 room1)
    (at ball45 room33) (at ball46 room29) (at ball47 room11) (at ball48 room16)
    (at ball49 room3) (at ball50 room18) (at ball51 room11) (at ball52 room16)
    (at ball53 room11) (at ball54 room28) (at ball55 room14) (at ball56 room12)
    (at ball57 room38) (at ball58 room24) (at ball59 room8) (at ball60 room36)
    (at ball61 room15) (at ball62 room35) (at ball63 room31) (at ball64 room5)
    (at ball65 room33) (at ball66 room4) (at ball67 room13) (at ball68 room26)
    (at ball69 room31) (at ball70 room18) (at ball71 room23) (at ball72 room41)
    (at ball73 room8)
    (at-robby robot1 room19) (at-robby robot2 room35) (at-robby robot3 room24)
    (at-robby robot4 room23) (at-robby robot5 room14)
    (free robot1 lgripper1) (free robot1 rgripper1) (free robot2 lgripper2)
    (free robot2 rgripper2) (free robot3 lgripper3) (free robot3 rgripper3)
    (free robot4 lgripper4) (free robot4 rgripper4) (free robot5 lgripper5)
    (free robot5 rgripper5))
  (:goal (and
    (at ball1 room3) (at ball2 room18) (at ball3 room35) (at ball4 room15) (at ball5 room26)
    (at ball6 room38) (at ball7 room1) (at ball8 room20) (at ball9 room11) (at ball10 room40)
    (at ball11 room32) (at ball12 room3) (at ball13 room20) (at ball14 room19)
    (at ball15 room28) (at ball16 room39) (at ball17 room39) (at ball18 room37)
    (at ball19 room41) (at ball20 room37) (at ball21 room16) (at ball22 room17)
    (at ball23 room36) (at ball24 room35) (at ball25 room40) (at ball26 room3) (at ball27 room5)
    (at ball28 room20) (at ball29 room33) (at ball30 room16) (at ball31 room27)
    (at ball32 room34) (at ball33 room35) (at ball34 room12) (at ball35 room21)
    (at ball36 room22) (at ball37 room23) (at ball38 room18) (at ball39 room9)
    (at ball40 room10) (at ball41 room24) (at ball42 room13) (at ball43 room18)
    (at ball44 room17) (at ball45 room38) (at ball46 room18) (at ball47 room10)
    (at ball48 room29) (at ball49 room14) (at ball50 room29) (at ball51 room26)
    (at ball52 room14) (at ball53 room9) (at ball54 room36) (at ball55 room9) (at ball56 room21)
    (at ball57 room23) (at ball58 room11) (at ball59 room4) (at ball60 room38)
    (at ball61 room25) (at ball62 room22) (at ball63 room37) (at ball64 room15)
    (at ball65 room9) (at ball66 room40) (at ball67 room35) (at ball68 room21)
    (at ball69 room40) (at ball70 room16) (at ball71 room21) (at ball72 room10)
    (at ball73 room3))))
