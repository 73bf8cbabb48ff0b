; A ferry with room for one car takes cars between ports.
; Origin: the PDDL generators of Seipp, Torralba and Hoffmann; used by Silver et al. (2024).
; Names and meaning as in Stein et al. (arXiv 2508.13876).

(define (domain ferry)
  (:requirements :strips)

  (:predicates
    (not-eq ?port ?other)       ; two different locations
    (car ?vehicle)
    (location ?port)
    (at-ferry ?port)            ; where the ferry is
    (at ?vehicle ?port)
    (empty-ferry)
    (on ?vehicle))              ; the car is aboard

  (:action sail
    :parameters (?here ?there)
    :precondition (and (location ?here) (location ?there) (not-eq ?here ?there) (at-ferry ?here))
    :effect (and (at-ferry ?there) (not (at-ferry ?here))))

  (:action board
    :parameters (?vehicle ?port)
    :precondition (and (car ?vehicle) (location ?port)
                       (at-ferry ?port) (at ?vehicle ?port) (empty-ferry))
    :effect (and (on ?vehicle) (not (empty-ferry)) (not (at ?vehicle ?port))))

  (:action debark
    :parameters (?vehicle ?port)
    :precondition (and (car ?vehicle) (location ?port) (at-ferry ?port) (on ?vehicle))
    :effect (and (empty-ferry) (at ?vehicle ?port) (not (on ?vehicle)))))
