(define (problem eval-10)
  (:domain satellite)
  (:objects
    groundstation0 phenomenon3 star1 star2 - direction
    instrument0 instrument1 instrument2 instrument3 instrument4 instrument5 instrument6
    - instrument
    satellite0 satellite1 satellite2 satellite3 - satellite
    thermograph0 - mode)
  (:init
    (calibration_target instrument0 star1) (calibration_target instrument1 groundstation0)
    (calibration_target instrument1 star1) (calibration_target instrument2 groundstation0)
    (calibration_target instrument3 groundstation0) (calibration_target instrument3 star1)
    (calibration_target instrument4 groundstation0) (calibration_target instrument4 star1)
    (calibration_target instrument5 groundstation0) (calibration_target instrument5 star1)
    (calibration_target instrument6 groundstation0) (calibration_target instrument6 star1)
    (on_board instrument0 satellite0) (on_board instrument1 satellite0)
    (on_board instrument2 satellite0) (on_board instrument3 satellite1)
    (on_board instrument4 satellite1) (on_board instrument5 satellite2)
    (on_board instrument6 satellite3)
    (pointing satellite0 star1) (pointing satellite1 star1) (pointing satellite2 phenomenon3)
    (pointing satellite3 star2)
    (power_avail satellite0) (power_avail satellite1) (power_avail satellite2)
    (power_avail satellite3)
    (supports instrument0 thermograph0) (supports instrument1 thermograph0)
    (supports instrument2 thermograph0) (supports instrument3 thermograph0)
    (supports instrument4 thermograph0) (supports instrument5 thermograph0)
    (supports instrument6 thermograph0))
  (:goal (and
    (have_image phenomenon3 thermograph0) (have_image star2 thermograph0)
    (pointing satellite1 star1) (pointing satellite3 star2))))
