(define (problem eval-19)
  (:domain satellite)
  (:objects
    groundstation0 groundstation5 phenomenon8 phenomenon9 phenomenon10 phenomenon11 star1 star2
    star3 star4 star6 star7 - direction
    image3 infrared0 infrared1 infrared2 thermograph4 thermograph5 - mode
    instrument0 instrument1 - instrument
    satellite0 - satellite)
  (:init
    (calibration_target instrument0 groundstation5) (calibration_target instrument0 star3)
    (calibration_target instrument1 star2) (calibration_target instrument1 star3)
    (on_board instrument0 satellite0) (on_board instrument1 satellite0)
    (pointing satellite0 groundstation5)
    (power_avail satellite0)
    (supports instrument0 image3) (supports instrument0 infrared0)
    (supports instrument0 infrared1) (supports instrument0 thermograph4)
    (supports instrument1 infrared0) (supports instrument1 infrared2)
    (supports instrument1 thermograph5))
  (:goal (and
    (have_image phenomenon9 thermograph4) (have_image phenomenon9 infrared0)
    (have_image star7 infrared2) (have_image star7 infrared0) (have_image phenomenon8 infrared2)
    (have_image phenomenon8 infrared1) (have_image phenomenon8 infrared0)
    (have_image phenomenon11 infrared2) (have_image star6 thermograph5)
    (have_image star6 infrared1) (have_image star6 infrared2) (have_image phenomenon10 image3))))
