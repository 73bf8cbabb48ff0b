(define (problem eval-04)
  (:domain satellite)
  (:objects
    image1 spectrograph0 thermograph2 - mode
    instrument0 instrument1 - instrument
    phenomenon2 phenomenon3 star0 star1 - direction
    satellite0 satellite1 - satellite)
  (:init
    (calibration_target instrument0 star1) (calibration_target instrument1 star0)
    (on_board instrument0 satellite0) (on_board instrument1 satellite1)
    (pointing satellite0 phenomenon3) (pointing satellite1 star0)
    (power_avail satellite0) (power_avail satellite1)
    (supports instrument0 image1) (supports instrument0 spectrograph0)
    (supports instrument0 thermograph2) (supports instrument1 spectrograph0))
  (:goal (have_image phenomenon3 spectrograph0)))
