; Planetary rovers gather soil samples, rock samples and images, and radio the data to a lander.
; Origin: Maria Fox and Derek Long, International Planning Competition 2002 (STRIPS version).

(define (domain rover)
  (:requirements :strips :typing)
  (:types rover waypoint store camera mode lander objective)

  (:predicates
    ; The terrain and the lander
    (visible ?from - waypoint ?to - waypoint)
    (visible_from ?objective - objective ?waypoint - waypoint)
    (at_soil_sample ?waypoint - waypoint)
    (at_rock_sample ?waypoint - waypoint)
    (at_lander ?lander - lander ?waypoint - waypoint)
    (channel_free ?lander - lander)
    ; The rovers
    (at ?rover - rover ?waypoint - waypoint)
    (available ?rover - rover)
    (can_traverse ?rover - rover ?from - waypoint ?to - waypoint)
    (equipped_for_soil_analysis ?rover - rover)
    (equipped_for_rock_analysis ?rover - rover)
    (equipped_for_imaging ?rover - rover)
    ; Their stores and cameras
    (store_of ?store - store ?rover - rover)
    (empty ?store - store)
    (full ?store - store)
    (on_board ?camera - camera ?rover - rover)
    (supports ?camera - camera ?mode - mode)
    (calibration_target ?camera - camera ?objective - objective)
    (calibrated ?camera - camera ?rover - rover)
    ; Data that a rover holds
    (have_soil_analysis ?rover - rover ?site - waypoint)
    (have_rock_analysis ?rover - rover ?site - waypoint)
    (have_image ?rover - rover ?objective - objective ?mode - mode)
    ; Data that a lander has received
    (communicated_soil_data ?site - waypoint)
    (communicated_rock_data ?site - waypoint)
    (communicated_image_data ?objective - objective ?mode - mode))

  (:action navigate
    :parameters (?rover - rover ?from - waypoint ?to - waypoint)
    :precondition (and
      (can_traverse ?rover ?from ?to) (visible ?from ?to)
      (available ?rover) (at ?rover ?from))
    :effect (and (at ?rover ?to) (not (at ?rover ?from))))

  (:action sample_soil
    :parameters (?rover - rover ?store - store ?site - waypoint)
    :precondition (and
      (equipped_for_soil_analysis ?rover)
      (store_of ?store ?rover) (empty ?store)
      (at ?rover ?site) (at_soil_sample ?site))
    :effect (and
      (have_soil_analysis ?rover ?site) (not (at_soil_sample ?site))
      (full ?store) (not (empty ?store))))

  (:action sample_rock
    :parameters (?rover - rover ?store - store ?site - waypoint)
    :precondition (and
      (equipped_for_rock_analysis ?rover)
      (store_of ?store ?rover) (empty ?store)
      (at ?rover ?site) (at_rock_sample ?site))
    :effect (and
      (have_rock_analysis ?rover ?site) (not (at_rock_sample ?site))
      (full ?store) (not (empty ?store))))

  (:action drop
    :parameters (?rover - rover ?store - store)
    :precondition (and (store_of ?store ?rover) (full ?store))
    :effect (and (empty ?store) (not (full ?store))))

  (:action calibrate
    :parameters (?rover - rover ?camera - camera ?target - objective ?here - waypoint)
    :precondition (and
      (equipped_for_imaging ?rover)
      (on_board ?camera ?rover) (calibration_target ?camera ?target)
      (at ?rover ?here) (visible_from ?target ?here))
    :effect (calibrated ?camera ?rover))

  (:action take_image
    :parameters (?rover - rover ?here - waypoint ?objective - objective
                 ?camera - camera ?mode - mode)
    :precondition (and
      (equipped_for_imaging ?rover)
      (on_board ?camera ?rover) (supports ?camera ?mode) (calibrated ?camera ?rover)
      (at ?rover ?here) (visible_from ?objective ?here))
    :effect (and (have_image ?rover ?objective ?mode) (not (calibrated ?camera ?rover))))

  ; A transmission takes the rover and the channel, and gives both back within the same step.
  (:action communicate_soil_data
    :parameters (?rover - rover ?lander - lander ?site - waypoint
                 ?here - waypoint ?base - waypoint)
    :precondition (and
      (have_soil_analysis ?rover ?site)
      (at ?rover ?here) (at_lander ?lander ?base) (visible ?here ?base)
      (available ?rover) (channel_free ?lander))
    :effect (and
      (communicated_soil_data ?site)
      (not (available ?rover)) (available ?rover)
      (not (channel_free ?lander)) (channel_free ?lander)))

  (:action communicate_rock_data
    :parameters (?rover - rover ?lander - lander ?site - waypoint
                 ?here - waypoint ?base - waypoint)
    :precondition (and
      (have_rock_analysis ?rover ?site)
      (at ?rover ?here) (at_lander ?lander ?base) (visible ?here ?base)
      (available ?rover) (channel_free ?lander))
    :effect (and
      (communicated_rock_data ?site)
      (not (available ?rover)) (available ?rover)
      (not (channel_free ?lander)) (channel_free ?lander)))

  (:action communicate_image_data
    :parameters (?rover - rover ?lander - lander ?objective - objective ?mode - mode
                 ?here - waypoint ?base - waypoint)
    :precondition (and
      (have_image ?rover ?objective ?mode)
      (at ?rover ?here) (at_lander ?lander ?base) (visible ?here ?base)
      (available ?rover) (channel_free ?lander))
    :effect (and
      (communicated_image_data ?objective ?mode)
      (not (available ?rover)) (available ?rover)
      (not (channel_free ?lander)) (channel_free ?lander))))
