(define (problem eval-07)
  (:domain satellite)
  (:objects
    groundstation1 groundstation2 phenomenon5 planet3 planet4 star0 - direction
    infrared1 thermograph0 - mode
    instrument0 instrument1 instrument2 instrument3 instrument4 instrument5 - instrument
    satellite0 satellite1 - satellite)
  (:init
    (calibration_target instrument0 groundstation1)
    (calibration_target instrument0 groundstation2) (calibration_target instrument0 star0)
    (calibration_target instrument1 groundstation1)
    (calibration_target instrument2 groundstation1)
    (calibration_target instrument2 groundstation2) (calibration_target instrument2 star0)
    (calibration_target instrument3 groundstation2) (calibration_target instrument3 star0)
    (calibration_target instrument4 groundstation1)
    (calibration_target instrument4 groundstation2) (calibration_target instrument4 star0)
    (calibration_target instrument5 groundstation1)
    (calibration_target instrument5 groundstation2) (calibration_target instrument5 star0)
    (on_board instrument0 satellite0) (on_board instrument1 satellite0)
    (on_board instrument2 satellite0) (on_board instrument3 satellite1)
    (on_board instrument4 satellite1) (on_board instrument5 satellite1)
    (pointing satellite0 groundstation1) (pointing satellite1 groundstation2)
    (power_avail satellite0) (power_avail satellite1)
    (supports instrument0 infrared1) (supports instrument0 thermograph0)
    (supports instrument1 infrared1) (supports instrument1 thermograph0)
    (supports instrument2 thermograph0) (supports instrument3 infrared1)
    (supports instrument4 infrared1) (supports instrument4 thermograph0)
    (supports instrument5 infrared1) (supports instrument5 thermograph0))
  (:goal (and
    (have_image planet3 thermograph0) (have_image planet4 infrared1)
    (have_image planet4 thermograph0) (have_image phenomenon5 thermograph0)
    (pointing satellite0 phenomenon5))))
