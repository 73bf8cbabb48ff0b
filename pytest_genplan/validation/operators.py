"""Actions compiled for one task, so that a step costs a few set look-ups."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

from pytest_genplan.language.formulas import (
    And,
    Effect,
    Fact,
    ForEach,
    Formula,
    Literal,
    Parameter,
    Update,
    When,
    subeffects,
    terms,
)
from pytest_genplan.language.model import Action, Step, Task
from pytest_genplan.validation.arithmetic import Values, evaluate
from pytest_genplan.validation.conditions import Row, Slots, atoms_in
from pytest_genplan.validation.joins import Search, Test, compile_search, compile_test
from pytest_genplan.validation.plain import compile_plain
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


class Operator:
    def __init__(self, action: Action, task: Task) -> None:
        self.action = action
        self.ranges = [task.objects_of(parameter.types) for parameter in action.parameters]
        self._task = task
        self.plain = compile_plain(action, task)

    @cached_property
    def _slots(self) -> Slots:
        return Slots.of(atoms_in_action(self.action)).extend(self.action.parameters)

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


def _compile_effects(effects: Sequence[Effect], slots: Slots, task: Task) -> Collector:
    adds, deletes, updaters, nested = [], [], [], []
    for effect in effects:
        match effect:
            case Literal(fact, True):
                adds.append(slots.grounder(fact))
            case Literal(fact, False):
                deletes.append(slots.grounder(fact))
            case Update() if task.keeps_values:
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
