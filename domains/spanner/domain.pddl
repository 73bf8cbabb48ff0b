; A man walks a one-way path to a gate with loose nuts, past spanners that each work only once.
; Origin: the learning track of the International Planning Competition of 2011.
; Names and meaning as in Stein et al. (arXiv 2508.13876).

(define (domain spanner)
  (:requirements :strips :typing)

  (:types
    location locatable - object
    man nut spanner - locatable)

  (:predicates
    (at ?thing - locatable ?place - location)
    (carrying ?worker - man ?tool - spanner)
    (useable ?tool - spanner)                       ; the spanner has not been used
    (link ?place - location ?next - location)       ; a one-way stretch of the path
    (tightened ?nut - nut)
    (loose ?nut - nut))

  (:action walk
    :parameters (?here - location ?there - location ?worker - man)
    :precondition (and (link ?here ?there) (at ?worker ?here))
    :effect (and (at ?worker ?there) (not (at ?worker ?here))))

  (:action pickup_spanner
    :parameters (?place - location ?tool - spanner ?worker - man)
    :precondition (and (at ?tool ?place) (at ?worker ?place))
    :effect (and (carrying ?worker ?tool) (not (at ?tool ?place))))

  (:action tighten_nut
    :parameters (?place - location ?tool - spanner ?worker - man ?nut - nut)
    :precondition (and (at ?nut ?place) (loose ?nut)
                       (at ?worker ?place) (carrying ?worker ?tool) (useable ?tool))
    :effect (and (tightened ?nut) (not (loose ?nut)) (not (useable ?tool)))))
