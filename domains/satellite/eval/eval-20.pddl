(define (problem eval-20)
  (:domain satellite)
  (:objects
    groundstation1 groundstation2 groundstation4 groundstation5 phenomenon8 planet9 planet10
    star0 star3 star6 star7 - direction
    instrument0 instrument1 instrument2 instrument3 instrument4 instrument5 instrument6
    instrument7 instrument8 instrument9 - instrument
    satellite0 satellite1 satellite2 satellite3 satellite4 satellite5 satellite6 satellite7
    - satellite
    thermograph0 - mode)
  (:init
    (calibration_target instrument0 star3) (calibration_target instrument0 star6)
    (calibration_target instrument1 groundstation2)
    (calibration_target instrument1 groundstation5) (calibration_target instrument1 star0)
    (calibration_target instrument2 star0) (calibration_target instrument3 groundstation1)
    (calibration_target instrument3 star6) (calibration_target instrument4 groundstation1)
    (calibration_target instrument5 groundstation4) (calibration_target instrument5 star6)
    (calibration_target instrument6 groundstation4) (calibration_target instrument6 star0)
    (calibration_target instrument7 groundstation2)
    (calibration_target instrument8 groundstation2)
    (calibration_target instrument8 groundstation4)
    (calibration_target instrument8 groundstation5) (calibration_target instrument8 star3)
    (calibration_target instrument9 groundstation1) (calibration_target instrument9 star0)
    (on_board instrument0 satellite0) (on_board instrument1 satellite0)
    (on_board instrument2 satellite1) (on_board instrument3 satellite2)
    (on_board instrument4 satellite3) (on_board instrument5 satellite4)
    (on_board instrument6 satellite5) (on_board instrument7 satellite6)
    (on_board instrument8 satellite6) (on_board instrument9 satellite7)
    (pointing satellite0 planet9) (pointing satellite1 star3) (pointing satellite2 star0)
    (pointing satellite3 star7) (pointing satellite4 planet9) (pointing satellite5 phenomenon8)
    (pointing satellite6 groundstation4) (pointing satellite7 star6)
    (power_avail satellite0) (power_avail satellite1) (power_avail satellite2)
    (power_avail satellite3) (power_avail satellite4) (power_avail satellite5)
    (power_avail satellite6) (power_avail satellite7)
    (supports instrument0 thermograph0) (supports instrument1 thermograph0)
    (supports instrument2 thermograph0) (supports instrument3 thermograph0)
    (supports instrument4 thermograph0) (supports instrument5 thermograph0)
    (supports instrument6 thermograph0) (supports instrument7 thermograph0)
    (supports instrument8 thermograph0) (supports instrument9 thermograph0))
  (:goal (and
    (have_image phenomenon8 thermograph0) (have_image planet9 thermograph0)
    (have_image groundstation5 thermograph0) (have_image planet10 thermograph0)
    (have_image groundstation1 thermograph0) (have_image groundstation4 thermograph0)
    (have_image star3 thermograph0) (pointing satellite3 planet9) (pointing satellite4 star0)
    (pointing satellite5 planet10))))
