(define (problem debug-1)
  (:domain satellite)
  (:objects
    infrared1 infrared2 thermograph0 - mode
    instrument0 instrument1 - instrument
    phenomenon2 star0 star1 - direction
    satellite0 - satellite)
  (:init
    (calibration_target instrument0 star0) (calibration_target instrument1 star0)
    (on_board instrument0 satellite0) (on_board instrument1 satellite0)
    (pointing satellite0 star1)
    (power_avail satellite0)
    (supports instrument0 infrared1) (supports instrument0 infrared2)
    (supports instrument1 thermograph0))
  (:goal (and
    (have_image star1 infrared2) (have_image phenomenon2 thermograph0)
    (pointing satellite0 star0))))
