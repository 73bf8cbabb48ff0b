; A robot with bombs and a laser digs through the rock of a mine to get hold of gold.
; After the Gold Miner domain of the learning track of the 2008 planning competition.
(define (domain gold-miner-typed)
  (:requirements :strips :typing)
  (:types loc)

  (:predicates
    (connected ?from - loc ?to - loc)
    (clear ?cell - loc)          ; the cell is free of rock
    (soft-rock-at ?cell - loc)
    (hard-rock-at ?cell - loc)
    (gold-at ?cell - loc)
    (bomb-at ?cell - loc)        ; a store of bombs that never runs out
    (laser-at ?cell - loc)
    (robot-at ?cell - loc)
    (arm-empty)
    (holds-bomb)
    (holds-laser)
    (holds-gold))

  (:action move
    :parameters (?from - loc ?to - loc)
    :precondition (and (connected ?from ?to) (robot-at ?from) (clear ?to))
    :effect (and (not (robot-at ?from)) (robot-at ?to)))

  (:action pickup-laser
    :parameters (?here - loc)
    :precondition (and (robot-at ?here) (arm-empty) (laser-at ?here))
    :effect (and (not (arm-empty)) (not (laser-at ?here)) (holds-laser)))

  (:action pickup-bomb
    :parameters (?here - loc)
    :precondition (and (robot-at ?here) (arm-empty) (bomb-at ?here))
    :effect (and (not (arm-empty)) (holds-bomb)))

  (:action putdown-laser
    :parameters (?here - loc)
    :precondition (and (robot-at ?here) (holds-laser))
    :effect (and (not (holds-laser)) (laser-at ?here) (arm-empty)))

  (:action detonate-bomb
    :parameters (?here - loc ?target - loc)
    :precondition (and (connected ?here ?target) (robot-at ?here)
                       (holds-bomb) (soft-rock-at ?target))
    :effect (and (not (soft-rock-at ?target)) (not (holds-bomb)) (clear ?target) (arm-empty)))

  (:action fire-laser
    :parameters (?here - loc ?target - loc)
    :precondition (and (connected ?here ?target) (robot-at ?here) (holds-laser))
    :effect (and (not (soft-rock-at ?target)) (not (hard-rock-at ?target))
                 (not (gold-at ?target)) (clear ?target)))

  (:action pick-gold
    :parameters (?here - loc)
    :precondition (and (robot-at ?here) (arm-empty) (gold-at ?here))
    :effect (and (not (arm-empty)) (holds-gold))))
