(define (problem eval-02)
  (:domain rover)
  (:objects
    colour high_res low_res - mode
    general - lander
    objective0 - objective
    rover0 - rover
    rover0store - store
    waypoint0 waypoint1 - waypoint)
  (:init
    (at rover0 waypoint0)
    (at_lander general waypoint1)
    (at_rock_sample waypoint1)
    (at_soil_sample waypoint0) (at_soil_sample waypoint1)
    (available rover0)
    (can_traverse rover0 waypoint0 waypoint1) (can_traverse rover0 waypoint1 waypoint0)
    (channel_free general)
    (empty rover0store)
    (equipped_for_rock_analysis rover0)
    (store_of rover0store rover0)
    (visible waypoint0 waypoint1) (visible waypoint1 waypoint0)
    (visible_from objective0 waypoint0))
  (:goal (communicated_rock_data waypoint1)))
