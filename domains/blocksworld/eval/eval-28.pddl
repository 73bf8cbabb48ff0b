(define (problem eval-28)
  (:domain blocksworld-4ops)
  (:objects a b c d e f g h i j k l m n o p q r s)
  (:init
    (clear c) (clear f) (clear h) (clear k) (clear o) (clear q)
    (handempty)
    (on a l) (on b m) (on e d) (on g b) (on h a) (on i n) (on j r) (on l e) (on n j) (on o i)
    (on p s) (on q p) (on s g)
    (ontable c) (ontable d) (ontable f) (ontable k) (ontable m) (ontable r))
  (:goal (and
    (on m p) (on k m) (on q k) (on e q) (on s e) (on r s) (on l r) (on n l) (on c n) (on a c)
    (on j o) (on f j) (on d b) (on h d) (on i h) (on g i))))
