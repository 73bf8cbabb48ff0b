(define (problem debug-3)
  (:domain rover)
  (:objects
    camera0 camera1 - camera
    colour high_res low_res - mode
    general - lander
    objective0 - objective
    rover0 rover1 rover2 - rover
    rover0store rover1store rover2store - store
    waypoint0 waypoint1 waypoint2 waypoint3 - waypoint)
  (:init
    (at rover0 waypoint3) (at rover1 waypoint1) (at rover2 waypoint2)
    (at_lander general waypoint0)
    (at_rock_sample waypoint0) (at_rock_sample waypoint2) (at_rock_sample waypoint3)
    (at_soil_sample waypoint0) (at_soil_sample waypoint1) (at_soil_sample waypoint3)
    (available rover0) (available rover1) (available rover2)
    (calibration_target camera0 objective0) (calibration_target camera1 objective0)
    (can_traverse rover0 waypoint1 waypoint3) (can_traverse rover0 waypoint3 waypoint1)
    (can_traverse rover1 waypoint0 waypoint2) (can_traverse rover1 waypoint1 waypoint2)
    (can_traverse rover1 waypoint1 waypoint3) (can_traverse rover1 waypoint2 waypoint0)
    (can_traverse rover1 waypoint2 waypoint1) (can_traverse rover1 waypoint3 waypoint1)
    (can_traverse rover2 waypoint0 waypoint2) (can_traverse rover2 waypoint2 waypoint0)
    (channel_free general)
    (empty rover0store) (empty rover1store) (empty rover2store)
    (equipped_for_imaging rover0)
    (equipped_for_rock_analysis rover2)
    (equipped_for_soil_analysis rover0) (equipped_for_soil_analysis rover1)
    (on_board camera0 rover0) (on_board camera1 rover0)
    (store_of rover0store rover0) (store_of rover1store rover1) (store_of rover2store rover2)
    (supports camera0 high_res) (supports camera1 high_res) (supports camera1 low_res)
    (visible waypoint0 waypoint1) (visible waypoint0 waypoint2) (visible waypoint0 waypoint3)
    (visible waypoint1 waypoint0) (visible waypoint1 waypoint2) (visible waypoint1 waypoint3)
    (visible waypoint2 waypoint0) (visible waypoint2 waypoint1) (visible waypoint2 waypoint3)
    (visible waypoint3 waypoint0) (visible waypoint3 waypoint1) (visible waypoint3 waypoint2)
    (visible_from objective0 waypoint0) (visible_from objective0 waypoint3))
  (:goal (and
    (communicated_soil_data waypoint0) (communicated_rock_data waypoint2)
    (communicated_soil_data waypoint1) (communicated_image_data objective0 high_res)
    (communicated_rock_data waypoint0))))
