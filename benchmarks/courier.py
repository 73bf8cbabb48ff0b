"""A domain whose tasks and plans both grow in step with one number."""

DOMAIN = """(define (domain courier)
  (:types parcel place)
  (:predicates (van-at ?l - place) (road ?a ?b - place) (at ?p - parcel ?l - place)
               (loaded ?p - parcel))
  (:action drive :parameters (?a ?b - place)
    :precondition (and (van-at ?a) (road ?a ?b)) :effect (and (not (van-at ?a)) (van-at ?b)))
  (:action load :parameters (?p - parcel ?l - place)
    :precondition (and (van-at ?l) (at ?p ?l)) :effect (and (not (at ?p ?l)) (loaded ?p)))
  (:action unload :parameters (?p - parcel ?l - place)
    :precondition (and (van-at ?l) (loaded ?p)) :effect (and (not (loaded ?p)) (at ?p ?l))))
"""

# The same, with fuel and a limit on the load. Every step works with numbers.
NUMERIC = """(define (domain courier)
  (:types parcel place)
  (:predicates (van-at ?l - place) (road ?a ?b - place) (at ?p - parcel ?l - place)
               (loaded ?p - parcel))
  (:functions (fuel) (load) (capacity) (weight ?p - parcel) (length ?a ?b - place))
  (:action drive :parameters (?a ?b - place)
    :precondition (and (van-at ?a) (road ?a ?b) (>= (fuel) (* 0.07 (length ?a ?b))))
    :effect (and (not (van-at ?a)) (van-at ?b) (decrease (fuel) (* 0.07 (length ?a ?b)))))
  (:action load :parameters (?p - parcel ?l - place)
    :precondition (and (van-at ?l) (at ?p ?l) (<= (+ (load) (weight ?p)) (capacity)))
    :effect (and (not (at ?p ?l)) (loaded ?p) (increase (load) (weight ?p))))
  (:action unload :parameters (?p - parcel ?l - place)
    :precondition (and (van-at ?l) (loaded ?p))
    :effect (and (not (loaded ?p)) (at ?p ?l) (decrease (load) (weight ?p)))))
"""

PROGRAM = """def generate_solution(objects, init, goal):
    plan = []
    for _, parcel, place in (fact for fact in init if fact[0] == "at"):
        plan += [f"(drive depot {place})", f"(load {parcel} {place})"]
        plan += [f"(drive {place} depot)", f"(unload {parcel} depot)"]
    return plan
"""


def task_text(size: int, values: str = "") -> str:
    """A ring of places around a depot, with one parcel at each place."""
    parcels = " ".join(f"parcel{n}" for n in range(size))
    places = " ".join(f"place{n}" for n in range(size))
    init = "".join(
        f"    (at parcel{n} place{n}) (road depot place{n}) (road place{n} depot)\n"
        f"    (road place{n} place{(n + 1) % size}) (road place{(n + 1) % size} place{n})\n"
        for n in range(size)
    )
    goal = "".join(f"    (at parcel{n} depot)\n" for n in range(size))
    return (
        "(define (problem long) (:domain courier)\n"
        f"  (:objects {parcels} - parcel depot {places} - place)\n"
        f"  (:init (van-at depot)\n{init}{values})\n  (:goal (and\n{goal})))\n"
    )


def values_text(size: int) -> str:
    return "(= (fuel) 1000000) (= (load) 0) (= (capacity) 20)\n" + "".join(
        f"(= (weight parcel{n}) {n % 9}.5) (= (length depot place{n}) {n % 50}.3)\n"
        f"(= (length place{n} depot) {n % 50}.3)\n"
        for n in range(size)
    )


def idling_text(size: int) -> str:
    """Steps that leave every parcel where it was."""
    return "".join(
        f"(drive depot place{n})\n(load parcel{n} place{n})\n"
        f"(unload parcel{n} place{n})\n(drive place{n} depot)\n"
        for n in range(size)
    )


def plan_text(size: int) -> str:
    return "".join(
        f"(drive depot place{n})\n(load parcel{n} place{n})\n"
        f"(drive place{n} depot)\n(unload parcel{n} depot)\n"
        for n in range(size)
    )
