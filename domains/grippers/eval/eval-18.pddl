(define (problem eval-18)
  (:domain gripper-strips)
  (:objects
    ball_1 ball_2 ball_3 ball_4 ball_5 ball_6 ball_7 ball_8 ball_9 ball_10 ball_11 ball_12
    ball_13 ball_14 ball_15 ball_16 ball_17 ball_18 ball_19 ball_20 ball_21 ball_22 ball_23
    ball_24 ball_25 ball_26 ball_27 ball_28 ball_29 ball_30 ball_31 ball_32 - object
    left_gripper_1 right_gripper_1 - gripper
    robot_1 - robot
    room_1 room_2 room_3 room_4 - room)
  (:init
    (at ball_1 room_3) (at ball_2 room_2) (at ball_3 room_4) (at ball_4 room_1)
    (at ball_5 room_4) (at ball_6 room_2) (at ball_7 room_2) (at ball_8 room_3)
    (at ball_9 room_4) (at ball_10 room_4) (at ball_11 room_2) (at ball_12 room_1)
    (at ball_13 room_2) (at ball_14 room_3) (at ball_15 room_1) (at ball_16 room_2)
    (at ball_17 room_4) (at ball_18 room_3) (at ball_19 room_3) (at ball_20 room_4)
    (at ball_21 room_4) (at ball_22 room_3) (at ball_23 room_2) (at ball_24 room_1)
    (at ball_25 room_4) (at ball_26 room_1) (at ball_27 room_1) (at ball_28 room_1)
    (at ball_29 room_1) (at ball_30 room_1) (at ball_31 room_2) (at ball_32 room_2)
    (at-robby robot_1 room_1)
    (free robot_1 left_gripper_1) (free robot_1 right_gripper_1))
  (:goal (and
    (at ball_1 room_4) (at ball_2 room_2) (at ball_3 room_2) (at ball_4 room_2)
    (at ball_5 room_2) (at ball_6 room_4) (at ball_7 room_2) (at ball_8 room_3)
    (at ball_9 room_4) (at ball_10 room_4) (at ball_11 room_3) (at ball_12 room_4)
    (at ball_13 room_4) (at ball_14 room_4) (at ball_15 room_4) (at ball_16 room_1)
    (at ball_17 room_1) (at ball_18 room_3) (at ball_19 room_3) (at ball_20 room_1)
    (at ball_21 room_4) (at ball_22 room_1) (at ball_23 room_1) (at ball_24 room_4)
    (at ball_25 room_3) (at ball_26 room_1) (at ball_27 room_4) (at ball_28 room_4)
    (at ball_29 room_1) (at ball_30 room_2) (at ball_31 room_2) (at ball_32 room_2))))
