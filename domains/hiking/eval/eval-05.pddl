(define (problem eval-05)
  (:domain hiking)
  (:objects r0_c0 r0_c1 r0_c2 - loc)
  (:init
    (adjacent r0_c0 r0_c1) (adjacent r0_c1 r0_c0) (adjacent r0_c1 r0_c2) (adjacent r0_c2 r0_c1)
    (at r0_c1)
    (iswater r0_c0)
    (ontrail r0_c1 r0_c2))
  (:goal (at r0_c2)))
