; A robot with two grippers carries balls between rooms.
; Origin: the International Planning Competition of 1998; with many rooms, Silver et al. (2024).
; Names and meaning as in Stein et al. (arXiv 2508.13876).

(define (domain gripper-strips)
  (:requirements :strips)

  (:predicates
    (room ?place)
    (ball ?ball)
    (gripper ?hand)
    (at-robby ?place)           ; where the robot is
    (at ?ball ?place)
    (free ?hand)                ; the gripper holds nothing
    (carry ?ball ?hand))

  (:action move
    :parameters (?here ?there)
    :precondition (and (room ?here) (room ?there) (at-robby ?here))
    :effect (and (at-robby ?there) (not (at-robby ?here))))

  (:action pick
    :parameters (?ball ?place ?hand)
    :precondition (and (ball ?ball) (room ?place) (gripper ?hand)
                       (at-robby ?place) (at ?ball ?place) (free ?hand))
    :effect (and (carry ?ball ?hand) (not (free ?hand)) (not (at ?ball ?place))))

  (:action drop
    :parameters (?ball ?place ?hand)
    :precondition (and (ball ?ball) (room ?place) (gripper ?hand)
                       (at-robby ?place) (carry ?ball ?hand))
    :effect (and (free ?hand) (at ?ball ?place) (not (carry ?ball ?hand)))))
