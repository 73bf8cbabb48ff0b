; A hiker crosses a grid of meadows, hills and water, over which a trail is marked.
; Origin: the Forest domain of Silver et al. (2024).
; Names and meaning as in Stein et al. (arXiv 2508.13876).

(define (domain hiking)
  (:requirements :strips :typing :negative-preconditions)

  (:types loc)

  (:predicates
    (at ?cell - loc)                        ; where the hiker is
    (iswater ?cell - loc)
    (ishill ?cell - loc)
    (adjacent ?cell - loc ?other - loc)
    (ontrail ?cell - loc ?next - loc))      ; one stretch of the trail

  (:action walk
    :parameters (?here - loc ?there - loc)
    :precondition (and (at ?here) (adjacent ?here ?there)
                       (not (iswater ?here)) (not (ishill ?there)))
    :effect (and (at ?there) (not (at ?here))))

  (:action climb
    :parameters (?here - loc ?there - loc)
    :precondition (and (at ?here) (adjacent ?here ?there)
                       (not (iswater ?here)) (ishill ?there))
    :effect (and (at ?there) (not (at ?here)))))
