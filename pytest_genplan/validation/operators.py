"""Actions compiled for one task, so that a step costs a few set look-ups."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import accumulate
from operator import eq, itemgetter
from typing import Any, NamedTuple

from pytest_genplan.language.formulas import (
    EQUALS,
    And,
    Comparison,
    Effect,
    Fact,
    ForEach,
    Formula,
    Literal,
    Not,
    Parameter,
    Update,
    When,
    conjuncts,
    subeffects,
    terms,
)
from pytest_genplan.language.model import Action, Step, Task
from pytest_genplan.validation.advances import Calculation
from pytest_genplan.validation.arithmetic import OPPOSITES, Values, evaluate
from pytest_genplan.validation.conditions import Row, Slots, atoms_in
from pytest_genplan.validation.joins import Search, Test, compile_search, compile_test
from pytest_genplan.validation.states import State


class Updater:
    """An update, compiled for rows of these `slots`."""

    def __init__(self, update: Update, slots: Slots) -> None:
        self.update = update
        self.ground = slots.terms_grounder([update.term, *terms(update.amount)])
        # Increases and decreases of one value add up. Any other update must be the only one.
        self.adds = update.operator in ("increase", "decrease")
        self._result = update.result

    def result(self, values: Values, row: Row) -> Any:
        """The new value, or None if it is undefined."""
        return evaluate(self._result, values, partial(self.ground, row))


@dataclass(slots=True)
class Changes:
    """What one step does."""

    added: list[Fact] = field(default_factory=list)
    deleted: list[Fact] = field(default_factory=list)
    updates: list[tuple[Updater, Row]] = field(default_factory=list)


Collector = Callable[[State, Row, Changes], None]
# The facts that a step needs, forbids, deletes and adds, and the terms for its `Advance`. Tuples of
# names alone cost the garbage collector nothing, however many are remembered.
Transition = tuple[tuple[Fact, ...], ...]


class Plain(NamedTuple):
    """The short cut for an action of only literals, comparisons and updates."""

    transition: Callable[[Row], Transition | None]
    calculation: Calculation


class Operator:
    def __init__(self, action: Action, task: Task) -> None:
        self.action = action
        self.ranges = [task.objects_of(parameter.types) for parameter in action.parameters]
        self._task = task
        self._slots = Slots.of(atoms_in_action(action)).extend(action.parameters)
        self.plain = _compile_plain(action, self._slots, task)

    @cached_property
    def _compiled(self) -> tuple[Test, Search | None, Collector]:
        action, task, bind = self.action, self._task, None
        if action.variables:
            bind = compile_search(action.variables, action.precondition, self._slots, task)
        slots = self._slots.extend(action.variables)
        holds = compile_test(action.precondition, slots, task)
        return holds, bind, _compile_effects(action.effects, slots, task)

    def fits(self, step: Step) -> bool:
        """Whether `step` has the right number of arguments, all objects of the right types."""
        return len(step) == len(self.ranges) + 1 and all(
            map(frozenset.__contains__, self.ranges, step[1:])
        )

    def transition(self, step: Step) -> Transition | None:
        """None unless `step` fits, and the action is plain."""
        if self.plain is None or not self.fits(step):
            return None
        return self.plain.transition(self._slots.start + step[1:])

    def changes(self, state: State, step: Step) -> Changes | None:
        """What a fitting step does in `state`, or None if its precondition does not hold."""
        row = self._slots.start + step[1:]
        holds, bind, collect = self._compiled
        if bind:
            binding = next(bind(state, row), None)
            if binding is None:
                return None
            row = binding
        elif not holds(state, row):
            return None
        changes = Changes()
        collect(state, row, changes)
        return changes


def atoms_in_action(action: Action) -> Iterator[Fact]:
    """Its facts and its terms."""
    yield from atoms_in(action.precondition)
    for effect in subeffects(action.effects):
        match effect:
            case Literal(fact, _):
                yield fact
            case Update(_, term, amount):
                yield from (term, *terms(amount))
            case When(condition, _):
                yield from atoms_in(condition)


def _counts(task: Task) -> bool:
    """Action costs mean nothing to a classical task without a metric."""
    return task.numeric or task.metric is not None


def _compile_plain(action: Action, slots: Slots, task: Task) -> Plain | None:
    literals: list[list[Fact]] = [[], [], [], []]
    equalities: list[Literal] = []
    tests: list[Comparison] = []
    updates: list[Update] = []
    for group, parts in ((0, conjuncts(action.precondition)), (2, action.effects)):
        for part in parts:
            match part:
                case Literal(fact) if fact[0] == EQUALS:
                    equalities.append(part)
                case Literal(fact, positive) if fact[0] not in task.domain.derived_predicates:
                    literals[group + (positive if group else not positive)].append(fact)
                case Comparison():
                    tests.append(part)
                case Not(Comparison(operator, left, right)):
                    tests.append(Comparison(OPPOSITES[operator], left, right))
                case Update():
                    updates += [part] if _counts(task) else []
                case _:
                    return None
    calculation = Calculation(tests, updates)
    if action.variables or (tests and not calculation.terms):
        return None  # Without a term, its transitions would not show that there is a test.
    groups = [*literals, list(calculation.terms)]
    return Plain(_compile_transition(groups, equalities, updates, slots), calculation)


def _compile_transition(
    groups: list[list[Fact]], equalities: list[Literal], updates: list[Update], slots: Slots
) -> Callable[[Row], Transition | None]:
    grounders = [slots.grounder(atom) for atoms in groups for atom in atoms]
    ends = [0, *accumulate(map(len, groups))]
    split = itemgetter(*map(slice, ends, ends[1:]))
    pairs = [(slots.grounder(fact[1:]), positive) for fact, positive in equalities]
    # Two updates of one function may meet in one value, and then go the long way.
    may_meet = len({update.term[0] for update in updates}) < len(updates)
    targets = [slots.grounder(update.term) for update in updates] if may_meet else []

    def transition(row: Row) -> Transition | None:
        for ground, same in pairs:
            if eq(*ground(row)) is not same:
                return None
        if targets and len({ground(row) for ground in targets}) < len(targets):
            return None
        found: Transition = split(tuple([ground(row) for ground in grounders]))
        return found

    return transition


def _compile_effects(effects: Sequence[Effect], slots: Slots, task: Task) -> Collector:
    adds, deletes, updaters, nested = [], [], [], []
    for effect in effects:
        match effect:
            case Literal(fact, True):
                adds.append(slots.grounder(fact))
            case Literal(fact, False):
                deletes.append(slots.grounder(fact))
            case Update() if _counts(task):
                updaters.append(Updater(effect, slots))
            # The condition of `(forall ... (when ...))` prunes the search for bindings.
            case ForEach(variables, [When(condition, inner)]):
                nested.append(_compile_nested(variables, condition, inner, slots, task))
            case ForEach(variables, inner):
                nested.append(_compile_nested(variables, And(), inner, slots, task))
            case When(condition, inner):
                nested.append(_compile_nested((), condition, inner, slots, task))

    def collect(state: State, row: Row, changes: Changes) -> None:
        for ground in adds:
            changes.added.append(ground(row))
        for ground in deletes:
            changes.deleted.append(ground(row))
        for updater in updaters:
            changes.updates.append((updater, row))
        for search, collect_inner in nested:
            for binding in search(state, row):
                collect_inner(state, binding, changes)

    return collect


def _compile_nested(
    variables: Sequence[Parameter],
    condition: Formula,
    effects: Sequence[Effect],
    slots: Slots,
    task: Task,
) -> tuple[Search, Collector]:
    search = compile_search(variables, condition, slots, task)
    return search, _compile_effects(effects, slots.extend(variables), task)
