(define (problem eval-25)
  (:domain satellite)
  (:objects
    groundstation1 phenomenon2 phenomenon3 planet4 star0 - direction
    image3 infrared2 spectrograph1 thermograph0 - mode
    instrument0 instrument1 - instrument
    satellite0 - satellite)
  (:init
    (calibration_target instrument0 groundstation1) (calibration_target instrument0 star0)
    (calibration_target instrument1 groundstation1) (calibration_target instrument1 star0)
    (on_board instrument0 satellite0) (on_board instrument1 satellite0)
    (pointing satellite0 phenomenon2)
    (power_avail satellite0)
    (supports instrument0 image3) (supports instrument0 infrared2)
    (supports instrument0 spectrograph1) (supports instrument0 thermograph0)
    (supports instrument1 image3) (supports instrument1 infrared2))
  (:goal (and
    (have_image planet4 infrared2) (have_image planet4 image3) (have_image planet4 thermograph0)
    (have_image phenomenon2 image3) (have_image phenomenon2 infrared2)
    (have_image phenomenon2 thermograph0) (have_image phenomenon2 spectrograph1)
    (pointing satellite0 phenomenon2))))
