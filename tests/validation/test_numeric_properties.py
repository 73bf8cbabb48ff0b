"""The simulator on seeded random numeric domains, against VAL and a plain interpreter."""

import operator
import random
from collections import Counter
from fractions import Fraction
from functools import reduce

from pytest_genplan.language.formulas import (
    And,
    Arithmetic,
    Comparison,
    Exists,
    Forall,
    ForEach,
    Imply,
    Literal,
    Not,
    Or,
    Update,
    When,
)
from pytest_genplan.language.reader import parse_domain, parse_task
from pytest_genplan.language.renaming import Renaming
from pytest_genplan.validation.faults import ValOpinion
from pytest_genplan.validation.simulator import Simulator, simulate
from pytest_genplan.validation.validator import Validator
from tests.language.cases import needs_val
from tests.language.test_reader_properties import assert_survives_writing

OBJECTS = ["a", "b"]
NUMBERS = ["0", "1", "2", "3", "-1", "0.5", "0.1"]
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
RELATIONS = {"<": [-1], "<=": [-1, 0], "=": [0], ">=": [0, 1], ">": [1]}
UPDATES = {"increase": "+", "decrease": "-", "scale-up": "*", "scale-down": "/", "assign": ""}


def term(rng, scope):
    return rng.choice(["(x)", "(y)", f"(f {rng.choice(scope)})", f"(f {rng.choice(scope)})"])


def expression(rng, scope, depth=2):
    if not depth or rng.random() < 0.6:
        return rng.choice([term(rng, scope), rng.choice(NUMBERS)])
    symbol = rng.choice(list(ARITHMETIC))
    count = rng.choice({"-": [1, 2], "/": [2]}.get(symbol, [2, 3]))
    return f"({symbol} {' '.join(expression(rng, scope, depth - 1) for _ in range(count))})"


def condition(rng, scope, depth):
    kind = rng.choice(["and", "or", "imply", "not", "forall", "exists"])
    if not depth:
        comparison = f"({rng.choice(list(RELATIONS))} {term(rng, scope)} {expression(rng, scope)})"
        return rng.choice([comparison, comparison, f"(not {comparison})", "(not (p))"])
    if kind in ("forall", "exists"):
        return f"({kind} (?q) {condition(rng, [*scope, '?q'], depth - 1)})"
    parts = [condition(rng, scope, depth - 1) for _ in range(1 if kind == "not" else 2)]
    return f"({kind} {' '.join(parts)})"


def effect(rng, scope, depth):
    if not depth:
        update = f"({rng.choice(list(UPDATES))} {term(rng, scope)} {expression(rng, scope)})"
        return rng.choice([update, update, update, "(p)"])
    if rng.random() < 0.7:
        return f"(when {condition(rng, scope, 1)} {effect(rng, scope, depth - 1)})"
    return f"(forall (?e) {effect(rng, [*scope, '?e'], depth - 1)})"


def random_case(seed):
    """A task and some plans. Half of the actions are plain, and so take the short cut."""
    rng, scope = random.Random(seed), ["?o", "a"]
    actions = "".join(
        f"""(:action {name} :parameters (?o) :precondition {condition(rng, scope, depth)}
             :effect (and {effect(rng, scope, depth)} {effect(rng, scope, 0)}))"""
        for name, depth in [("plain", 0), ("flat", 0), ("deep", 1), ("deeper", 2)]
    )
    domain = parse_domain(
        f"""(define (domain d) (:constants a) (:predicates (p))
            (:functions (x) (y) (f ?o)) {actions})"""
    )
    given = [name for name in ("x", "y", "f a", "f b") if rng.random() < 0.93]
    task = parse_task(
        f"""(define (problem t) (:domain d) (:objects b)
            (:init {" ".join(f"(= ({name}) {rng.choice(NUMBERS)})" for name in given)})
            (:goal {condition(rng, OBJECTS, rng.randrange(2))})
            (:metric {rng.choice(["minimize", "maximize"])} {expression(rng, OBJECTS)}))""",
        domain,
    )
    steps = [(name, thing) for name in domain.actions for thing in OBJECTS]
    return task, [rng.choices(steps, k=rng.randrange(5)) for _ in range(12)]


def value(item, state, names):
    if isinstance(item, Arithmetic):
        parts = [value(operand, state, names) for operand in item.operands]
        if None in parts or (item.operator == "/" and not parts[1]):
            return None
        return reduce(ARITHMETIC[item.operator], parts) if len(parts) > 1 else -parts[0]
    if isinstance(item, tuple):
        return state.get(tuple(names.get(name, name) for name in item))
    return Fraction(item)


def truth(formula, state, names):
    """Kleene's logic: 1 is true, -1 false and 0 unknown."""
    match formula:
        case Literal(fact, positive):
            return 1 if (fact in state) == positive else -1
        case Comparison(relation, left, right):
            gap = value(Arithmetic("-", (left, right)), state, names)
            return 0 if gap is None else 1 if (gap > 0) - (gap < 0) in RELATIONS[relation] else -1
        case Not(part):
            return -truth(part, state, names)
        case Imply(premise, conclusion):
            return max(-truth(premise, state, names), truth(conclusion, state, names))
        case And(parts) | Or(parts):
            found = [truth(part, state, names) for part in parts]
        case Forall([variable], body) | Exists([variable], body):
            found = [truth(body, state, {**names, variable.name: name}) for name in OBJECTS]
    return min(found) if isinstance(formula, And | Forall) else max(found)


def writes(effects, state, names):
    """Each key that is set, whether by adding, and its new value."""
    for part in effects:
        match part:
            case Literal(fact):
                yield fact, True, 0
            case Update(kind, target, amount):
                new = Arithmetic(UPDATES[kind], (target, amount)) if UPDATES[kind] else amount
                key = tuple(names.get(name, name) for name in target)
                yield key, kind.endswith("crease"), value(new, state, names)
            case When(test, inner) if truth(test, state, names) == 1:
                yield from writes(inner, state, names)
            case ForEach([variable], inner):
                for name in OBJECTS:
                    yield from writes(inner, state, {**names, variable.name: name})


def interpret(task, plan):
    """The number of the step that fails, or `goal`, or the cost of a valid plan in a list."""
    state = {key: Fraction(number) for key, number in task.values.items()}
    for number, (name, thing) in enumerate(plan, 1):
        action, names = task.domain.actions[name], {"?o": thing}
        found = list(writes(action.effects, state, names))
        counts = Counter(key for key, _, _ in found)
        if truth(action.precondition, state, names) != 1 or any(
            new is None or (counts[key] > 1 and not adds) for key, adds, new in found
        ):
            return number
        old = dict(state)
        for key, _, new in found:
            state[key] = state.get(key, 0) + new - old.get(key, 0)
    if truth(task.goal, state, {}) != 1:
        return "goal"
    cost = value(task.metric, state, {})
    return [None if cost is None else float(cost)]


def outcome(verdict):
    return getattr(verdict.fault, "number", "goal") if verdict.fault else [verdict.cost]


def test_the_simulator_does_what_a_plain_interpreter_does():
    kinds = Counter()
    for seed in range(300):
        task, plans = random_case(seed)
        simulator = Simulator(task)
        for plan in plans:
            expected = interpret(task, plan)
            assert outcome(simulator.run(plan)) == expected, (seed, plan)
            kinds[type(expected)] += bool(plan)
    assert min(kinds[int], kinds[str], kinds[list]) > 100


def test_writing_and_renaming_change_nothing():
    renaming = Renaming(functions={"x": "y", "y": "p"}, objects={"a": "b", "b": "a"})
    for seed in range(60):
        task, plans = random_case(seed)
        assert_survives_writing(task)
        renamed = renaming.task(task, renaming.domain(task.domain))
        for plan in plans:
            assert outcome(simulate(renamed, renaming.plan(plan))) == outcome(simulate(task, plan))


@needs_val
def test_val_never_disagrees():
    opinions = Counter()
    for seed in range(100):
        for verdict in Validator("both").judge(*random_case(seed)):
            assert verdict.val is not ValOpinion.DISAGREED, seed
            opinions[verdict.val] += 1
    assert opinions[ValOpinion.AGREED] > 0.7 * opinions.total()
