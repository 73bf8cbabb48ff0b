; Lifts, one to a building, take passengers from floor to floor.
; Origin: the International Planning Competition of 2000; with many buildings, Silver et al. (2024).
; Names and meaning as in Stein et al. (arXiv 2508.13876).

(define (domain miconic)
  (:requirements :strips :typing)

  (:types passenger floor - object)

  (:predicates
    (origin ?rider - passenger ?level - floor)
    (destin ?rider - passenger ?level - floor)
    (above ?lower - floor ?upper - floor)       ; the second is higher up in the same building
    (boarded ?rider - passenger)
    (served ?rider - passenger)
    (lift-at ?level - floor))

  (:action board
    :parameters (?level - floor ?rider - passenger)
    :precondition (and (origin ?rider ?level) (lift-at ?level))
    :effect (boarded ?rider))

  (:action depart
    :parameters (?level - floor ?rider - passenger)
    :precondition (and (destin ?rider ?level) (lift-at ?level) (boarded ?rider))
    :effect (and (served ?rider) (not (boarded ?rider))))

  (:action up
    :parameters (?here - floor ?there - floor)
    :precondition (and (above ?here ?there) (lift-at ?here))
    :effect (and (lift-at ?there) (not (lift-at ?here))))

  (:action down
    :parameters (?here - floor ?there - floor)
    :precondition (and (above ?there ?here) (lift-at ?here))
    :effect (and (lift-at ?there) (not (lift-at ?here)))))
