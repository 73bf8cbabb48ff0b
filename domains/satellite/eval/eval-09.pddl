(define (problem eval-09)
  (:domain satellite)
  (:objects
    groundstation1 groundstation2 phenomenon5 planet3 star0 star4 star6 - direction
    image0 image1 infrared2 - mode
    instrument0 instrument1 instrument2 - instrument
    satellite0 satellite1 - satellite)
  (:init
    (calibration_target instrument0 groundstation1)
    (calibration_target instrument0 groundstation2) (calibration_target instrument0 star0)
    (calibration_target instrument1 groundstation1)
    (calibration_target instrument1 groundstation2) (calibration_target instrument1 star0)
    (calibration_target instrument2 groundstation1)
    (on_board instrument0 satellite0) (on_board instrument1 satellite0)
    (on_board instrument2 satellite1)
    (pointing satellite0 planet3) (pointing satellite1 star4)
    (power_avail satellite0) (power_avail satellite1)
    (supports instrument0 image1) (supports instrument0 infrared2)
    (supports instrument1 infrared2) (supports instrument2 image0))
  (:goal (and
    (have_image planet3 image1) (have_image planet3 image0) (have_image star4 image0)
    (have_image star4 infrared2) (have_image star6 image1) (have_image phenomenon5 image0)
    (have_image phenomenon5 infrared2) (have_image phenomenon5 image1))))
