(define (problem eval-12)
  (:domain satellite)
  (:objects
    image1 image2 infrared3 spectrograph0 spectrograph4 - mode
    instrument0 instrument1 instrument2 instrument3 instrument4 instrument5 instrument6
    - instrument
    planet1 planet2 star0 star3 star4 - direction
    satellite0 satellite1 satellite2 - satellite)
  (:init
    (calibration_target instrument0 star0) (calibration_target instrument1 star0)
    (calibration_target instrument2 star0) (calibration_target instrument3 star0)
    (calibration_target instrument4 star0) (calibration_target instrument5 star0)
    (calibration_target instrument6 star0)
    (on_board instrument0 satellite0) (on_board instrument1 satellite1)
    (on_board instrument2 satellite1) (on_board instrument3 satellite1)
    (on_board instrument4 satellite2) (on_board instrument5 satellite2)
    (on_board instrument6 satellite2)
    (pointing satellite0 star3) (pointing satellite1 planet2) (pointing satellite2 star3)
    (power_avail satellite0) (power_avail satellite1) (power_avail satellite2)
    (supports instrument0 spectrograph0) (supports instrument1 infrared3)
    (supports instrument2 spectrograph4) (supports instrument3 image2)
    (supports instrument3 infrared3) (supports instrument4 spectrograph4)
    (supports instrument5 image1) (supports instrument5 infrared3) (supports instrument6 image1)
    (supports instrument6 infrared3) (supports instrument6 spectrograph0))
  (:goal (and
    (have_image planet2 infrared3) (have_image planet2 spectrograph4)
    (have_image planet2 spectrograph0) (have_image star4 spectrograph4)
    (have_image star4 image2) (have_image star4 spectrograph0) (have_image star4 image1)
    (have_image star4 infrared3) (have_image star3 spectrograph0) (have_image star3 image1)
    (have_image star3 infrared3) (pointing satellite0 star4) (pointing satellite2 star4))))
