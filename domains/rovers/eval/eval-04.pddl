(define (problem eval-04)
  (:domain rover)
  (:objects
    camera0 camera1 camera2 camera3 - camera
    colour high_res low_res - mode
    general - lander
    objective0 objective1 objective2 - objective
    rover0 rover1 - rover
    rover0store rover1store - store
    waypoint0 waypoint1 waypoint2 - waypoint)
  (:init
    (at rover0 waypoint0) (at rover1 waypoint0)
    (at_lander general waypoint2)
    (at_soil_sample waypoint2)
    (available rover0) (available rover1)
    (calibration_target camera0 objective0) (calibration_target camera1 objective0)
    (calibration_target camera2 objective1) (calibration_target camera3 objective2)
    (can_traverse rover0 waypoint0 waypoint2) (can_traverse rover0 waypoint2 waypoint0)
    (can_traverse rover1 waypoint0 waypoint1) (can_traverse rover1 waypoint0 waypoint2)
    (can_traverse rover1 waypoint1 waypoint0) (can_traverse rover1 waypoint1 waypoint2)
    (can_traverse rover1 waypoint2 waypoint0) (can_traverse rover1 waypoint2 waypoint1)
    (channel_free general)
    (empty rover0store) (empty rover1store)
    (equipped_for_imaging rover0) (equipped_for_imaging rover1)
    (equipped_for_rock_analysis rover0) (equipped_for_rock_analysis rover1)
    (equipped_for_soil_analysis rover0) (equipped_for_soil_analysis rover1)
    (on_board camera0 rover0) (on_board camera1 rover1) (on_board camera2 rover1)
    (on_board camera3 rover1)
    (store_of rover0store rover0) (store_of rover1store rover1)
    (supports camera0 colour) (supports camera1 colour) (supports camera2 high_res)
    (supports camera2 low_res) (supports camera3 colour) (supports camera3 high_res)
    (supports camera3 low_res)
    (visible waypoint0 waypoint1) (visible waypoint0 waypoint2) (visible waypoint1 waypoint0)
    (visible waypoint1 waypoint2) (visible waypoint2 waypoint0) (visible waypoint2 waypoint1)
    (visible_from objective0 waypoint0) (visible_from objective0 waypoint2)
    (visible_from objective1 waypoint2) (visible_from objective2 waypoint1))
  (:goal (and
    (communicated_image_data objective2 low_res) (communicated_image_data objective0 high_res)
    (communicated_image_data objective0 low_res) (communicated_image_data objective0 colour)
    (communicated_image_data objective1 colour) (communicated_image_data objective1 low_res)
    (communicated_image_data objective2 high_res))))
