"""Conditions compiled to functions of a state and a row.

A row is a tuple of names: first those that the formulas spell out, then the value of each variable
in scope. Grounding a fact is then one `itemgetter` call on the row.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter

from pytest_genplan.language.formulas import (
    EQUALS,
    And,
    Exists,
    Fact,
    Forall,
    Formula,
    Imply,
    Literal,
    Not,
    Or,
    Parameter,
    conjuncts,
    literals,
    negate,
)
from pytest_genplan.language.model import Task

Row = tuple[str, ...]
State = Container[Fact]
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


def facts_in(formula: Formula) -> Iterator[Fact]:
    return (literal.fact for literal in literals(formula))


def compile_test(formula: Formula, slots: Slots, task: Task) -> Test:
    match formula:
        case Literal(fact, positive):
            if fact[0] == EQUALS:
                left, right = slots.of_name[fact[1]], slots.of_name[fact[2]]
                return lambda state, row: (row[left] == row[right]) is positive
            ground = slots.grounder(fact)
            return lambda state, row: (ground(row) in state) is positive
        case And(parts):
            return _first_that_is(False, [compile_test(part, slots, task) for part in parts])
        case Or(parts):
            return _first_that_is(True, [compile_test(part, slots, task) for part in parts])
        case Not(part):
            test = compile_test(part, slots, task)
            return lambda state, row: not test(state, row)
        case Imply(premise, conclusion):
            applies = compile_test(premise, slots, task)
            follows = compile_test(conclusion, slots, task)
            return lambda state, row: not applies(state, row) or follows(state, row)
        case Exists(variables, body):
            witnesses = compile_search(variables, conjuncts(body), slots, task)
            return lambda state, row: next(witnesses(state, row), None) is not None
        case Forall(variables, body):
            exceptions = compile_search(variables, _refutation(body), slots, task)
            return lambda state, row: next(exceptions(state, row), None) is None


def compile_search(
    variables: Sequence[Parameter], conditions: Iterable[Formula], slots: Slots, task: Task
) -> Search:
    """Enumerate the rows, extended by `variables`, in which all `conditions` hold.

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
    tests = [_first_that_is(False, stage) for stage in stages]

    def search(state: State, row: Row) -> Iterator[Row]:
        pending = [row]
        while pending:
            row = pending.pop()
            stage = len(row) - slots.width
            if not tests[stage](state, row):
                continue
            if stage == len(ranges):
                yield row
            else:
                pending += [(*row, name) for name in reversed(ranges[stage])]

    return search


def _refutation(formula: Formula) -> list[Formula]:
    """Conditions that all hold exactly when `formula` does not."""
    if isinstance(formula, Imply):
        return [*conjuncts(formula.premise), negate(formula.conclusion)]
    return list(map(negate, formula.parts if isinstance(formula, Or) else [formula]))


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
