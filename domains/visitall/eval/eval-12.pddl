(define (problem eval-12)
  (:domain grid-visit-all)
  (:objects
    loc-x0-y0 loc-x0-y4 loc-x1-y0 loc-x1-y2 loc-x1-y4 loc-x2-y1 loc-x2-y3 loc-x3-y1 loc-x3-y2
    loc-x3-y3 loc-x3-y4 loc-x4-y4 - place)
  (:init
    (at-robot loc-x3-y3)
    (connected loc-x0-y0 loc-x1-y0) (connected loc-x0-y4 loc-x1-y4)
    (connected loc-x1-y0 loc-x0-y0) (connected loc-x1-y4 loc-x0-y4)
    (connected loc-x2-y1 loc-x3-y1) (connected loc-x2-y3 loc-x3-y3)
    (connected loc-x3-y1 loc-x2-y1) (connected loc-x3-y1 loc-x3-y2)
    (connected loc-x3-y2 loc-x3-y1) (connected loc-x3-y2 loc-x3-y3)
    (connected loc-x3-y3 loc-x2-y3) (connected loc-x3-y3 loc-x3-y2)
    (connected loc-x3-y3 loc-x3-y4) (connected loc-x3-y4 loc-x3-y3)
    (connected loc-x3-y4 loc-x4-y4) (connected loc-x4-y4 loc-x3-y4)
    (visited loc-x3-y3))
  (:goal (and
    (visited loc-x3-y3) (visited loc-x2-y1) (visited loc-x2-y3) (visited loc-x3-y1)
    (visited loc-x3-y2) (visited loc-x3-y4) (visited loc-x4-y4))))
