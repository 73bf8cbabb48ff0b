(define (problem eval-16)
  (:domain rover)
  (:objects
    colour high_res low_res - mode
    general - lander
    objective0 objective1 objective2 - objective
    rover0 - rover
    rover0store - store
    waypoint0 waypoint1 waypoint2 waypoint3 waypoint4 waypoint5 - waypoint)
  (:init
    (at rover0 waypoint2)
    (at_lander general waypoint2)
    (at_rock_sample waypoint1) (at_rock_sample waypoint2) (at_rock_sample waypoint3)
    (at_rock_sample waypoint4) (at_rock_sample waypoint5)
    (at_soil_sample waypoint1) (at_soil_sample waypoint3) (at_soil_sample waypoint4)
    (at_soil_sample waypoint5)
    (available rover0)
    (can_traverse rover0 waypoint0 waypoint2) (can_traverse rover0 waypoint1 waypoint3)
    (can_traverse rover0 waypoint2 waypoint0) (can_traverse rover0 waypoint2 waypoint3)
    (can_traverse rover0 waypoint2 waypoint4) (can_traverse rover0 waypoint3 waypoint1)
    (can_traverse rover0 waypoint3 waypoint2) (can_traverse rover0 waypoint3 waypoint5)
    (can_traverse rover0 waypoint4 waypoint2) (can_traverse rover0 waypoint5 waypoint3)
    (channel_free general)
    (empty rover0store)
    (equipped_for_soil_analysis rover0)
    (store_of rover0store rover0)
    (visible waypoint0 waypoint2) (visible waypoint0 waypoint5) (visible waypoint1 waypoint3)
    (visible waypoint1 waypoint4) (visible waypoint2 waypoint0) (visible waypoint2 waypoint3)
    (visible waypoint2 waypoint4) (visible waypoint3 waypoint1) (visible waypoint3 waypoint2)
    (visible waypoint3 waypoint4) (visible waypoint3 waypoint5) (visible waypoint4 waypoint1)
    (visible waypoint4 waypoint2) (visible waypoint4 waypoint3) (visible waypoint5 waypoint0)
    (visible waypoint5 waypoint3)
    (visible_from objective0 waypoint0) (visible_from objective0 waypoint2)
    (visible_from objective0 waypoint3) (visible_from objective1 waypoint0)
    (visible_from objective1 waypoint1) (visible_from objective1 waypoint3)
    (visible_from objective1 waypoint4) (visible_from objective2 waypoint0)
    (visible_from objective2 waypoint1) (visible_from objective2 waypoint2)
    (visible_from objective2 waypoint3) (visible_from objective2 waypoint4)
    (visible_from objective2 waypoint5))
  (:goal (and
    (communicated_soil_data waypoint4) (communicated_soil_data waypoint1)
    (communicated_soil_data waypoint3) (communicated_soil_data waypoint5))))
