(define (problem debug-6)
  (:domain satellite)
  (:objects
    groundstation0 phenomenon2 planet4 star1 star3 - direction
    image2 infrared1 infrared3 spectrograph0 - mode
    instrument0 instrument1 instrument2 - instrument
    satellite0 satellite1 - satellite)
  (:init
    (calibration_target instrument0 star1) (calibration_target instrument1 groundstation0)
    (calibration_target instrument1 star1) (calibration_target instrument2 groundstation0)
    (calibration_target instrument2 star1)
    (on_board instrument0 satellite0) (on_board instrument1 satellite0)
    (on_board instrument2 satellite1)
    (pointing satellite0 planet4) (pointing satellite1 planet4)
    (power_avail satellite0) (power_avail satellite1)
    (supports instrument0 image2) (supports instrument0 infrared1)
    (supports instrument1 infrared3) (supports instrument2 image2)
    (supports instrument2 infrared3) (supports instrument2 spectrograph0))
  (:goal (and
    (have_image star3 infrared1) (have_image phenomenon2 spectrograph0)
    (pointing satellite0 star1))))
