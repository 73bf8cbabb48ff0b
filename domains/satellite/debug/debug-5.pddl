(define (problem debug-5)
  (:domain satellite)
  (:objects
    groundstation0 groundstation1 phenomenon2 - direction
    image1 spectrograph0 - mode
    instrument0 instrument1 - instrument
    satellite0 - satellite)
  (:init
    (calibration_target instrument0 groundstation0)
    (calibration_target instrument0 groundstation1)
    (calibration_target instrument1 groundstation1)
    (on_board instrument0 satellite0) (on_board instrument1 satellite0)
    (pointing satellite0 groundstation0)
    (power_avail satellite0)
    (supports instrument0 image1) (supports instrument1 spectrograph0))
  (:goal (and
    (have_image phenomenon2 spectrograph0) (have_image phenomenon2 image1)
    (have_image groundstation1 image1) (have_image groundstation1 spectrograph0))))
