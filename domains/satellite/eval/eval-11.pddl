(define (problem eval-11)
  (:domain satellite)
  (:objects
    groundstation0 groundstation1 groundstation2 groundstation3 phenomenon5 planet4 planet7
    star6 - direction
    image1 infrared0 - mode
    instrument0 instrument1 instrument2 - instrument
    satellite0 - satellite)
  (:init
    (calibration_target instrument0 groundstation0)
    (calibration_target instrument0 groundstation1)
    (calibration_target instrument0 groundstation2)
    (calibration_target instrument0 groundstation3)
    (calibration_target instrument1 groundstation0)
    (calibration_target instrument1 groundstation2)
    (calibration_target instrument2 groundstation0)
    (calibration_target instrument2 groundstation2)
    (calibration_target instrument2 groundstation3)
    (on_board instrument0 satellite0) (on_board instrument1 satellite0)
    (on_board instrument2 satellite0)
    (pointing satellite0 groundstation0)
    (power_avail satellite0)
    (supports instrument0 image1) (supports instrument0 infrared0) (supports instrument1 image1)
    (supports instrument1 infrared0) (supports instrument2 image1))
  (:goal (and (have_image star6 image1) (have_image planet4 image1))))
