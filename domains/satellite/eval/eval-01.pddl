(define (problem eval-01)
  (:domain satellite)
  (:objects
    infrared1 thermograph0 - mode
    instrument0 instrument1 - instrument
    planet2 star0 star1 - direction
    satellite0 - satellite)
  (:init
    (calibration_target instrument0 star0) (calibration_target instrument1 star0)
    (on_board instrument0 satellite0) (on_board instrument1 satellite0)
    (pointing satellite0 star0)
    (power_avail satellite0)
    (supports instrument0 infrared1) (supports instrument0 thermograph0)
    (supports instrument1 infrared1) (supports instrument1 thermograph0))
  (:goal (and
    (have_image star0 infrared1) (have_image star0 thermograph0) (have_image star1 thermograph0)
    (have_image planet2 infrared1))))
