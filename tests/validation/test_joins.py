"""Joins and remembered derived facts, against an evaluator that tries all objects each time.

GENPLAN_RANDOM_DOMAINS sets the number of random domains.
"""

import os
import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from pytest_genplan.language.formulas import Literal
from pytest_genplan.language.reader import parse_domain, parse_task
from pytest_genplan.validation import joins
from pytest_genplan.validation.arithmetic import Values
from pytest_genplan.validation.conditions import Slots, atoms_in
from pytest_genplan.validation.faults import UnmetGoal, UnmetPrecondition
from pytest_genplan.validation.simulator import Simulator, simulate
from pytest_genplan.validation.states import ANY, BasicState
from tests.language.random_pddl import OBJECTS, TYPES, VARIABLES, atom
from tests.validation.naive import NaiveState
from tests.validation.test_simulator import WIRES, build

CHANGING = {"p": 0, "q": 1, "s": 2, "t": 3}
BASIC = {**CHANGING, "r": 1, "fixed": 2}
LAYERS = [{"a": 1, "b": 2}, {"c": 0, "d": 2, "e": 1}]
EVERY = BASIC | LAYERS[0] | LAYERS[1]


def declare(rng, count, twice=0.2):
    """A name may come twice, and `unicorn` has no objects."""
    names = (
        rng.choices(VARIABLES, k=count) if rng.random() < twice else rng.sample(VARIABLES, count)
    )
    return " ".join(f"{name} - {rng.choice([*TYPES, *['object'] * 9])}" for name in names), names


def condition(rng, free, own, scope, depth, positive=True):
    """The `own` predicates stand under an even number of negations only."""

    def part(scope=scope, flip=False):
        return condition(rng, free, own, scope, depth - 1, positive != flip)

    kind = rng.choice(["atom", "and", "and", "or", "not", "imply", "exists", "exists", "forall"])
    if kind == "atom" or not depth:
        if rng.random() < 0.1:
            return f"({rng.choice(['<', '=', '>='])} {atom(rng, {'f': 1}, scope)} 1)"
        recurs = own and positive and rng.random() < 0.4
        return atom(rng, own if recurs else {**free, "=": 2}, scope)
    if kind in ("exists", "forall"):
        variables, names = declare(rng, rng.randint(1, 2))
        return f"({kind} ({variables}) {part([*scope, *names, *names])})"
    if kind in ("not", "imply"):
        return f"({kind} {part(flip=True)} {part() if kind == 'imply' else ''})"
    return f"({kind} {' '.join(part() for _ in range(rng.choice([0, 2, 2, 2, 2, 3])))})"


def action(rng, name):
    def literal(scope, predicates=CHANGING):
        return rng.choice(["{}", "(not {})"]).format(atom(rng, predicates, scope))

    parameters, scope = declare(rng, 2)
    if name == "plain":
        precondition = literal(scope, rng.choice([BASIC, BASIC, EVERY, {"=": 2}]))
        more = rng.choice(["", "(assign (f tom) 1)"])
    else:
        variables, names = declare(rng, rng.choice([0, 0, 1, 2]))
        parameters += f") :vars ({variables}" if names else ""
        scope += names
        precondition = condition(rng, EVERY, {}, scope, 2)
        variables, names = declare(rng, rng.randint(1, 2))
        when = condition(rng, EVERY, {}, scope + names, 2)
        more = f"""(forall ({variables}) (when {when} {literal(scope + names)}))
            (assign {atom(rng, {"f": 1}, scope)} {rng.randrange(3)})"""
    return f"""(:action {name} :parameters ({parameters})
        :precondition {precondition} :effect (and {literal(scope)} {literal(scope)} {more}))"""


def random_task(rng):
    rules, below = [], BASIC
    for layer in LAYERS:
        for name in [*layer, *rng.sample(list(layer), 2)]:
            variables, scope = declare(rng, layer[name], twice=0)
            body = condition(rng, below, layer, scope * 3, rng.randint(1, 3))
            rules.append(f"(:derived ({name} {variables}) {body})")
        below = below | layer
    if rng.random() < 0.5:
        step = rng.choice(["(s ?x ?z) (b ?z ?y)", "(b ?x ?z) (s ?z ?y)", "(b ?x ?z) (b ?z ?y)"])
        rules.append(f"(:derived (b ?x ?y) (or (s ?x ?y) (exists (?z) (and {step}))))")
    predicates = [f"({name} {' '.join(VARIABLES[:arity])})" for name, arity in EVERY.items()]
    domain = parse_domain(
        f"""(define (domain zoo) (:types cat dog unicorn - animal toy) (:constants tom - cat)
        (:predicates {" ".join(predicates)}) (:functions (f ?x)) {" ".join(rules)}
        {" ".join(action(rng, name) for name in ("plain", "one", "two"))})"""
    )
    init = [
        f"({name} {' '.join(arguments)})"
        for name, arity in BASIC.items()
        for arguments in product(OBJECTS, repeat=arity)
        if rng.random() < 0.5 / (arity or 1)
    ]
    init += [f"(= (f {name}) {rng.randrange(3)})" for name in rng.sample(OBJECTS, 2)]
    return parse_task(
        f"""(define (problem one) (:domain zoo) (:objects rex - dog ball robocat - toy
        robocat - cat) (:init {" ".join(init)})
        (:goal {condition(rng, EVERY, {}, OBJECTS, 3)}))""",
        domain,
    )


def check_questions(rng, state, naive, tally):
    """Only a few, so that some answers are old and others are missing after the next step."""
    for name, arity in rng.sample(list((LAYERS[0] | LAYERS[1]).items()), 3):
        pattern = (name, *rng.choices([*OBJECTS, ANY, ANY, ANY], k=arity))
        fitting = product(*(OBJECTS if each == ANY else [each] for each in pattern))
        expected = sorted(naive.facts.intersection(fitting))
        assert sorted(state.matching(pattern)) == expected, pattern
        tally["answered" if expected else "unanswered"] += 1


def check_search(rng, task, state, naive):
    action = task.domain.actions[rng.choice(["one", "two"])]
    variables, formula = (action.parameters + action.variables), action.precondition
    slots, holds = Slots.of(atoms_in(formula)), rng.random() < 0.5
    rows = joins.compile_search(variables, formula, slots, task, holds)(state, slots.start)
    assert [row[slots.width :] for row in rows] == [
        objects
        for objects, scope in naive.bindings(variables, {})
        if (naive.truth(formula, scope) == 1) is holds
    ]


def check_walk(rng, tally):
    task = random_task(rng)
    naive = NaiveState(task, LAYERS, task.init, task.values)
    simulator, plan = Simulator(task), []
    state = simulator.state(BasicState(task.init, Values(task.values, Fraction)))
    steps = [
        (action.name, *objects)
        for action in task.domain.actions.values()
        for objects, _ in naive.bindings(action.parameters, {})
    ]
    check_search(rng, task, state, naive)
    for step in rng.choices(steps, k=10) if steps else []:
        check_questions(rng, state, naive, tally)
        after = naive.after(step)
        assert simulator.advance(state, step) == bool(after)
        fault = simulator.run([*plan, step]).fault
        if after:
            naive, plan = after, [*plan, step]
            assert state.facts == naive.basic
            assert fault is None if naive.truth(task.goal, {}) == 1 else type(fault) is UnmetGoal
        else:
            assert (type(fault), fault.number) == (UnmetPrecondition, len(plan) + 1)
        tally[type(fault).__name__] += 1


@pytest.mark.timeout(0)
def test_random_walks_agree_with_the_naive_evaluator(monkeypatch):
    monkeypatch.setattr(joins, "_MOST_SORTED", 5)  # Both ways of sorting then come up.
    count, tally = int(os.environ.get("GENPLAN_RANDOM_DOMAINS", "120")), Counter()
    for seed in range(count):
        print("seed", seed)
        check_walk(random.Random(seed), tally)
    assert len(tally) == 5
    assert min(tally.values()) > count


def test_a_plain_step_outdates_a_derived_fact():
    task = build(
        """(:predicates (on) (lit)) (:derived (lit) (on))
           (:action look :precondition (lit) :effect ()) (:action off :effect (not (on)))""",
        "(:init (on)) (:goal (not (lit)))",
    )
    assert simulate(task, [("look",), ("off",)]).valid
    assert simulate(task, [("look",), ("off",), ("look",)]).fault.number == 3


def ring(size):
    objects = " ".join(f"n{number}" for number in range(size))
    wires = "".join(f"(wire n{number} n{(number + 1) % size})" for number in range(size))
    return f"(:objects {objects}) (:init (source n0) {wires})"


def test_a_quantifier_does_not_try_all_objects():
    """There are 10^12 ways to choose them."""
    goal = "(forall (?a ?b ?c ?d) (imply (and (wire ?a ?b) (wire ?b ?c) (wire ?c ?d)) (live ?d)))"
    task = build(WIRES, f"{ring(1000)} (:goal {goal})")
    assert simulate(task, []).valid
    assert len(simulate(task, [("cut", "n989", "n990")]).fault.missing) == 7


def test_of_countless_exceptions_the_first_by_name_are_given():
    task = build(WIRES, f"{ring(1000)} (:goal (forall (?a ?b ?c) (and (wire ?b ?c) (live ?a))))")
    missing = simulate(task, []).fault.missing
    names = sorted(task.objects)
    first = [("wire", *pair) for pair in product(names[:11], names)]
    assert set(missing) == set(map(Literal, [f for f in first if f not in task.init][:10_000]))


@pytest.mark.parametrize("opening", ["(exists (?x) ", "(forall (?x) ", "(not (not ", "(or (p) "])
def test_conditions_may_be_nested_as_deeply_as_they_are_read(opening):
    depth = 190 // (1 + opening.count("(not") // 2)
    nested = opening * depth + "(q)" + ")" * (opening.count("(") - opening.count(")")) * depth
    domain = parse_domain("(define (domain d) (:predicates (p) (q)))")
    text = f"(define (problem t) (:domain d) (:objects a) (:init (q)) (:goal {nested}))"
    assert simulate(parse_task(text, domain), []).valid


def test_the_longest_chain_of_negations_is_evaluated():
    predicates = "".join(f"(d{number} ?x)" for number in range(101))
    rules = "".join(f"(:derived (d{n + 1} ?x) (not (d{n} ?x)))" for n in range(99))
    task = build(f"(:predicates {predicates}) {rules}", "(:objects a) (:goal (d99 a))")
    assert simulate(task, []).valid


@pytest.mark.parametrize(
    "precondition",
    ["(or (p) " * 195 + "(q)" + ")" * 195, f"(< {'(+ 1 ' * 195}(f){')' * 195} 200)"],
    ids=["or", "sum"],
)
def test_a_deeply_nested_action_may_be_read_twice(precondition):
    text = f"""(define (domain d) (:predicates (p) (q)) (:functions (f))
        (:action go :precondition {precondition} :effect (p)))"""
    for domain in parse_domain(text), parse_domain(text):
        task = parse_task("(define (problem t) (:init (q) (= (f) 1)) (:goal (p)))", domain)
        assert simulate(task, [("go",)]).valid
