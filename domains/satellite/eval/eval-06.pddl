(define (problem eval-06)
  (:domain satellite)
  (:objects
    infrared1 thermograph0 - mode
    instrument0 instrument1 - instrument
    phenomenon1 phenomenon2 star0 - direction
    satellite0 satellite1 - satellite)
  (:init
    (calibration_target instrument0 star0) (calibration_target instrument1 star0)
    (on_board instrument0 satellite0) (on_board instrument1 satellite1)
    (pointing satellite0 phenomenon2) (pointing satellite1 phenomenon2)
    (power_avail satellite0) (power_avail satellite1)
    (supports instrument0 infrared1) (supports instrument0 thermograph0)
    (supports instrument1 thermograph0))
  (:goal (have_image phenomenon2 infrared1)))
