; Trucks of limited capacity carry packages between locations along a network of roads.
; Origin: International Planning Competition 2008 (sequential version), without action costs.

(define (domain transport)
  (:requirements :strips :typing)
  (:types
    location target locatable capacity-number - object
    vehicle package - locatable)

  (:predicates
    (road ?from - location ?to - location)
    (at ?thing - locatable ?location - location)
    (in ?package - package ?vehicle - vehicle)
    (capacity ?vehicle - vehicle ?room - capacity-number) ; the room that is left
    (capacity-predecessor ?less - capacity-number ?more - capacity-number)) ; one apart

  (:action drive
    :parameters (?vehicle - vehicle ?from - location ?to - location)
    :precondition (and (road ?from ?to) (at ?vehicle ?from))
    :effect (and (at ?vehicle ?to) (not (at ?vehicle ?from))))

  (:action pick-up
    :parameters (?vehicle - vehicle ?here - location ?package - package
                 ?less - capacity-number ?more - capacity-number)
    :precondition (and
      (at ?vehicle ?here) (at ?package ?here)
      (capacity ?vehicle ?more) (capacity-predecessor ?less ?more))
    :effect (and
      (in ?package ?vehicle) (not (at ?package ?here))
      (capacity ?vehicle ?less) (not (capacity ?vehicle ?more))))

  (:action drop
    :parameters (?vehicle - vehicle ?here - location ?package - package
                 ?less - capacity-number ?more - capacity-number)
    :precondition (and
      (at ?vehicle ?here) (in ?package ?vehicle)
      (capacity ?vehicle ?less) (capacity-predecessor ?less ?more))
    :effect (and
      (at ?package ?here) (not (in ?package ?vehicle))
      (capacity ?vehicle ?more) (not (capacity ?vehicle ?less)))))
