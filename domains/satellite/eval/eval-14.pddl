(define (problem eval-14)
  (:domain satellite)
  (:objects
    groundstation0 groundstation1 planet4 planet5 planet6 star2 star3 - direction
    image5 infrared2 spectrograph0 spectrograph1 thermograph3 thermograph4 - mode
    instrument0 instrument1 instrument2 - instrument
    satellite0 satellite1 - satellite)
  (:init
    (calibration_target instrument0 groundstation0)
    (calibration_target instrument0 groundstation1) (calibration_target instrument0 star2)
    (calibration_target instrument1 groundstation0)
    (calibration_target instrument1 groundstation1) (calibration_target instrument1 star2)
    (calibration_target instrument1 star3) (calibration_target instrument2 groundstation1)
    (on_board instrument0 satellite0) (on_board instrument1 satellite0)
    (on_board instrument2 satellite1)
    (pointing satellite0 star3) (pointing satellite1 groundstation1)
    (power_avail satellite0) (power_avail satellite1)
    (supports instrument0 image5) (supports instrument0 infrared2)
    (supports instrument0 thermograph4) (supports instrument1 infrared2)
    (supports instrument1 spectrograph0) (supports instrument1 thermograph3)
    (supports instrument2 spectrograph1) (supports instrument2 thermograph3))
  (:goal (and
    (have_image planet4 thermograph4) (have_image planet4 infrared2)
    (have_image planet4 thermograph3) (have_image planet4 image5)
    (have_image planet4 spectrograph0) (have_image star2 thermograph4)
    (have_image star2 thermograph3) (have_image star2 spectrograph1)
    (have_image star2 infrared2) (have_image star2 spectrograph0)
    (have_image star3 spectrograph1) (have_image planet5 infrared2) (have_image planet5 image5)
    (have_image planet5 thermograph4) (pointing satellite0 star2))))
