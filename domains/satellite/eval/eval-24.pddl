(define (problem eval-24)
  (:domain satellite)
  (:objects
    image1 thermograph0 - mode
    instrument0 instrument1 instrument2 instrument3 instrument4 - instrument
    planet4 star0 star1 star2 star3 star5 - direction
    satellite0 satellite1 - satellite)
  (:init
    (calibration_target instrument0 star0) (calibration_target instrument1 star0)
    (calibration_target instrument2 star0) (calibration_target instrument3 star0)
    (calibration_target instrument4 star0)
    (on_board instrument0 satellite0) (on_board instrument1 satellite0)
    (on_board instrument2 satellite1) (on_board instrument3 satellite1)
    (on_board instrument4 satellite1)
    (pointing satellite0 star3) (pointing satellite1 star1)
    (power_avail satellite0) (power_avail satellite1)
    (supports instrument0 thermograph0) (supports instrument1 image1)
    (supports instrument2 thermograph0) (supports instrument3 image1)
    (supports instrument3 thermograph0) (supports instrument4 thermograph0))
  (:goal (and
    (have_image star5 thermograph0) (have_image star5 image1) (have_image star1 thermograph0)
    (have_image star1 image1) (have_image star3 image1) (pointing satellite1 star5))))
