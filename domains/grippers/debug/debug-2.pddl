(define (problem debug-2)
  (:domain gripper-strips)
  (:objects
    ball_1 ball_2 ball_3 - object
    left_gripper_1 left_gripper_2 right_gripper_1 right_gripper_2 - gripper
    robot_1 robot_2 - robot
    room_1 room_2 room_3 - room)
  (:init
    (at ball_1 room_2) (at ball_2 room_1) (at ball_3 room_2)
    (at-robby robot_1 room_2) (at-robby robot_2 room_2)
    (free robot_1 left_gripper_1) (free robot_1 right_gripper_1) (free robot_2 left_gripper_2)
    (free robot_2 right_gripper_2))
  (:goal (and (at ball_1 room_3) (at ball_2 room_2) (at ball_3 room_2))))
