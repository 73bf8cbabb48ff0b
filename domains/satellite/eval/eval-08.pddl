(define (problem eval-08)
  (:domain satellite)
  (:objects
    groundstation1 planet2 star0 star3 - direction
    instrument0 instrument1 instrument2 instrument3 instrument4 instrument5 instrument6
    instrument7 instrument8 instrument9 - instrument
    satellite0 satellite1 satellite2 satellite3 - satellite
    thermograph0 - mode)
  (:init
    (calibration_target instrument0 groundstation1) (calibration_target instrument0 star0)
    (calibration_target instrument1 star0) (calibration_target instrument2 star0)
    (calibration_target instrument3 groundstation1)
    (calibration_target instrument4 groundstation1) (calibration_target instrument4 star0)
    (calibration_target instrument5 groundstation1) (calibration_target instrument5 star0)
    (calibration_target instrument6 groundstation1) (calibration_target instrument6 star0)
    (calibration_target instrument7 groundstation1) (calibration_target instrument7 star0)
    (calibration_target instrument8 groundstation1) (calibration_target instrument8 star0)
    (calibration_target instrument9 groundstation1)
    (on_board instrument0 satellite0) (on_board instrument1 satellite0)
    (on_board instrument2 satellite0) (on_board instrument3 satellite1)
    (on_board instrument4 satellite1) (on_board instrument5 satellite1)
    (on_board instrument6 satellite2) (on_board instrument7 satellite2)
    (on_board instrument8 satellite3) (on_board instrument9 satellite3)
    (pointing satellite0 star0) (pointing satellite1 groundstation1)
    (pointing satellite2 planet2) (pointing satellite3 groundstation1)
    (power_avail satellite0) (power_avail satellite1) (power_avail satellite2)
    (power_avail satellite3)
    (supports instrument0 thermograph0) (supports instrument1 thermograph0)
    (supports instrument2 thermograph0) (supports instrument3 thermograph0)
    (supports instrument4 thermograph0) (supports instrument5 thermograph0)
    (supports instrument6 thermograph0) (supports instrument7 thermograph0)
    (supports instrument8 thermograph0) (supports instrument9 thermograph0))
  (:goal (and
    (have_image star0 thermograph0) (have_image star3 thermograph0)
    (have_image groundstation1 thermograph0) (have_image planet2 thermograph0)
    (pointing satellite0 star0) (pointing satellite1 planet2) (pointing satellite3 star3))))
