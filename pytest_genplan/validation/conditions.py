"""Conditions compiled to functions of a state and a row.

A row is a tuple of names: first those that the formulas spell out, then the value of each variable
in scope. Grounding a fact is then one `itemgetter` call on the row.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any, Protocol

from pytest_genplan.language.formulas import (
    EQUALS,
    And,
    Comparison,
    Exists,
    Fact,
    Forall,
    Formula,
    Imply,
    Literal,
    Not,
    Or,
    Parameter,
    Term,
    conjuncts,
    literals,
    negate,
    terms,
)
from pytest_genplan.language.model import Task
from pytest_genplan.validation.arithmetic import OPPOSITES, Calculation, Values


class State(Protocol):
    values: Values

    def __contains__(self, fact: Any, /) -> bool: ...


class BasicState(set[Fact]):
    """The facts and values that actions change."""

    values: Values


Row = tuple[str, ...]
Test = Callable[[State, Row], bool]
Search = Callable[[State, Row], Iterator[Row]]


@dataclass(frozen=True)
class Slots:
    """Where each name and variable is in a row."""

    start: Row
    of_name: Mapping[str, int]
    width: int

    @classmethod
    def of(cls, facts: Iterable[Fact]) -> "Slots":
        names = tuple({name: None for fact in facts for name in fact if name[0] != "?"})
        return cls(names, {name: slot for slot, name in enumerate(names)}, len(names))

    def extend(self, variables: Sequence[Parameter]) -> "Slots":
        slots = {variable.name: slot for slot, variable in enumerate(variables, self.width)}
        return Slots(self.start, {**self.of_name, **slots}, self.width + len(variables))

    def grounder(self, fact: Fact) -> Callable[[Row], Fact]:
        slots = [self.of_name[name] for name in fact]
        if len(slots) == 1:  # for one index, itemgetter returns no tuple
            return itemgetter(slice(slots[0], slots[0] + 1))
        return itemgetter(*slots)

    def inputs_grounder(self, calculation: Calculation) -> Callable[[Row], list[Term]]:
        grounders = list(map(self.grounder, calculation.inputs))
        return lambda row: [ground(row) for ground in grounders]


def facts_in(formula: Formula) -> Iterator[Fact]:
    return (literal.fact for literal in literals(formula))


def atoms_in(formula: Formula) -> list[Fact]:
    """Its facts and its terms."""
    return [*facts_in(formula), *terms(formula)]


def compile_test(formula: Formula, slots: Slots, task: Task) -> Test:
    """Whether `formula` holds. A comparison of undefined values is neither true nor false, so a
    negation is moved inwards instead of being tested as a failure."""
    match formula:
        case Literal(fact, positive):
            if fact[0] == EQUALS:
                left, right = slots.of_name[fact[1]], slots.of_name[fact[2]]
                return lambda state, row: (row[left] == row[right]) is positive
            ground = slots.grounder(fact)
            return lambda state, row: (ground(row) in state) is positive
        case And(parts):
            return _first_that_is(False, [compile_test(part, slots, task) for part in parts])
        case Or() | Imply():
            return _first_that_is(True, [compile_test(p, slots, task) for p in _disjuncts(formula)])
        case Comparison(operator):
            return _compile_comparison(operator, formula, slots)
        case Not(Comparison(operator) as comparison):
            return _compile_comparison(OPPOSITES[operator], comparison, slots)
        case Not(part):
            return compile_test(opposite(part), slots, task)
        case Exists(variables, body):
            witnesses = compile_search(variables, conjuncts(body), slots, task)
            return lambda state, row: next(witnesses(state, row), None) is not None
        case Forall(variables, body):
            exceptions = compile_exceptions(variables, body, slots, task)
            return lambda state, row: next(exceptions(state, row), None) is None


def opposite(formula: Formula) -> Formula:
    """The negation of `formula`, one level further in."""
    match formula:
        case And(parts):
            return Or(tuple(map(negate, parts)))
        case Or(parts):
            return And(tuple(map(negate, parts)))
        case Not(part):
            return part
        case Imply(premise, conclusion):
            return And((premise, negate(conclusion)))
        case Exists(variables, body):
            return Forall(variables, negate(body))
        case Forall(variables, body):
            return Exists(variables, negate(body))
    return negate(formula)


def compile_exceptions(
    variables: Sequence[Parameter], body: Formula, slots: Slots, task: Task
) -> Search:
    """Enumerate the rows, extended by `variables`, in which `body` does not hold."""
    return compile_search(variables, _disjuncts(body), slots, task, hold=False)


def compile_search(
    variables: Sequence[Parameter],
    conditions: Iterable[Formula],
    slots: Slots,
    task: Task,
    hold: bool = True,
) -> Search:
    """Enumerate the rows, extended by `variables`, in which all `conditions` hold, or else none.

    Each condition is tested as soon as its variables have values, which prunes most rows.
    """
    inner = slots.extend(variables)
    ranges = [sorted(task.objects_of(variable.types)) for variable in variables]
    stages: list[list[Test]] = [[] for _ in range(len(variables) + 1)]
    for condition in conditions:
        stage = len(variables)  # the rows of a nested quantifier must be full
        if isinstance(condition, Literal):
            stage = max(0, *(inner.of_name[name] + 1 - slots.width for name in condition.fact))
        stages[stage].append(compile_test(condition, inner, task))
    tests = [_first_that_is(not hold, stage) for stage in stages]

    def search(state: State, row: Row) -> Iterator[Row]:
        pending = [row]
        while pending:
            row = pending.pop()
            stage = len(row) - slots.width
            if tests[stage](state, row) is not hold:
                continue
            if stage == len(ranges):
                yield row
            else:
                pending += [(*row, name) for name in reversed(ranges[stage])]

    return search


def _compile_comparison(relation: str, comparison: Comparison, slots: Slots) -> Test:
    calculation = Calculation([comparison.left, comparison.right])
    ground = slots.inputs_grounder(calculation)

    def holds(state: State, row: Row) -> bool:
        sides = calculation.run(state.values, ground(row))
        return sides is not None and state.values.compare(relation, *sides)

    return holds


def _disjuncts(formula: Formula) -> Sequence[Formula]:
    if isinstance(formula, Imply):
        return [*map(negate, conjuncts(formula.premise)), formula.conclusion]
    return formula.parts if isinstance(formula, Or) else [formula]


def _first_that_is(decisive: bool, tests: list[Test]) -> Test:
    """A conjunction is decided by its first false part, and a disjunction by its first true one."""
    if len(tests) == 1:
        return tests[0]

    def combined(state: State, row: Row) -> bool:
        for test in tests:
            if test(state, row) is decisive:
                return decisive
        return not decisive

    return combined
