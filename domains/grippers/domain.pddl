; Several robots, each with two grippers of its own, carry balls between rooms.
; Origin: the PDDL generators of Seipp, Torralba and Hoffmann.
; Names and meaning as in Stein et al. (arXiv 2508.13876).

(define (domain gripper-strips)
  (:requirements :strips :typing)

  ; Balls have the type `object`.
  (:types room object robot gripper)

  (:predicates
    (at-robby ?robot - robot ?place - room)
    (at ?ball - object ?place - room)
    (free ?robot - robot ?hand - gripper)       ; the gripper is this robot's, and holds nothing
    (carry ?robot - robot ?ball - object ?hand - gripper))

  (:action move
    :parameters (?robot - robot ?here - room ?there - room)
    :precondition (at-robby ?robot ?here)
    :effect (and (at-robby ?robot ?there) (not (at-robby ?robot ?here))))

  (:action pick
    :parameters (?robot - robot ?ball - object ?place - room ?hand - gripper)
    :precondition (and (at-robby ?robot ?place) (at ?ball ?place) (free ?robot ?hand))
    :effect (and (carry ?robot ?ball ?hand) (not (free ?robot ?hand)) (not (at ?ball ?place))))

  (:action drop
    :parameters (?robot - robot ?ball - object ?place - room ?hand - gripper)
    :precondition (and (at-robby ?robot ?place) (carry ?robot ?ball ?hand))
    :effect (and (free ?robot ?hand) (at ?ball ?place) (not (carry ?robot ?ball ?hand)))))
