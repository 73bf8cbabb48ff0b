; A carrier takes newspapers from a home base to subscribers, in a town where some places are traps.
; Origin: Silver et al. (2024).
; Names and meaning as in Stein et al. (arXiv 2508.13876).

(define (domain trapnewspapers)
  (:requirements :strips :typing)

  (:types loc paper)

  (:predicates
    (at ?place - loc)           ; where the carrier is
    (ishomebase ?place - loc)
    (satisfied ?place - loc)    ; a newspaper has arrived here
    (wantspaper ?place - loc)
    (safe ?place - loc)         ; the place can be left again
    (unpacked ?copy - paper)    ; the newspaper has not been picked up
    (carrying ?copy - paper))

  (:action pick-up
    :parameters (?copy - paper ?place - loc)
    :precondition (and (ishomebase ?place) (at ?place) (unpacked ?copy))
    :effect (and (carrying ?copy) (not (unpacked ?copy))))

  (:action move
    :parameters (?here - loc ?there - loc)
    :precondition (and (safe ?here) (at ?here))
    :effect (and (at ?there) (not (at ?here))))

  (:action deliver
    :parameters (?copy - paper ?place - loc)
    :precondition (and (carrying ?copy) (at ?place))
    :effect (and (satisfied ?place) (not (wantspaper ?place)) (not (carrying ?copy)))))
