(define (problem eval-01)
  (:domain gripper-strips)
  (:objects
    ball_1 - object
    left_gripper_1 left_gripper_2 left_gripper_3 left_gripper_4 right_gripper_1 right_gripper_2
    right_gripper_3 right_gripper_4 - gripper
    robot_1 robot_2 robot_3 robot_4 - robot
    room_1 room_2 - room)
  (:init
    (at ball_1 room_2)
    (at-robby robot_1 room_2) (at-robby robot_2 room_1) (at-robby robot_3 room_2)
    (at-robby robot_4 room_1)
    (free robot_1 left_gripper_1) (free robot_1 right_gripper_1) (free robot_2 left_gripper_2)
    (free robot_2 right_gripper_2) (free robot_3 left_gripper_3) (free robot_3 right_gripper_3)
    (free robot_4 left_gripper_4) (free robot_4 right_gripper_4))
  (:goal (at ball_1 room_1)))
