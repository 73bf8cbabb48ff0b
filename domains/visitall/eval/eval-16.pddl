(define (problem eval-16)
  (:domain grid-visit-all)
  (:objects
    loc-x0-y0 loc-x0-y2 loc-x0-y4 loc-x0-y5 loc-x0-y7 loc-x0-y11 loc-x0-y13 loc-x0-y14
    loc-x0-y16 loc-x1-y0 loc-x1-y2 loc-x1-y3 loc-x1-y4 loc-x1-y5 loc-x1-y6 loc-x1-y8 loc-x1-y11
    loc-x1-y13 loc-x1-y14 loc-x1-y15 loc-x1-y16 - place)
  (:init
    (at-robot loc-x1-y5)
    (connected loc-x0-y0 loc-x1-y0) (connected loc-x0-y2 loc-x1-y2)
    (connected loc-x0-y4 loc-x0-y5) (connected loc-x0-y4 loc-x1-y4)
    (connected loc-x0-y5 loc-x0-y4) (connected loc-x0-y5 loc-x1-y5)
    (connected loc-x0-y11 loc-x1-y11) (connected loc-x0-y13 loc-x0-y14)
    (connected loc-x0-y13 loc-x1-y13) (connected loc-x0-y14 loc-x0-y13)
    (connected loc-x0-y14 loc-x1-y14) (connected loc-x0-y16 loc-x1-y16)
    (connected loc-x1-y0 loc-x0-y0) (connected loc-x1-y2 loc-x0-y2)
    (connected loc-x1-y2 loc-x1-y3) (connected loc-x1-y3 loc-x1-y2)
    (connected loc-x1-y3 loc-x1-y4) (connected loc-x1-y4 loc-x0-y4)
    (connected loc-x1-y4 loc-x1-y3) (connected loc-x1-y4 loc-x1-y5)
    (connected loc-x1-y5 loc-x0-y5) (connected loc-x1-y5 loc-x1-y4)
    (connected loc-x1-y5 loc-x1-y6) (connected loc-x1-y6 loc-x1-y5)
    (connected loc-x1-y11 loc-x0-y11) (connected loc-x1-y13 loc-x0-y13)
    (connected loc-x1-y13 loc-x1-y14) (connected loc-x1-y14 loc-x0-y14)
    (connected loc-x1-y14 loc-x1-y13) (connected loc-x1-y14 loc-x1-y15)
    (connected loc-x1-y15 loc-x1-y14) (connected loc-x1-y15 loc-x1-y16)
    (connected loc-x1-y16 loc-x0-y16) (connected loc-x1-y16 loc-x1-y15)
    (visited loc-x1-y5))
  (:goal (and
    (visited loc-x1-y5) (visited loc-x0-y2) (visited loc-x0-y4) (visited loc-x0-y5)
    (visited loc-x1-y2) (visited loc-x1-y3) (visited loc-x1-y4) (visited loc-x1-y6))))
