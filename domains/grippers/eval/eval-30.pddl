(define (problem eval-30)
  (:domain gripper-strips)
  (:objects
    ball1 ball2 ball3 ball4 ball5 ball6 ball7 ball8 ball9 ball10 ball11 ball12 ball13 ball14
    ball15 ball16 ball17 ball18 ball19 ball20 ball21 ball22 ball23 ball24 ball25 ball26 ball27
    ball28 ball29 ball30 ball31 ball32 ball33 ball34 ball35 ball36 ball37 ball38 ball39 ball40
    ball41 ball42 ball43 ball44 ball45 ball46 ball47 ball48 ball49 ball50 ball51 ball52 ball53
    ball54 ball55 ball56 ball57 ball58 ball59 ball60 ball61 ball62 ball63 ball64 ball65 ball66
    ball67 ball68 ball69 ball70 ball71 ball72 ball73 ball74 ball75 ball76 ball77 ball78 ball79
    ball80 ball81 ball82 ball83 ball84 ball85 ball86 ball87 ball88 ball89 ball90 - object
    lgripper1 lgripper2 lgripper3 lgripper4 lgripper5 rgripper1 rgripper2 rgripper3 rgripper4
    rgripper5 - gripper
    robot1 robot2 robot3 robot4 robot5 - robot
    room1 room2 room3 room4 room5 room6 room7 room8 room9 room10 room11 room12 room13 room14
    room15 room16 room17 room18 room19 room20 room21 room22 room23 room24 room25 room26 room27
    room28 room29 room30 room31 room32 room33 room34 room35 room36 room37 room38 room39 room40
    room41 room42 room43 room44 room45 room46 room47 room48 room49 room50 room51 room52 room53
    room54 room55 room56 room57 room58 room59 room60 room61 room62 room63 room64 room65 room66
    room67 room68 room69 room70 room71 room72 room73 room74 room75 room76 room77 room78 - room)
  (:init
    (at ball1 room59) (at ball2 room18) (at ball3 room6) (at ball4 room1) (at ball5 room25)
    (at ball6 room34) (at ball7 room68) (at ball8 room55) (at ball9 room65) (at ball10 room36)
    (at ball11 room42) (at ball12 room49) (at ball13 room36) (at ball14 room32)
    (at ball15 room38) (at ball16 room76) (at ball17 room60) (at ball18 room33)
    (at ball19 room17) (at ball20 room65) (at ball21 room74) (at ball22 room35)
    (at ball23 room24) (at ball24 room64) (at ball25 room32) (at ball26 room36)
    (at ball27 room24) (at ball28 room36) (at ball29 room8) (at ball30 room67)
    (at ball31 room40) (at ball32 room47) (at ball33 room55) (at ball34 room60)
    (at ball35 room39) (at ball36 room10) (at ball37 room8) (at ball38 room71)
    (at ball39 room48) (at ball40 room22) (at ball41 room45) (at ball42 room53)
    (at ball43 room55) (at ball44 room59) (at ball45 room58) (at ball46 room65)
    (at ball47 room75) (at ball48 room33) (at ball49 room42) (at ball50 room69)
    (at ball51 room3) (at ball52 room14) (at ball53 room4) (at ball54 room10) (at ball55 room11)
    (at ball56 room17) (at ball57 room13) (at ball58 room73) (at ball59 room16)
    (at ball60 room44) (at ball61 room21) (at ball62 room29) (at ball63 room29)
    (at ball64 room65) (at ball65 room13) (at ball66 room28) (at ball67 room29)
    (at ball68 room61) (at ball69 room6) (at ball70 room72) (at ball71 room37)
    (at ball72 room68) (at ball73 room52) (at ball74 room49) (at ball75 room52)
    (at ball76 room1) (at ball77 room20) (at ball78 room17) (at ball79 room61)
    (at ball80 room23) (at ball81 room53) (at ball82 room26) (at ball83 room53)
    (at ball84 room70) (at ball85 room4) (at ball86 room7) (at ball87 room13) (at ball88 room64)
    (at ball89 room9) (at ball90 room53)
    (at-robby robot1 room67) (at-robby robot2 room33) (at-robby robot3 room29)
    (at-robby robot4 room75) (at-robby robot5 room54)
    (free robot1 lgripper1) (free robot1 rgripper1) (free robot2 lgripper2)
    (free robot2 rgripper2) (free robot3 lgripper3) (free robot3 rgripper3)
    (free robot4 lgripper4) (free robot4 rgripper4) (free robot5 lgripper5)
    (free robot5 rgripper5))
  (:goal (and
    (at ball1 room20) (at ball2 room65) (at ball3 room49) (at ball4 room41) (at ball5 room9)
    (at ball6 room21) (at ball7 room7) (at ball8 room6) (at ball9 room76) (at ball10 room8)
    (at ball11 room17) (at ball12 room26) (at ball13 room3) (at ball14 room43)
    (at ball15 room49) (at ball16 room33) (at ball17 room74) (at ball18 room22)
    (at ball19 room43) (at ball20 room77) (at ball21 room77) (at ball22 room34)
    (at ball23 room52) (at ball24 room9) (at ball25 room43) (at ball26 room20)
    (at ball27 room38) (at ball28 room57) (at ball29 room36) (at ball30 room56)
    (at ball31 room41) (at ball32 room38) (at ball33 room14) (at ball34 room65)
    (at ball35 room2) (at ball36 room28) (at ball37 room71) (at ball38 room53)
    (at ball39 room11) (at ball40 room36) (at ball41 room69) (at ball42 room31)
    (at ball43 room46) (at ball44 room66) (at ball45 room42) (at ball46 room23)
    (at ball47 room70) (at ball48 room33) (at ball49 room2) (at ball50 room48)
    (at ball51 room49) (at ball52 room16) (at ball53 room72) (at ball54 room52)
    (at ball55 room29) (at ball56 room47) (at ball57 room64) (at ball58 room35)
    (at ball59 room70) (at ball60 room20) (at ball61 room38) (at ball62 room68)
    (at ball63 room51) (at ball64 room51) (at ball65 room55) (at ball66 room50)
    (at ball67 room21) (at ball68 room13) (at ball69 room20) (at ball70 room24)
    (at ball71 room44) (at ball72 room57) (at ball73 room67) (at ball74 room53)
    (at ball75 room34) (at ball76 room29) (at ball77 room26) (at ball78 room66)
    (at ball79 room40) (at ball80 room5) (at ball81 room5) (at ball82 room64) (at ball83 room24)
    (at ball84 room40) (at ball85 room47) (at ball86 room56) (at ball87 room10)
    (at ball88 room71) (at ball89 room41) (at ball90 room50))))
