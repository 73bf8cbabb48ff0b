(define (problem eval-02)
  (:domain heavy-pack)
  (:objects o8)
  (:init
    (box-empty)
    (unpacked o8))
  (:goal (packed o8)))
