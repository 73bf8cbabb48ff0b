(define (problem eval-16)
  (:domain satellite)
  (:objects
    groundstation0 groundstation1 groundstation2 phenomenon4 phenomenon5 planet6 planet7 star3
    - direction
    infrared0 thermograph1 thermograph2 - mode
    instrument0 instrument1 - instrument
    satellite0 - satellite)
  (:init
    (calibration_target instrument0 groundstation0)
    (calibration_target instrument0 groundstation1)
    (calibration_target instrument0 groundstation2)
    (calibration_target instrument1 groundstation0)
    (on_board instrument0 satellite0) (on_board instrument1 satellite0)
    (pointing satellite0 phenomenon4)
    (power_avail satellite0)
    (supports instrument0 infrared0) (supports instrument0 thermograph1)
    (supports instrument0 thermograph2) (supports instrument1 infrared0)
    (supports instrument1 thermograph1) (supports instrument1 thermograph2))
  (:goal (and
    (have_image groundstation0 thermograph2) (have_image groundstation0 infrared0)
    (have_image groundstation0 thermograph1) (have_image planet7 thermograph2)
    (have_image planet7 thermograph1) (have_image planet7 infrared0)
    (have_image star3 thermograph1) (have_image star3 thermograph2) (have_image star3 infrared0)
    (have_image phenomenon4 thermograph1) (have_image phenomenon4 infrared0)
    (have_image phenomenon4 thermograph2) (have_image groundstation1 thermograph2)
    (have_image groundstation2 thermograph1) (have_image groundstation2 thermograph2)
    (have_image groundstation2 infrared0) (have_image phenomenon5 thermograph1)
    (have_image phenomenon5 thermograph2) (have_image phenomenon5 infrared0)
    (have_image planet6 thermograph1) (have_image planet6 thermograph2)
    (pointing satellite0 phenomenon5))))
