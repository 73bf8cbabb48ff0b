(define (problem eval-24)
  (:domain gripper-strips)
  (:objects
    ball_1 ball_2 ball_3 ball_4 ball_5 ball_6 ball_7 ball_8 ball_9 ball_10 ball_11 ball_12
    ball_13 ball_14 ball_15 ball_16 ball_17 ball_18 ball_19 ball_20 ball_21 ball_22 ball_23
    ball_24 ball_25 ball_26 ball_27 ball_28 ball_29 ball_30 ball_31 ball_32 ball_33 ball_34
    ball_35 ball_36 ball_37 ball_38 ball_39 ball_40 ball_41 ball_42 ball_43 ball_44 ball_45
    ball_46 ball_47 ball_48 ball_49 ball_50 ball_51 ball_52 ball_53 ball_54 ball_55 ball_56
    ball_57 - object
    left_gripper_1 right_gripper_1 - gripper
    robot_1 - robot
    room_1 room_2 room_3 room_4 room_5 room_6 room_7 room_8 room_9 room_10 room_11 room_12
    room_13 room_14 room_15 room_16 room_17 room_18 room_19 room_20 room_21 room_22 room_23
    room_24 room_25 room_26 - room)
  (:init
    (at ball_1 room_1) (at ball_2 room_14) (at ball_3 room_6) (at ball_4 room_4)
    (at ball_5 room_10) (at ball_6 room_6) (at ball_7 room_6) (at ball_8 room_17)
    (at ball_9 room_7) (at ball_10 room_21) (at ball_11 room_2) (at ball_12 room_21)
    (at ball_13 room_10) (at ball_14 room_10) (at ball_15 room_8) (at ball_16 room_6)
    (at ball_17 room_3) (at ball_18 room_24) (at ball_19 room_17) (at ball_20 room_21)
    (at ball_21 room_25) (at ball_22 room_26) (at ball_23 room_26) (at ball_24 room_7)
    (at ball_25 room_23) (at ball_26 room_1) (at ball_27 room_24) (at ball_28 room_25)
    (at ball_29 room_16) (at ball_30 room_2) (at ball_31 room_14) (at ball_32 room_6)
    (at ball_33 room_26) (at ball_34 room_25) (at ball_35 room_11) (at ball_36 room_25)
    (at ball_37 room_9) (at ball_38 room_3) (at ball_39 room_1) (at ball_40 room_16)
    (at ball_41 room_14) (at ball_42 room_22) (at ball_43 room_10) (at ball_44 room_3)
    (at ball_45 room_5) (at ball_46 room_26) (at ball_47 room_17) (at ball_48 room_21)
    (at ball_49 room_2) (at ball_50 room_3) (at ball_51 room_19) (at ball_52 room_11)
    (at ball_53 room_17) (at ball_54 room_9) (at ball_55 room_11) (at ball_56 room_5)
    (at ball_57 room_9)
    (at-robby robot_1 room_23)
    (free robot_1 left_gripper_1) (free robot_1 right_gripper_1))
  (:goal (and
    (at ball_1 room_16) (at ball_2 room_15) (at ball_3 room_7) (at ball_4 room_22)
    (at ball_5 room_3) (at ball_6 room_25) (at ball_7 room_9) (at ball_8 room_4)
    (at ball_9 room_6) (at ball_10 room_25) (at ball_11 room_8) (at ball_12 room_13)
    (at ball_13 room_8) (at ball_14 room_9) (at ball_15 room_16) (at ball_16 room_10)
    (at ball_17 room_1) (at ball_18 room_2) (at ball_19 room_2) (at ball_20 room_3)
    (at ball_21 room_10) (at ball_22 room_6) (at ball_23 room_23) (at ball_24 room_25)
    (at ball_25 room_9) (at ball_26 room_5) (at ball_27 room_8) (at ball_28 room_21)
    (at ball_29 room_18) (at ball_30 room_7) (at ball_31 room_8) (at ball_32 room_15)
    (at ball_33 room_1) (at ball_34 room_23) (at ball_35 room_22) (at ball_36 room_23)
    (at ball_37 room_22) (at ball_38 room_15) (at ball_39 room_26) (at ball_40 room_19)
    (at ball_41 room_13) (at ball_42 room_22) (at ball_43 room_16) (at ball_44 room_3)
    (at ball_45 room_2) (at ball_46 room_25) (at ball_47 room_15) (at ball_48 room_25)
    (at ball_49 room_13) (at ball_50 room_7) (at ball_51 room_14) (at ball_52 room_19)
    (at ball_53 room_7) (at ball_54 room_9) (at ball_55 room_7) (at ball_56 room_20)
    (at ball_57 room_2))))
