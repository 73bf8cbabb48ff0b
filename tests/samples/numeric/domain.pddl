(define (domain watering)
  (:requirements :typing :numeric-fluents)
  (:types plant)
  (:functions (water) (capacity) (thirst ?p - plant) (soil ?p - plant) (spent))
  (:action fill
    :parameters ()
    :precondition (< (water) (capacity))
    :effect (and (assign (water) (capacity)) (increase (spent) (- (capacity) (water)))))
  (:action pour
    :parameters (?p - plant)
    :precondition (>= (water) 0.5)
    :effect (and (decrease (water) 0.5) (increase (soil ?p) 0.5))))
