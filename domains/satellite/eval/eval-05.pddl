(define (problem eval-05)
  (:domain satellite)
  (:objects
    groundstation0 star1 star2 - direction
    instrument0 instrument1 - instrument
    satellite0 satellite1 - satellite
    spectrograph1 thermograph0 thermograph2 - mode)
  (:init
    (calibration_target instrument0 groundstation0)
    (calibration_target instrument1 groundstation0)
    (on_board instrument0 satellite0) (on_board instrument1 satellite1)
    (pointing satellite0 groundstation0) (pointing satellite1 star1)
    (power_avail satellite0) (power_avail satellite1)
    (supports instrument0 spectrograph1) (supports instrument0 thermograph0)
    (supports instrument1 spectrograph1) (supports instrument1 thermograph2))
  (:goal (and
    (have_image star1 spectrograph1) (have_image star1 thermograph2)
    (have_image star2 thermograph2))))
