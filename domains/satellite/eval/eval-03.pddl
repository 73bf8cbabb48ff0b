(define (problem eval-03)
  (:domain satellite)
  (:objects
    image1 spectrograph0 - mode
    instrument0 instrument1 instrument2 instrument3 - instrument
    planet2 star0 star1 - direction
    satellite0 satellite1 satellite2 - satellite)
  (:init
    (calibration_target instrument0 star1) (calibration_target instrument1 star0)
    (calibration_target instrument1 star1) (calibration_target instrument2 star0)
    (calibration_target instrument2 star1) (calibration_target instrument3 star0)
    (calibration_target instrument3 star1)
    (on_board instrument0 satellite0) (on_board instrument1 satellite0)
    (on_board instrument2 satellite1) (on_board instrument3 satellite2)
    (pointing satellite0 star1) (pointing satellite1 star1) (pointing satellite2 planet2)
    (power_avail satellite0) (power_avail satellite1) (power_avail satellite2)
    (supports instrument0 spectrograph0) (supports instrument1 image1)
    (supports instrument1 spectrograph0) (supports instrument2 spectrograph0)
    (supports instrument3 spectrograph0))
  (:goal (and (have_image planet2 image1) (pointing satellite2 star1))))
