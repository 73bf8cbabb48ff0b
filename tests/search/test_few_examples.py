"""What a few examples all have in common, a correct program may rely on."""

import random
from dataclasses import replace
from itertools import islice

import pytest

from pytest_genplan.language.reader import parse_domain, parse_task
from pytest_genplan.search.derived import derive
from pytest_genplan.search.family import Family
from pytest_genplan.search.pruning import prune

DOMAIN = parse_domain("""
(define (domain vans) (:requirements :typing :numeric-fluents)
  (:types van place parcel)
  (:predicates (parked ?v - van ?p - place) (base ?v - van ?p - place) (depot ?p - place)
    (lies ?x - parcel ?p - place) (in ?x - parcel ?v - van))
  (:functions (level ?v - van) (capacity ?v - van) (weight ?x - parcel) (freight) (waiting))
  (:action drive :parameters (?v - van ?from ?to - place)
    :precondition (parked ?v ?from) :effect (and (not (parked ?v ?from)) (parked ?v ?to)))
  (:action idle :parameters (?v - van)
    :precondition (> (level ?v) 1) :effect (decrease (level ?v) 1))
  (:action load :parameters (?v - van ?x - parcel ?p - place)
    :precondition (and (parked ?v ?p) (lies ?x ?p)) :effect (and (not (lies ?x ?p)) (in ?x ?v)))
  (:action unload :parameters (?v - van ?x - parcel ?p - place)
    :precondition (and (parked ?v ?p) (in ?x ?v)) :effect (and (not (in ?x ?v)) (lies ?x ?p))))
""")


def example(number, extra):
    rng, places = random.Random(number), [f"p{n}" for n in range(5 + number)]
    parcels = {f"x{n}": rng.sample(places, 2) for n in range(5 + number)}
    weights = {parcel: rng.randint(1, 9) for parcel in parcels}
    init = [f"(lies {parcel} {start})" for parcel, (start, _) in parcels.items()]
    if "weight" in extra or "freight" in extra:
        init += [f"(= (weight {parcel}) {weight})" for parcel, weight in weights.items()]
    extra = extra.format(full=50 + number, count=len(parcels), total=sum(weights.values()))
    goal = " ".join(f"(lies {parcel} {end})" for parcel, (_, end) in parcels.items())
    objects = f"v - van {' '.join(places)} - place {' '.join(parcels)} - parcel"
    text = f"""(define (problem t{number}) (:domain vans) (:objects {objects})
        (:init (parked v p0) {" ".join(init)} {extra}) (:goal (and {goal})))"""
    return parse_task(text, DOMAIN)


def start(task):
    return next(fact[2] for fact in task.init if fact[0] == "parked")


HABITS = {
    "(depot p0)": lambda task: ("depot", start(task)) in task.init,
    "(base v p0)": lambda task: ("base", "v", start(task)) in task.init,
    "(= (level v) {full}) (= (capacity v) {full})": lambda task: (
        task.values["level", "v"] == task.values["capacity", "v"]
    ),
    "(= (level v) 100)": lambda task: task.values["level", "v"] == 100,
    "(= (waiting) {count})": lambda task: (
        task.values["waiting",] == list(task.objects.values()).count("parcel")
    ),
    "(= (freight) {total})": lambda task: (
        task.values["freight",] == sum(v for term, v in task.values.items() if term[0] == "weight")
    ),
}


@pytest.mark.parametrize("count", [1, 2, 3])
@pytest.mark.parametrize("habit", HABITS)
def test_no_derived_or_pruned_task_breaks_a_habit_of_the_examples(habit, count):
    examples = [example(number, habit) for number in range(count)]
    made = [each.task for each in islice(derive(examples, 0), 15)]
    assert len(made) == 15
    prune(examples[-1], Family.of(examples), lambda task: made.append(task) or True, 30)
    assert all(map(HABITS[habit], made))


@pytest.mark.parametrize("lenient", [False, True])
def test_a_broken_equality_is_named(lenient):
    examples = [example(n, "(= (level v) {full}) (= (capacity v) {full})") for n in range(2)]
    spent = replace(examples[0], values={**examples[0].values, ("level", "v"): 7})
    violation = Family.of(examples, lenient=lenient).violation(spent)
    assert "(capacity v) is not its level" in violation
