"""Seeded random domains and tasks that use all of classical PDDL."""

import random
from itertools import product

from pytest_genplan.language.reader import parse_domain, parse_task

TYPES = ["object", "animal", "cat", "dog", "toy", "unicorn", "(either cat toy)"]
OBJECTS = ["tom", "rex", "ball", "robocat"]
BASIC = {"p": 0, "q": 1, "r": 1, "s": 2}
VARIABLES = ["?x", "?y", "?z"]  # few, so that quantifiers shadow each other


def random_task(seed, derived=True):
    rng = random.Random(seed)
    domain = parse_domain(domain_text(rng, derived))
    return parse_task(task_text(rng, derived), domain)


def domain_text(rng, derived=True):
    known = {**BASIC, "low": 1, "high": 1} if derived else BASIC
    rules = ""
    if derived:
        low = condition(rng, BASIC, ["?x"], 1)
        high = condition(rng, {**BASIC, "low": 1}, ["?x"], 2)
        rules = f"""
          (:derived (low ?x - {rng.choice(TYPES)}) {low})
          (:derived (low ?x) (exists (?y) (and (s ?x ?y) (low ?y))))
          (:derived (high ?x) {high})"""
    actions = []
    for number in range(3):
        variables, scope = declare(rng, [], rng.randrange(3))
        actions.append(
            f"(:action act{number} :parameters ({variables})\n"
            f"  :precondition (or {condition(rng, known, scope, 3)} {atom(rng, BASIC, scope)})\n"
            f"  :effect (and {effect(rng, known, scope, 3)} {effect(rng, known, scope, 1)}))"
        )
    predicates = [f"({name} {' '.join(VARIABLES[:arity])})" for name, arity in known.items()]
    return f"""(define (domain zoo)
      (:types cat dog unicorn - animal toy) (:constants tom - cat)
      (:predicates {" ".join(predicates)}) {rules}
      {" ".join(actions)})"""


def task_text(rng, derived=True):
    known = {**BASIC, "low": 1, "high": 1} if derived else BASIC
    facts = [
        f"({name} {' '.join(arguments)})"
        for name, arity in BASIC.items()
        for arguments in product(OBJECTS, repeat=arity)
        if rng.random() < 0.4
    ]
    return f"""(define (problem one) (:domain zoo)
      (:objects rex - dog ball robocat - toy robocat - cat)
      (:init {" ".join(facts)}) (:goal {condition(rng, known, OBJECTS, 2)}))"""


def random_plan(rng, task):
    """Up to three well-formed steps."""
    steps = [
        (action.name, *arguments)
        for action in task.domain.actions.values()
        for arguments in product(*(sorted(task.objects_of(p.types)) for p in action.parameters))
    ]
    return [rng.choice(steps) for _ in range(rng.randrange(4))] if steps else []


def declare(rng, scope, count):
    names = rng.sample(VARIABLES, count)
    return " ".join(f"{name} - {rng.choice(TYPES)}" for name in names), [*scope, *names]


def atom(rng, predicates, scope):
    name = rng.choice(list(predicates))
    return f"({name} {' '.join(rng.choice([*scope, 'tom']) for _ in range(predicates[name]))})"


def condition(rng, predicates, scope, depth):
    kind = rng.choice(["atom", "and", "or", "not", "imply", "exists", "forall"])
    if kind == "atom" or not depth:
        return atom(rng, {**predicates, "=": 2}, scope)
    if kind in ("exists", "forall"):
        variables, scope = declare(rng, scope, rng.randint(1, 2))
        return f"({kind} ({variables}) {condition(rng, predicates, scope, depth - 1)})"
    count = {"not": 1, "imply": 2}.get(kind, rng.randrange(4))
    parts = [condition(rng, predicates, scope, depth - 1) for _ in range(count)]
    return f"({kind} {' '.join(parts)})"


def effect(rng, predicates, scope, depth):
    kind = rng.choice(["literal", "and", "when", "forall"])
    if kind == "literal" or not depth:
        return rng.choice(["{}", "(not {})"]).format(atom(rng, BASIC, scope))
    if kind == "forall":
        variables, scope = declare(rng, scope, 1)
        return f"(forall ({variables}) {effect(rng, predicates, scope, depth - 1)})"
    first = (condition if kind == "when" else effect)(rng, predicates, scope, depth - 1)
    return f"({kind} {first} {effect(rng, predicates, scope, depth - 1)})"
