(define (problem eval-11)
  (:domain rover)
  (:objects
    camera0 - camera
    colour high_res low_res - mode
    general - lander
    objective0 objective1 - objective
    rover0 - rover
    rover0store - store
    waypoint0 waypoint1 waypoint2 waypoint3 waypoint4 - waypoint)
  (:init
    (at rover0 waypoint2)
    (at_lander general waypoint1)
    (at_rock_sample waypoint0) (at_rock_sample waypoint4)
    (at_soil_sample waypoint1) (at_soil_sample waypoint3) (at_soil_sample waypoint4)
    (available rover0)
    (calibration_target camera0 objective0)
    (can_traverse rover0 waypoint0 waypoint1) (can_traverse rover0 waypoint1 waypoint0)
    (can_traverse rover0 waypoint1 waypoint2) (can_traverse rover0 waypoint1 waypoint3)
    (can_traverse rover0 waypoint2 waypoint1) (can_traverse rover0 waypoint2 waypoint4)
    (can_traverse rover0 waypoint3 waypoint1) (can_traverse rover0 waypoint4 waypoint2)
    (channel_free general)
    (empty rover0store)
    (equipped_for_imaging rover0)
    (equipped_for_rock_analysis rover0)
    (equipped_for_soil_analysis rover0)
    (on_board camera0 rover0)
    (store_of rover0store rover0)
    (supports camera0 high_res) (supports camera0 low_res)
    (visible waypoint0 waypoint1) (visible waypoint0 waypoint2) (visible waypoint0 waypoint3)
    (visible waypoint0 waypoint4) (visible waypoint1 waypoint0) (visible waypoint1 waypoint2)
    (visible waypoint1 waypoint3) (visible waypoint1 waypoint4) (visible waypoint2 waypoint0)
    (visible waypoint2 waypoint1) (visible waypoint2 waypoint3) (visible waypoint2 waypoint4)
    (visible waypoint3 waypoint0) (visible waypoint3 waypoint1) (visible waypoint3 waypoint2)
    (visible waypoint3 waypoint4) (visible waypoint4 waypoint0) (visible waypoint4 waypoint1)
    (visible waypoint4 waypoint2) (visible waypoint4 waypoint3)
    (visible_from objective0 waypoint1) (visible_from objective0 waypoint3)
    (visible_from objective0 waypoint4) (visible_from objective1 waypoint0)
    (visible_from objective1 waypoint1) (visible_from objective1 waypoint2)
    (visible_from objective1 waypoint3) (visible_from objective1 waypoint4))
  (:goal (and
    (communicated_soil_data waypoint1) (communicated_soil_data waypoint3)
    (communicated_image_data objective1 high_res) (communicated_rock_data waypoint0)
    (communicated_rock_data waypoint4) (communicated_image_data objective1 low_res)
    (communicated_soil_data waypoint4) (communicated_image_data objective0 low_res)
    (communicated_image_data objective0 high_res))))
