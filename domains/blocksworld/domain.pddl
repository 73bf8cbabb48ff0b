; A hand that holds one block at a time rearranges towers of blocks on a table.
; Origin: Terry Winograd's blocks world, with the four actions of the International Planning
; Competition 2000.

(define (domain blocksworld-4ops)
  (:requirements :strips)

  (:predicates
    (on ?upper ?lower)
    (ontable ?block)
    (clear ?block) ; nothing is on it, and it is not held
    (holding ?block)
    (handempty))

  (:action pick-up
    :parameters (?block)
    :precondition (and (handempty) (clear ?block) (ontable ?block))
    :effect (and
      (holding ?block)
      (not (handempty)) (not (clear ?block)) (not (ontable ?block))))

  (:action put-down
    :parameters (?block)
    :precondition (holding ?block)
    :effect (and
      (handempty) (clear ?block) (ontable ?block)
      (not (holding ?block))))

  (:action stack
    :parameters (?upper ?lower)
    :precondition (and (holding ?upper) (clear ?lower))
    :effect (and
      (handempty) (clear ?upper) (on ?upper ?lower)
      (not (holding ?upper)) (not (clear ?lower))))

  (:action unstack
    :parameters (?upper ?lower)
    :precondition (and (handempty) (clear ?upper) (on ?upper ?lower))
    :effect (and
      (holding ?upper) (clear ?lower)
      (not (handempty)) (not (clear ?upper)) (not (on ?upper ?lower)))))
