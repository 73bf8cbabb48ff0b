(define (problem debug-4)
  (:domain satellite)
  (:objects
    instrument0 instrument1 - instrument
    planet3 star0 star1 star2 star4 - direction
    satellite0 - satellite
    spectrograph2 thermograph0 thermograph1 - mode)
  (:init
    (calibration_target instrument0 star0) (calibration_target instrument1 star0)
    (calibration_target instrument1 star1)
    (on_board instrument0 satellite0) (on_board instrument1 satellite0)
    (pointing satellite0 planet3)
    (power_avail satellite0)
    (supports instrument0 spectrograph2) (supports instrument0 thermograph1)
    (supports instrument1 spectrograph2) (supports instrument1 thermograph0))
  (:goal (and
    (have_image star4 thermograph0) (have_image star4 thermograph1)
    (have_image star4 spectrograph2) (have_image planet3 thermograph0)
    (have_image star2 spectrograph2) (pointing satellite0 star0))))
