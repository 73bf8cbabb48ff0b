; Items go into a box in one pile, where each may rest only on a heavier one.
; Origin: Silver et al. (2024).
; Names and meaning as in Stein et al. (arXiv 2508.13876).

(define (domain heavy-pack)
  (:requirements :strips)

  (:predicates
    (heavier ?thing ?other)     ; the first weighs more than the second
    (packed ?thing)
    (unpacked ?thing)
    (nothing-above ?thing)      ; the top of the pile
    (box-empty))

  (:action pack-first
    :parameters (?thing)
    :precondition (box-empty)
    :effect (and (packed ?thing) (nothing-above ?thing)
                 (not (unpacked ?thing)) (not (box-empty))))

  (:action stack
    :parameters (?lower ?upper)
    :precondition (and (heavier ?lower ?upper)
                       (packed ?lower) (nothing-above ?lower) (unpacked ?upper))
    :effect (and (packed ?upper) (nothing-above ?upper)
                 (not (unpacked ?upper)) (not (nothing-above ?lower)))))
