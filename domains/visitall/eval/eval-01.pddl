(define (problem eval-01)
  (:domain grid-visit-all)
  (:objects loc-x0-y0 - place)
  (:init
    (at-robot loc-x0-y0)
    (visited loc-x0-y0))
  (:goal (visited loc-x0-y0)))
