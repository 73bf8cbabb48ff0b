(define (problem eval-30)
  (:domain blocksworld-4ops)
  (:objects a b c d e f g h i j k l m n o p q r s t)
  (:init
    (clear a) (clear f) (clear g) (clear h) (clear i) (clear j) (clear k) (clear m) (clear n)
    (clear o) (clear p) (clear q) (clear r) (clear s) (clear t)
    (handempty)
    (on g e) (on j d) (on o b) (on p c) (on r l)
    (ontable a) (ontable b) (ontable c) (ontable d) (ontable e) (ontable f) (ontable h)
    (ontable i) (ontable k) (ontable l) (ontable m) (ontable n) (ontable q) (ontable s)
    (ontable t))
  (:goal (and
    (on t n) (on f t) (on q f) (on i q) (on m i) (on r m) (on c r) (on e c) (on j e) (on s j)
    (on g s) (on d g) (on o d) (on a o) (on b a) (on h b) (on k h) (on l k) (on p l))))
