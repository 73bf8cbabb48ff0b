; Satellites turn, power and calibrate their instruments to take images in given modes.
; Origin: Maria Fox and Derek Long, International Planning Competition 2002 (STRIPS version).

(define (domain satellite)
  (:requirements :strips :typing)
  (:types satellite direction instrument mode)

  (:predicates
    (on_board ?instrument - instrument ?satellite - satellite)
    (supports ?instrument - instrument ?mode - mode)
    (pointing ?satellite - satellite ?direction - direction)
    (power_avail ?satellite - satellite) ; none of its instruments is on
    (power_on ?instrument - instrument)
    (calibrated ?instrument - instrument)
    (have_image ?direction - direction ?mode - mode)
    (calibration_target ?instrument - instrument ?direction - direction))

  (:action turn_to
    :parameters (?satellite - satellite ?to - direction ?from - direction)
    :precondition (pointing ?satellite ?from)
    :effect (and (pointing ?satellite ?to) (not (pointing ?satellite ?from))))

  (:action switch_on
    :parameters (?instrument - instrument ?satellite - satellite)
    :precondition (and (on_board ?instrument ?satellite) (power_avail ?satellite))
    :effect (and
      (power_on ?instrument)
      (not (power_avail ?satellite))
      (not (calibrated ?instrument))))

  (:action switch_off
    :parameters (?instrument - instrument ?satellite - satellite)
    :precondition (and (on_board ?instrument ?satellite) (power_on ?instrument))
    :effect (and (power_avail ?satellite) (not (power_on ?instrument))))

  (:action calibrate
    :parameters (?satellite - satellite ?instrument - instrument ?target - direction)
    :precondition (and
      (on_board ?instrument ?satellite)
      (calibration_target ?instrument ?target)
      (power_on ?instrument)
      (pointing ?satellite ?target))
    :effect (calibrated ?instrument))

  (:action take_image
    :parameters (?satellite - satellite ?direction - direction
                 ?instrument - instrument ?mode - mode)
    :precondition (and
      (on_board ?instrument ?satellite)
      (supports ?instrument ?mode)
      (power_on ?instrument)
      (calibrated ?instrument)
      (pointing ?satellite ?direction))
    :effect (have_image ?direction ?mode)))
