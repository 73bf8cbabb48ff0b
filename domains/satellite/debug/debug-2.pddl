(define (problem debug-2)
  (:domain satellite)
  (:objects
    groundstation1 star0 star2 - direction
    image2 infrared1 spectrograph0 - mode
    instrument0 instrument1 instrument2 - instrument
    satellite0 satellite1 satellite2 - satellite)
  (:init
    (calibration_target instrument0 groundstation1) (calibration_target instrument0 star0)
    (calibration_target instrument1 groundstation1) (calibration_target instrument1 star0)
    (calibration_target instrument2 groundstation1) (calibration_target instrument2 star0)
    (on_board instrument0 satellite0) (on_board instrument1 satellite1)
    (on_board instrument2 satellite2)
    (pointing satellite0 groundstation1) (pointing satellite1 groundstation1)
    (pointing satellite2 star2)
    (power_avail satellite0) (power_avail satellite1) (power_avail satellite2)
    (supports instrument0 infrared1) (supports instrument0 spectrograph0)
    (supports instrument1 image2) (supports instrument2 spectrograph0))
  (:goal (and
    (have_image star2 infrared1) (have_image star2 image2) (have_image star0 image2)
    (pointing satellite2 star0))))
