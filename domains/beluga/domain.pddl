; Aircraft parts go from a Beluga freighter, through racks of limited length, to a production line.
; After the Beluga domain of Eisenhut et al. (2024), which models logistics at Airbus.
(define (domain beluga)
  (:requirements :strips :typing :equality :negative-preconditions)

  ; A rack is a row of parts. Beluga trucks work at its front, fab trucks at its back.
  (:types
    part rack truck production-line num part-type num-swaps - object
    beluga-truck fab-truck - truck)

  (:constants
    nonep - part    ; no part
    noner - rack    ; no rack
    n00 - num)      ; zero

  (:predicates
    (ready-to-unload ?part - part)                       ; it leaves the Beluga next
    (next-to-unload ?part - part ?following - part)
    (on-truck ?part - part ?truck - truck)
    (empty ?truck - truck)
    (on-rack ?rack - rack ?part - part)
    (rack-succ ?part - part ?behind - part)              ; neighbours in a rack
    (no-rack-succ ?part - part)                          ; nothing is behind it; see put-on-rack-fab
    (no-rack-pre ?part - part)                           ; nothing is in front of it
    (unused ?rack - rack)
    (p-line-next ?line - production-line ?part - part)   ; the line asks for it next
    (p-line-succ ?part - part ?following - part)
    (needed-next ?part - part)                           ; asked for and not yet delivered
    (processed ?part - part)
    (size ?part - part ?size - num)
    (level ?rack - rack ?load - num)                     ; the sum of the sizes in the rack
    (fit-n-sum ?load - num ?size - num ?sum - num))      ; the sums that fit into a rack

  (:action unload-from-beluga
    :parameters (?part - part ?following - part ?truck - beluga-truck)
    :precondition (and (empty ?truck) (ready-to-unload ?part) (next-to-unload ?part ?following))
    :effect (and (not (empty ?truck)) (on-truck ?part ?truck)
                 (not (ready-to-unload ?part)) (ready-to-unload ?following)))

  ; At the front: a part goes into an empty rack.
  (:action put-on-rack-first-beluga
    :parameters (?truck - beluga-truck ?part - part ?rack - rack ?size - num)
    :precondition (and (on-truck ?part ?truck) (on-rack noner ?part)
                       (no-rack-pre ?part) (no-rack-succ ?part)
                       (size ?part ?size) (level ?rack n00) (fit-n-sum n00 ?size ?size))
    :effect (and (not (on-truck ?part ?truck)) (empty ?truck)
                 (not (on-rack noner ?part)) (on-rack ?rack ?part) (not (unused ?rack))
                 (not (level ?rack n00)) (level ?rack ?size)))

  ; At the front: a rack's only part comes out.
  (:action put-on-truck-first-beluga
    :parameters (?truck - beluga-truck ?part - part ?rack - rack ?size - num)
    :precondition (and (empty ?truck) (on-rack ?rack ?part)
                       (no-rack-pre ?part) (no-rack-succ ?part)
                       (size ?part ?size) (level ?rack ?size) (fit-n-sum n00 ?size ?size))
    :effect (and (not (empty ?truck)) (on-truck ?part ?truck)
                 (not (on-rack ?rack ?part)) (on-rack noner ?part)
                 (not (level ?rack ?size)) (level ?rack n00)))

  ; At the front: a part goes in before another. The loads are the rack's without and with it.
  (:action put-on-rack-beluga
    :parameters (?truck - beluga-truck ?part - part ?rack - rack ?behind - part
                 ?size - num ?load-without - num ?load-with - num)
    :precondition (and (on-truck ?part ?truck) (on-rack noner ?part)
                       (no-rack-pre ?part) (no-rack-succ ?part)
                       (not (= ?part ?behind)) (on-rack ?rack ?behind) (no-rack-pre ?behind)
                       (size ?part ?size) (level ?rack ?load-without)
                       (fit-n-sum ?load-without ?size ?load-with))
    :effect (and (not (on-truck ?part ?truck)) (empty ?truck) (not (ready-to-unload ?part))
                 (not (on-rack noner ?part)) (on-rack ?rack ?part) (not (unused ?rack))
                 (not (no-rack-succ ?part)) (not (no-rack-pre ?behind)) (rack-succ ?part ?behind)
                 (not (level ?rack ?load-without)) (level ?rack ?load-with)))

  ; At the front: the first of several parts comes out.
  (:action put-on-truck-beluga
    :parameters (?truck - beluga-truck ?part - part ?rack - rack ?behind - part
                 ?size - num ?load-without - num ?load-with - num)
    :precondition (and (empty ?truck) (on-rack ?rack ?part) (no-rack-pre ?part)
                       (not (= ?part ?behind)) (on-rack ?rack ?behind) (rack-succ ?part ?behind)
                       (size ?part ?size) (level ?rack ?load-with)
                       (fit-n-sum ?load-without ?size ?load-with))
    :effect (and (not (empty ?truck)) (on-truck ?part ?truck)
                 (not (on-rack ?rack ?part)) (on-rack noner ?part)
                 (not (rack-succ ?part ?behind)) (no-rack-succ ?part) (no-rack-pre ?behind)
                 (not (level ?rack ?load-with)) (level ?rack ?load-without)))

  ; A production line asks for its next part.
  (:action set-next
    :parameters (?line - production-line ?part - part ?following - part)
    :precondition (and (needed-next nonep) (p-line-next ?line ?part) (p-line-succ ?part ?following))
    :effect (and (not (needed-next nonep)) (needed-next ?part)
                 (not (p-line-next ?line ?part)) (p-line-next ?line ?following)))

  ; At the back: a rack's only part comes out. The last two numbers have no meaning.
  (:action put-on-truck-fab-last
    :parameters (?truck - fab-truck ?rack - rack ?part - part ?size - num ?any1 - num ?any2 - num)
    :precondition (and (empty ?truck) (on-rack ?rack ?part)
                       (no-rack-pre ?part) (no-rack-succ ?part)
                       (size ?part ?size) (level ?rack ?size))
    :effect (and (not (empty ?truck)) (on-truck ?part ?truck)
                 (not (on-rack ?rack ?part)) (on-rack noner ?part)
                 (not (level ?rack ?size)) (level ?rack n00)))

  ; At the back: a part goes into an empty rack. The last two numbers have no meaning.
  (:action put-on-rack-fab-last
    :parameters (?truck - fab-truck ?rack - rack ?part - part ?size - num ?any1 - num ?any2 - num)
    :precondition (and (on-truck ?part ?truck) (on-rack noner ?part)
                       (no-rack-pre ?part) (no-rack-succ ?part)
                       (size ?part ?size) (level ?rack n00))
    :effect (and (not (on-truck ?part ?truck)) (empty ?truck)
                 (not (on-rack noner ?part)) (on-rack ?rack ?part)
                 (not (level ?rack n00)) (level ?rack ?size)))

  ; At the back: the last of several parts comes out.
  (:action put-on-truck-fab
    :parameters (?truck - fab-truck ?rack - rack ?part - part ?ahead - part
                 ?size - num ?load-with - num ?load-without - num)
    :precondition (and (empty ?truck) (on-rack ?rack ?part) (no-rack-succ ?part)
                       (not (= ?part ?ahead)) (on-rack ?rack ?ahead) (rack-succ ?ahead ?part)
                       (size ?part ?size) (level ?rack ?load-with)
                       (fit-n-sum ?load-without ?size ?load-with))
    :effect (and (not (empty ?truck)) (on-truck ?part ?truck)
                 (not (on-rack ?rack ?part)) (on-rack noner ?part)
                 (not (rack-succ ?ahead ?part)) (no-rack-pre ?part) (no-rack-succ ?ahead)
                 (not (level ?rack ?load-with)) (level ?rack ?load-without)))

  ; At the back: a part goes in behind another, which keeps its no-rack-succ, as in the original.
  (:action put-on-rack-fab
    :parameters (?truck - fab-truck ?rack - rack ?part - part ?ahead - part
                 ?size - num ?load-with - num ?load-without - num)
    :precondition (and (on-truck ?part ?truck) (on-rack noner ?part)
                       (no-rack-pre ?part) (no-rack-succ ?part)
                       (not (= ?part ?ahead)) (on-rack ?rack ?ahead) (no-rack-succ ?ahead)
                       (size ?part ?size) (level ?rack ?load-without)
                       (fit-n-sum ?load-without ?size ?load-with))
    :effect (and (not (on-truck ?part ?truck)) (empty ?truck)
                 (not (on-rack noner ?part)) (on-rack ?rack ?part)
                 (not (no-rack-pre ?part)) (rack-succ ?ahead ?part)
                 (not (level ?rack ?load-without)) (level ?rack ?load-with)))

  ; The part that was asked for enters the factory.
  (:action to-fab
    :parameters (?truck - fab-truck ?part - part)
    :precondition (and (on-truck ?part ?truck) (needed-next ?part))
    :effect (and (not (on-truck ?part ?truck)) (empty ?truck)
                 (not (needed-next ?part)) (needed-next nonep) (processed ?part))))
