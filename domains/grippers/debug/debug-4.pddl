(define (problem debug-4)
  (:domain gripper-strips)
  (:objects
    ball_1 ball_2 ball_3 ball_4 - object
    left_gripper_1 right_gripper_1 - gripper
    robot_1 - robot
    room_1 room_2 - room)
  (:init
    (at ball_1 room_1) (at ball_2 room_2) (at ball_3 room_2) (at ball_4 room_2)
    (at-robby robot_1 room_1)
    (free robot_1 left_gripper_1) (free robot_1 right_gripper_1))
  (:goal (and (at ball_1 room_2) (at ball_2 room_1) (at ball_3 room_2) (at ball_4 room_1))))
