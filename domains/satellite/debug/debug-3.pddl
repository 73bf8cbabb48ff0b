(define (problem debug-3)
  (:domain satellite)
  (:objects
    image1 infrared0 - mode
    instrument0 instrument1 instrument2 - instrument
    phenomenon1 star0 star2 - direction
    satellite0 satellite1 satellite2 - satellite)
  (:init
    (calibration_target instrument0 star0) (calibration_target instrument1 star0)
    (calibration_target instrument2 star0)
    (on_board instrument0 satellite0) (on_board instrument1 satellite1)
    (on_board instrument2 satellite2)
    (pointing satellite0 phenomenon1) (pointing satellite1 star0) (pointing satellite2 star2)
    (power_avail satellite0) (power_avail satellite1) (power_avail satellite2)
    (supports instrument0 infrared0) (supports instrument1 image1)
    (supports instrument1 infrared0) (supports instrument2 infrared0))
  (:goal (and
    (have_image star2 image1) (have_image phenomenon1 image1) (pointing satellite1 star0))))
