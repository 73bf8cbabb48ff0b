(define (problem eval-15)
  (:domain gripper-strips)
  (:objects
    ball_1 ball_2 ball_3 ball_4 ball_5 ball_6 ball_7 ball_8 ball_9 ball_10 ball_11 ball_12
    ball_13 ball_14 ball_15 ball_16 ball_17 ball_18 ball_19 ball_20 ball_21 ball_22 - object
    left_gripper_1 left_gripper_2 right_gripper_1 right_gripper_2 - gripper
    robot_1 robot_2 - robot
    room_1 room_2 room_3 room_4 room_5 room_6 room_7 room_8 room_9 room_10 room_11 room_12
    room_13 room_14 room_15 room_16 room_17 room_18 room_19 room_20 room_21 room_22 room_23
    - room)
  (:init
    (at ball_1 room_10) (at ball_2 room_5) (at ball_3 room_13) (at ball_4 room_6)
    (at ball_5 room_16) (at ball_6 room_2) (at ball_7 room_2) (at ball_8 room_7)
    (at ball_9 room_6) (at ball_10 room_13) (at ball_11 room_5) (at ball_12 room_9)
    (at ball_13 room_2) (at ball_14 room_5) (at ball_15 room_22) (at ball_16 room_5)
    (at ball_17 room_20) (at ball_18 room_10) (at ball_19 room_9) (at ball_20 room_21)
    (at ball_21 room_17) (at ball_22 room_22)
    (at-robby robot_1 room_21) (at-robby robot_2 room_15)
    (free robot_1 left_gripper_1) (free robot_1 right_gripper_1) (free robot_2 left_gripper_2)
    (free robot_2 right_gripper_2))
  (:goal (and
    (at ball_1 room_9) (at ball_2 room_11) (at ball_3 room_1) (at ball_4 room_14)
    (at ball_5 room_20) (at ball_6 room_8) (at ball_7 room_22) (at ball_8 room_5)
    (at ball_9 room_6) (at ball_10 room_11) (at ball_11 room_3) (at ball_12 room_20)
    (at ball_13 room_17) (at ball_14 room_11) (at ball_15 room_11) (at ball_16 room_17)
    (at ball_17 room_13) (at ball_18 room_4) (at ball_19 room_17) (at ball_20 room_1)
    (at ball_21 room_3) (at ball_22 room_23))))
