"""Conditions compiled to functions of a state and a row, with quantifiers as joins.

A variable takes its values from a source: the facts that match a literal, an equality, the rows of
a nested condition, or else all objects of its type. Each row goes on with the source that offers
the fewest in the state at hand. That choice bears on the time alone, never on the result.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import islice
from math import inf, prod
from typing import NamedTuple

from pytest_genplan.language.formulas import (
    EQUALS,
    And,
    Comparison,
    Exists,
    Fact,
    Formula,
    Literal,
    Not,
    Or,
    Parameter,
    conjuncts,
    terms,
)
from pytest_genplan.language.model import Task
from pytest_genplan.validation.arithmetic import OPPOSITES, is_true
from pytest_genplan.validation.conditions import (
    Row,
    Slots,
    atoms_in,
    distinct,
    free_names,
    normal_form,
)
from pytest_genplan.validation.states import ANY, State, picker

Test = Callable[[State, Row], bool]
Search = Callable[[State, Row], Iterator[Row]]

_MOST_SORTED = 10_000
_COUNTLESS = 10**30  # An estimate has to fit a float.


def holds_in(state: State, formula: Formula, task: Task) -> bool:
    """For a formula without free variables that is tested once. Compiling takes longer."""
    match formula:
        case Literal(fact, positive):
            return (fact[1] == fact[2] if fact[0] == EQUALS else fact in state) is positive
        case Comparison():
            return is_true(formula, state.values)
        case Not(Comparison(operator, left, right)):
            return is_true(Comparison(OPPOSITES[operator], left, right), state.values)
        case And(parts):
            return all(holds_in(state, part, task) for part in parts)
        case Or(parts):
            return any(holds_in(state, part, task) for part in parts)
    slots = Slots.of(atoms_in(formula))
    return compile_test(formula, slots, task)(state, slots.start)


def compile_test(formula: Formula, slots: Slots, task: Task) -> Test:
    return _test(normal_form(formula), slots, task)


def compile_join(
    variables: Sequence[Parameter], formula: Formula, slots: Slots, task: Task, holds: bool = True
) -> Search:
    """Enumerate the rows, extended by `variables`, in which `formula` `holds` or does not."""
    variables = distinct(variables)
    return _join(variables, [], normal_form(formula, holds), slots, task).rows


def compile_search(
    variables: Sequence[Parameter], formula: Formula, slots: Slots, task: Task, holds: bool = True
) -> Search:
    """As `compile_join`, but sorted. The first rows come soon, however many there are."""
    variables = distinct(variables)
    join = compile_join(variables, formula, slots, task, holds)

    @cache
    def others() -> Search:
        return compile_search(variables[1:], formula, slots.extend(variables[:1]), task, holds)

    def search(state: State, row: Row) -> Iterator[Row]:
        rows = list(islice(join(state, row), _MOST_SORTED + 1))
        if len(rows) <= _MOST_SORTED:
            yield from sorted(rows)
        else:
            for name in task.sorted_objects_of(variables[0].types):
                yield from others()(state, (*row, name))

    return search if variables else join


def _test(normal: Formula, slots: Slots, task: Task) -> Test:
    match normal:
        case Literal(fact, positive):
            if fact[0] == EQUALS:
                left, right = slots.of_name[fact[1]], slots.of_name[fact[2]]
                return lambda state, row: (row[left] == row[right]) is positive
            ground = slots.grounder(fact)
            return lambda state, row: (ground(row) in state) is positive
        case And(parts) | Or(parts):
            tests = [_test(part, slots, task) for part in parts]
            return _first_that_is(isinstance(normal, Or), tests)
        case Exists(variables, body) | Not(Exists(variables, body)):
            rows = _join([], variables, body, slots, task).rows
            none = isinstance(normal, Not)
            return lambda state, row: (next(rows(state, row), None) is None) is none
        case Comparison() as comparison:
            return _comparison(comparison, slots, holds=True)
        case Not(Comparison() as comparison):
            return _comparison(comparison, slots, holds=False)
    raise AssertionError(f"not in normal form: {normal}")


def _comparison(comparison: Comparison, slots: Slots, holds: bool) -> Test:
    ground = slots.terms_grounder(terms(comparison))
    return lambda state, row: is_true(comparison, state.values, partial(ground, row)) is holds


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


class _Source(NamedTuple):
    variables: list[Parameter]
    estimate: Callable[[State, Row], float]
    # The row, extended by the variables in each way once.
    rows: Callable[[State, Row], Iterable[Row]]
    # The condition that those rows meet.
    condition: Formula | None = None


def _join(
    shown: Sequence[Parameter], hidden: Sequence[Parameter], body: Formula, slots: Slots, task: Task
) -> "_Join":
    """Its rows are extended by the `shown` variables. Values of `hidden` ones may repeat a row."""
    conditions = [(part, free_names(part)) for part in conjuncts(body)]
    names = [variable.name for variable in shown]
    return _Join([*shown, *distinct(hidden)], conditions, slots, task, slots.width, names)


@dataclass
class _Join:
    """What is left of a join when some variables have values. It is compiled when a row arrives."""

    unbound: list[Parameter]
    conditions: list[tuple[Formula, set[str]]]  # each with its free names
    slots: Slots
    task: Task
    # A result has this many slots of the first row, and then these variables.
    given: int
    shown: list[str]

    def __post_init__(self) -> None:
        self._rests: dict[int, _Join] = {}
        names = {variable.name for variable in self.unbound}
        self._open = [(part, free) for part, free in self.conditions if free & names]
        ready = [part for part, free in self.conditions if not free & names]
        self._ready = And(tuple(ready)) if ready else None

    def rows(self, state: State, row: Row) -> Iterator[Row]:
        if self._ready and not self._passes(state, row):
            return
        if not self.unbound:
            yield self._result(row)
            return
        sources, choice, least = self._sources, 0, inf
        for number, source in enumerate(sources if len(sources) > 1 else ()):
            if (estimate := source.estimate(state, row)) < least:
                choice, least = number, estimate
                if least <= 1:
                    break
        rest = self._rests.get(choice) or self._rests.setdefault(choice, self._after(choice))
        for longer in sources[choice].rows(state, row):
            yield from rest.rows(state, longer)

    def estimate(self, state: State, row: Row) -> float:
        """The rows of its best source, times the values of the variables that no source binds."""
        estimates = [source.estimate(state, row) for source in self._sources if source.condition]
        return min(estimates, default=1) * self._unguided

    @cached_property
    def _passes(self) -> Test:
        return _test(self._ready or And(), self.slots, self.task)

    @cached_property
    def _result(self) -> Callable[[Row], Row]:
        return picker([*range(self.given), *(self.slots.of_name[name] for name in self.shown)])

    @cached_property
    def _unguided(self) -> int:
        guided = {v for source in self._sources if source.condition for v in source.variables}
        return _combinations([v for v in self.unbound if v not in guided], self.task)

    @cached_property
    def _sources(self) -> list[_Source]:
        task, sources = self.task, []
        for part, free in self._open:
            variables = [variable for variable in self.unbound if variable.name in free]
            if source := _source(part, variables, self.slots, task):
                sources.append(source)
        # A variable that no condition mentions comes last, unless its type is empty.
        mentioned = set[str]().union(*(free for _, free in self._open))
        sizes = {variable: len(task.objects_of(variable.types)) for variable in self.unbound}
        order = sorted(sizes, key=lambda v: (sizes[v] and v.name not in mentioned, sizes[v]))
        return sources + [_objects(variable, task) for variable in order[:1]]

    def _after(self, choice: int) -> "_Join":
        source = self._sources[choice]
        unbound = [variable for variable in self.unbound if variable not in source.variables]
        conditions = [(part, free) for part, free in self._open if part is not source.condition]
        slots = self.slots.extend(source.variables)
        return _Join(unbound, conditions, slots, self.task, self.given, self.shown)


def _source(part: Formula, variables: list[Parameter], slots: Slots, task: Task) -> _Source | None:
    """The values of `variables` that meet a condition, if it leads to them."""
    match part:
        case Literal(fact, True) if fact[0] != EQUALS:
            source = _facts(fact, variables, slots, task)
        case Literal((_, left, right), True) if len(variables) == 1 and left != right:
            other = right if left == variables[0].name else left
            source = _equal(variables[0], slots.of_name[other], task)
        case Or(parts):
            source = _union(variables, [_join(variables, [], p, slots, task) for p in parts])
        case Exists(hidden, body):
            source = _union(variables, [_join(variables, hidden, body, slots, task)])
        case _:
            return None
    return source._replace(condition=part)


def _objects(variable: Parameter, task: Task) -> _Source:
    count = len(task.objects_of(variable.types))
    return _Source(
        [variable],
        lambda state, row: count,
        lambda state, row: ((*row, name) for name in task.sorted_objects_of(variable.types)),
    )


def _equal(variable: Parameter, slot: int, task: Task) -> _Source:
    fitting = task.objects_of(variable.types)
    return _Source(
        [variable],
        lambda state, row: 1,
        lambda state, row: [(*row, row[slot])] if row[slot] in fitting else [],
    )


def _facts(atom: Fact, variables: list[Parameter], slots: Slots, task: Task) -> _Source:
    names = [variable.name for variable in variables]
    pattern = slots.grounder(tuple(ANY if name in names else name for name in atom))
    pick = picker([atom.index(name) for name in names])
    ground = slots.extend(variables).grounder(atom)
    ranges = [task.objects_of(variable.types) for variable in variables]
    # The more of its arguments are given, the fewer derived facts a pattern is likely to have.
    guess = _combinations(variables, task) ** (len(variables) / (len(atom) - 1))

    def rows(state: State, row: Row) -> Iterator[Row]:
        for fact in state.matching(pattern(row)):
            found = pick(fact)
            # A fact need not have the variables' types, nor one object where a variable repeats.
            if all(map(frozenset.__contains__, ranges, found)) and ground(row + found) == fact:
                yield row + found

    return _Source(variables, lambda state, row: state.estimate(pattern(row), guess), rows)


def _union(variables: list[Parameter], joins: list[_Join]) -> _Source:
    def rows(state: State, row: Row) -> Iterator[Row]:
        seen = set()
        for join in joins:
            for found in join.rows(state, row):
                if found not in seen:
                    seen.add(found)
                    yield found

    return _Source(variables, lambda state, row: sum([j.estimate(state, row) for j in joins]), rows)


def _combinations(variables: Iterable[Parameter], task: Task) -> int:
    return min(prod(len(task.objects_of(variable.types)) for variable in variables), _COUNTLESS)
