(define (problem eval-25)
  (:domain rover)
  (:objects
    camera0 - camera
    colour high_res low_res - mode
    general - lander
    objective0 objective1 - objective
    rover0 rover1 - rover
    rover0store rover1store - store
    waypoint0 waypoint1 waypoint2 waypoint3 waypoint4 waypoint5 waypoint6 waypoint7 waypoint8
    - waypoint)
  (:init
    (at rover0 waypoint4) (at rover1 waypoint7)
    (at_lander general waypoint8)
    (at_rock_sample waypoint3) (at_rock_sample waypoint4) (at_rock_sample waypoint8)
    (at_soil_sample waypoint0) (at_soil_sample waypoint2) (at_soil_sample waypoint5)
    (available rover0) (available rover1)
    (calibration_target camera0 objective1)
    (can_traverse rover0 waypoint1 waypoint4) (can_traverse rover0 waypoint4 waypoint1)
    (can_traverse rover1 waypoint0 waypoint2) (can_traverse rover1 waypoint0 waypoint7)
    (can_traverse rover1 waypoint2 waypoint0) (can_traverse rover1 waypoint3 waypoint7)
    (can_traverse rover1 waypoint7 waypoint0) (can_traverse rover1 waypoint7 waypoint3)
    (can_traverse rover1 waypoint7 waypoint8) (can_traverse rover1 waypoint8 waypoint7)
    (channel_free general)
    (empty rover0store) (empty rover1store)
    (equipped_for_imaging rover0)
    (equipped_for_rock_analysis rover0) (equipped_for_rock_analysis rover1)
    (on_board camera0 rover0)
    (store_of rover0store rover0) (store_of rover1store rover1)
    (supports camera0 high_res)
    (visible waypoint0 waypoint1) (visible waypoint0 waypoint2) (visible waypoint0 waypoint3)
    (visible waypoint0 waypoint4) (visible waypoint0 waypoint6) (visible waypoint0 waypoint7)
    (visible waypoint1 waypoint0) (visible waypoint1 waypoint2) (visible waypoint1 waypoint4)
    (visible waypoint1 waypoint5) (visible waypoint1 waypoint8) (visible waypoint2 waypoint0)
    (visible waypoint2 waypoint1) (visible waypoint2 waypoint4) (visible waypoint2 waypoint6)
    (visible waypoint2 waypoint7) (visible waypoint2 waypoint8) (visible waypoint3 waypoint0)
    (visible waypoint3 waypoint7) (visible waypoint4 waypoint0) (visible waypoint4 waypoint1)
    (visible waypoint4 waypoint2) (visible waypoint5 waypoint1) (visible waypoint5 waypoint8)
    (visible waypoint6 waypoint0) (visible waypoint6 waypoint2) (visible waypoint7 waypoint0)
    (visible waypoint7 waypoint2) (visible waypoint7 waypoint3) (visible waypoint7 waypoint8)
    (visible waypoint8 waypoint1) (visible waypoint8 waypoint2) (visible waypoint8 waypoint5)
    (visible waypoint8 waypoint7)
    (visible_from objective0 waypoint6) (visible_from objective1 waypoint1)
    (visible_from objective1 waypoint2) (visible_from objective1 waypoint4)
    (visible_from objective1 waypoint5) (visible_from objective1 waypoint6)
    (visible_from objective1 waypoint7) (visible_from objective1 waypoint8))
  (:goal (communicated_image_data objective1 high_res)))
