"""Equalities that initial values obey in all examples: a tank starts as full as its capacity."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pytest_genplan.language.formulas import TOTAL_COST, Term, bracketed, literals
from pytest_genplan.language.model import Task
from pytest_genplan.language.numbers import Number
from pytest_genplan.search.roles import Thing

Amounts = Mapping[str, Number]  # By a phrase that says what is measured.


class Equality(NamedTuple):
    function: str
    amount: str


def shared_equalities(examples: Iterable[Task]) -> list[Equality]:
    """The equalities that all initial values of a function obey, unless all those values are 0."""
    every = [each for task in examples for each in _measured(task)]
    first = {term[0]: amounts for term, value, amounts in reversed(every) if value}
    found = {Equality(function, phrase) for function in first for phrase in first[function]}
    for term, value, amounts in every:
        found -= {e for e in found if e.function == term[0] and amounts.get(e.amount, 0) != value}
    return sorted(found)


def broken_equalities(task: Task, equalities: Sequence[Equality]) -> Iterator[str]:
    for term, value, amounts in _measured(task) if equalities else ():
        for function, amount in equalities:
            if function == term[0] and amounts.get(amount, 0) != value:
                yield f"the value of {bracketed(term)} is not {amount}; in the examples it is"


def _measured(task: Task) -> Iterator[tuple[Term, Number, Amounts]]:
    """Each initial value of at most one object, with the amounts that it might equal."""
    values = {t: v for t, v in sorted(task.values.items()) if t != TOTAL_COST and len(t) <= 2}
    amounts = _amounts(task, values) if values else {}
    for term, value in values.items():
        yield term, value, {**amounts[()], **amounts[term[1:]]}


def _amounts(task: Task, values: Mapping[Term, Number]) -> Mapping[Thing, Amounts]:
    """The amounts of each object, and under the empty tuple those of the whole task."""
    amounts: dict[Thing, dict[str, Number]] = defaultdict(lambda: defaultdict(int))
    own: dict[str, list[tuple[str, Number]]] = defaultdict(list)
    for term, value in values.items():
        if term[1:]:
            own[term[1]].append((term[0], value))
            amounts[term[1:]][f"its {term[0]}"] = value
        amounts[()][f"the total of {term[0]}"] += value
    for kind in task.objects.values():
        amounts[()][f"the number of objects of the type {kind}"] += 1
    goals = {literal.fact for literal in literals(task.goal)}
    for noun, facts in (("facts", task.init), ("goals", goals)):
        for head, *names in facts:
            for thing in {(), *((name,) for name in names)}:
                these = f"{'its' if thing else 'the'} {noun} of {head}"
                amounts[thing][f"the number of {these}"] += 1
                for name in set(names).difference(thing):
                    for function, value in own[name]:
                        amounts[thing][f"the total of {function} in {these}"] += value
    return amounts
