(define (problem eval-09)
  (:domain rover)
  (:objects
    camera0 camera1 camera2 - camera
    colour high_res low_res - mode
    general - lander
    objective0 objective1 - objective
    rover0 rover1 rover2 - rover
    rover0store rover1store rover2store - store
    waypoint0 waypoint1 waypoint2 waypoint3 - waypoint)
  (:init
    (at rover0 waypoint0) (at rover1 waypoint1) (at rover2 waypoint0)
    (at_lander general waypoint1)
    (at_rock_sample waypoint3)
    (at_soil_sample waypoint1)
    (available rover0) (available rover1) (available rover2)
    (calibration_target camera0 objective0) (calibration_target camera1 objective0)
    (calibration_target camera2 objective0)
    (can_traverse rover0 waypoint0 waypoint1) (can_traverse rover0 waypoint0 waypoint2)
    (can_traverse rover0 waypoint1 waypoint0) (can_traverse rover0 waypoint1 waypoint3)
    (can_traverse rover0 waypoint2 waypoint0) (can_traverse rover0 waypoint3 waypoint1)
    (can_traverse rover1 waypoint0 waypoint1) (can_traverse rover1 waypoint1 waypoint0)
    (can_traverse rover1 waypoint1 waypoint2) (can_traverse rover1 waypoint2 waypoint1)
    (can_traverse rover2 waypoint0 waypoint1) (can_traverse rover2 waypoint0 waypoint2)
    (can_traverse rover2 waypoint0 waypoint3) (can_traverse rover2 waypoint1 waypoint0)
    (can_traverse rover2 waypoint1 waypoint2) (can_traverse rover2 waypoint1 waypoint3)
    (can_traverse rover2 waypoint2 waypoint0) (can_traverse rover2 waypoint2 waypoint1)
    (can_traverse rover2 waypoint2 waypoint3) (can_traverse rover2 waypoint3 waypoint0)
    (can_traverse rover2 waypoint3 waypoint1) (can_traverse rover2 waypoint3 waypoint2)
    (channel_free general)
    (empty rover0store) (empty rover1store) (empty rover2store)
    (equipped_for_imaging rover0) (equipped_for_imaging rover1) (equipped_for_imaging rover2)
    (equipped_for_rock_analysis rover0)
    (equipped_for_soil_analysis rover1) (equipped_for_soil_analysis rover2)
    (on_board camera0 rover0) (on_board camera1 rover1) (on_board camera2 rover2)
    (store_of rover0store rover0) (store_of rover1store rover1) (store_of rover2store rover2)
    (supports camera0 high_res) (supports camera1 colour) (supports camera1 high_res)
    (supports camera1 low_res) (supports camera2 high_res)
    (visible waypoint0 waypoint1) (visible waypoint0 waypoint2) (visible waypoint0 waypoint3)
    (visible waypoint1 waypoint0) (visible waypoint1 waypoint2) (visible waypoint1 waypoint3)
    (visible waypoint2 waypoint0) (visible waypoint2 waypoint1) (visible waypoint2 waypoint3)
    (visible waypoint3 waypoint0) (visible waypoint3 waypoint1) (visible waypoint3 waypoint2)
    (visible_from objective0 waypoint0) (visible_from objective0 waypoint3)
    (visible_from objective1 waypoint0) (visible_from objective1 waypoint2)
    (visible_from objective1 waypoint3))
  (:goal (and
    (communicated_image_data objective0 colour) (communicated_image_data objective0 high_res)
    (communicated_image_data objective0 low_res) (communicated_image_data objective1 high_res)
    (communicated_soil_data waypoint1) (communicated_image_data objective1 colour))))
