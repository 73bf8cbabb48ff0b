; A robot that carries one key at a time crosses rooms and locked doors to reach a place.
; After Blai Bonet's mini-grid, which builds on the Grid domain of the 1998 planning competition.
(define (domain grid)
  (:requirements :strips)

  (:predicates
    (place ?place)
    (key ?key)
    (shape ?shape)
    (conn ?from ?to)             ; the two places are neighbours
    (key-shape ?key ?shape)
    (lock-shape ?place ?shape)
    (at ?key ?place)             ; the key lies on the floor there
    (at-robot ?place)
    (holding ?key)
    (arm-empty)
    (locked ?place)
    (open ?place))

  (:action move
    :parameters (?from ?to)
    :precondition (and (place ?from) (place ?to) (conn ?from ?to) (at-robot ?from) (open ?to))
    :effect (and (not (at-robot ?from)) (at-robot ?to)))

  (:action pickup
    :parameters (?here ?key)
    :precondition (and (place ?here) (key ?key) (at-robot ?here) (at ?key ?here) (arm-empty))
    :effect (and (not (at ?key ?here)) (not (arm-empty)) (holding ?key)))

  ; The key in the hand and a key on the floor change places.
  (:action pickup-and-loose
    :parameters (?here ?taken ?dropped)
    :precondition (and (place ?here) (key ?taken) (key ?dropped)
                       (at-robot ?here) (at ?taken ?here) (holding ?dropped))
    :effect (and (not (at ?taken ?here)) (not (holding ?dropped))
                 (holding ?taken) (at ?dropped ?here)))

  (:action putdown
    :parameters (?here ?key)
    :precondition (and (place ?here) (key ?key) (at-robot ?here) (holding ?key))
    :effect (and (not (holding ?key)) (at ?key ?here) (arm-empty)))

  (:action unlock
    :parameters (?here ?door ?key ?shape)
    :precondition (and (place ?here) (place ?door) (key ?key) (shape ?shape)
                       (conn ?here ?door) (key-shape ?key ?shape) (lock-shape ?door ?shape)
                       (at-robot ?here) (holding ?key) (locked ?door))
    :effect (and (not (locked ?door)) (open ?door))))
