(define (problem eval-13)
  (:domain satellite)
  (:objects
    groundstation1 phenomenon6 planet5 star0 star2 star3 star4 star7 - direction
    image1 image2 thermograph0 - mode
    instrument0 instrument1 instrument2 instrument3 instrument4 instrument5 instrument6
    instrument7 - instrument
    satellite0 satellite1 satellite2 - satellite)
  (:init
    (calibration_target instrument0 star0) (calibration_target instrument1 groundstation1)
    (calibration_target instrument1 star0) (calibration_target instrument1 star2)
    (calibration_target instrument2 star0) (calibration_target instrument2 star2)
    (calibration_target instrument3 star0) (calibration_target instrument3 star2)
    (calibration_target instrument4 star0) (calibration_target instrument5 groundstation1)
    (calibration_target instrument6 groundstation1)
    (calibration_target instrument7 groundstation1) (calibration_target instrument7 star2)
    (on_board instrument0 satellite0) (on_board instrument1 satellite0)
    (on_board instrument2 satellite1) (on_board instrument3 satellite1)
    (on_board instrument4 satellite1) (on_board instrument5 satellite1)
    (on_board instrument6 satellite1) (on_board instrument7 satellite2)
    (pointing satellite0 star4) (pointing satellite1 planet5) (pointing satellite2 planet5)
    (power_avail satellite0) (power_avail satellite1) (power_avail satellite2)
    (supports instrument0 image1) (supports instrument0 image2) (supports instrument1 image1)
    (supports instrument1 thermograph0) (supports instrument2 thermograph0)
    (supports instrument3 image1) (supports instrument4 image1) (supports instrument4 image2)
    (supports instrument4 thermograph0) (supports instrument5 image2)
    (supports instrument6 image2) (supports instrument6 thermograph0)
    (supports instrument7 image1) (supports instrument7 thermograph0))
  (:goal (and
    (have_image planet5 image2) (have_image phenomenon6 thermograph0) (have_image star7 image1)
    (have_image star3 image1) (pointing satellite1 star3))))
