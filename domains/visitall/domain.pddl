; A robot walks between neighbouring cells of a grid until it has visited all the goal's cells.
; Origin: Nir Lipovetzky and Hector Geffner, International Planning Competition 2011.

(define (domain grid-visit-all)
  (:requirements :strips :typing)
  (:types place - object)

  (:predicates
    (connected ?from - place ?to - place)
    (at-robot ?place - place)
    (visited ?place - place))

  (:action move
    :parameters (?from - place ?to - place)
    :precondition (and (connected ?from ?to) (at-robot ?from))
    :effect (and (visited ?to) (at-robot ?to) (not (at-robot ?from)))))
