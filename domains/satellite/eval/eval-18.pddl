(define (problem eval-18)
  (:domain satellite)
  (:objects
    groundstation1 groundstation2 groundstation4 phenomenon7 planet6 star0 star3 star5 star8
    - direction
    image0 infrared1 spectrograph2 spectrograph3 spectrograph4 - mode
    instrument0 instrument1 instrument2 instrument3 instrument4 instrument5 instrument6
    instrument7 - instrument
    satellite0 satellite1 satellite2 - satellite)
  (:init
    (calibration_target instrument0 groundstation1)
    (calibration_target instrument0 groundstation4)
    (calibration_target instrument1 groundstation4)
    (calibration_target instrument2 groundstation1) (calibration_target instrument2 star0)
    (calibration_target instrument2 star3) (calibration_target instrument3 star3)
    (calibration_target instrument3 star5) (calibration_target instrument4 groundstation2)
    (calibration_target instrument5 groundstation1)
    (calibration_target instrument5 groundstation2)
    (calibration_target instrument5 groundstation4) (calibration_target instrument5 star3)
    (calibration_target instrument6 groundstation4)
    (calibration_target instrument7 groundstation2)
    (calibration_target instrument7 groundstation4) (calibration_target instrument7 star0)
    (calibration_target instrument7 star5)
    (on_board instrument0 satellite0) (on_board instrument1 satellite0)
    (on_board instrument2 satellite0) (on_board instrument3 satellite1)
    (on_board instrument4 satellite1) (on_board instrument5 satellite1)
    (on_board instrument6 satellite1) (on_board instrument7 satellite2)
    (pointing satellite0 star0) (pointing satellite1 star0) (pointing satellite2 groundstation2)
    (power_avail satellite0) (power_avail satellite1) (power_avail satellite2)
    (supports instrument0 image0) (supports instrument0 spectrograph2)
    (supports instrument0 spectrograph3) (supports instrument1 spectrograph2)
    (supports instrument2 image0) (supports instrument2 spectrograph3)
    (supports instrument2 spectrograph4) (supports instrument3 image0)
    (supports instrument3 infrared1) (supports instrument3 spectrograph4)
    (supports instrument4 spectrograph2) (supports instrument4 spectrograph4)
    (supports instrument5 image0) (supports instrument5 spectrograph3)
    (supports instrument6 spectrograph2) (supports instrument7 infrared1)
    (supports instrument7 spectrograph3))
  (:goal (and
    (have_image star8 infrared1) (have_image star8 spectrograph3) (have_image star8 image0)
    (have_image star8 spectrograph4) (have_image planet6 spectrograph3)
    (have_image planet6 infrared1) (have_image planet6 spectrograph4)
    (have_image planet6 image0) (have_image planet6 spectrograph2) (pointing satellite0 star8)
    (pointing satellite1 star5))))
