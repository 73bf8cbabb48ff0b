; A grocer fills each bag with just the amount ordered, on a balance with brass weights.
; Origin: written for pytest-genplan, as its example of numeric planning.

(define (domain grocer)
  (:requirements :typing :numeric-fluents)
  (:types weight bag)

  (:predicates
    (on-shelf ?w - weight)
    (on-pan ?w - weight)
    (open ?b - bag))

  (:functions
    (mass ?w - weight)
    (content ?b - bag)
    (load)                      ; the mass of the weights on the pan
    (limit)                     ; the most that the pan can bear
    (effort))

  (:action put-on
    :parameters (?w - weight)
    :precondition (and (on-shelf ?w) (<= (+ (load) (mass ?w)) (limit)))
    :effect (and (on-pan ?w) (not (on-shelf ?w))
                 (increase (load) (mass ?w)) (increase (effort) (mass ?w))))

  (:action take-off
    :parameters (?w - weight)
    :precondition (on-pan ?w)
    :effect (and (on-shelf ?w) (not (on-pan ?w))
                 (decrease (load) (mass ?w)) (increase (effort) (* 0.5 (mass ?w)))))

  (:action fill
    :parameters (?b - bag)
    :precondition (open ?b)
    :effect (and (not (open ?b)) (assign (content ?b) (load)))))
