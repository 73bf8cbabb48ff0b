"""Actions compiled for one task, so that a step costs a few set look-ups."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from operator import itemgetter

from pytest_genplan.language.formulas import (
    EQUALS,
    And,
    Cost,
    Effect,
    Fact,
    ForEach,
    Formula,
    Literal,
    Parameter,
    When,
    conjuncts,
    subeffects,
)
from pytest_genplan.language.model import Action, Step, Task
from pytest_genplan.validation.conditions import (
    Row,
    Search,
    Slots,
    State,
    Test,
    compile_search,
    compile_test,
    facts_in,
)


@dataclass(slots=True)
class Changes:
    """What one step does."""

    added: list[Fact] = field(default_factory=list)
    deleted: list[Fact] = field(default_factory=list)
    costs: list[Decimal | Fact] = field(default_factory=list)


Collector = Callable[[State, Row, Changes], None]
# The facts that a step needs, forbids, deletes and adds.
Transition = tuple[tuple[Fact, ...], ...]


class Operator:
    def __init__(self, action: Action, task: Task) -> None:
        self.action = action
        self.ranges = [task.objects_of(parameter.types) for parameter in action.parameters]
        self._task = task
        self._slots = Slots.of(facts_in_action(action)).extend(action.parameters)
        self._strips = _compile_strips(action, self._slots)

    @cached_property
    def _compiled(self) -> tuple[Test, Search | None, Collector]:
        action, task, bind = self.action, self._task, None
        if action.variables:
            conditions = conjuncts(action.precondition)
            bind = compile_search(action.variables, conditions, self._slots, task)
        slots = self._slots.extend(action.variables)
        holds = compile_test(action.precondition, slots, task)
        return holds, bind, _compile_effects(action.effects, slots, task)

    def fits(self, step: Step) -> bool:
        """Whether `step` has the right number of arguments, all objects of the right types."""
        return len(step) == len(self.ranges) + 1 and all(
            map(frozenset.__contains__, self.ranges, step[1:])
        )

    def transition(self, step: Step) -> Transition | None:
        """None unless `step` fits, and the action's precondition and effects are all literals."""
        if self._strips is None or not self.fits(step):
            return None
        return self._strips(self._slots.start + step[1:])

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


def facts_in_action(action: Action) -> Iterator[Fact]:
    yield from facts_in(action.precondition)
    for effect in subeffects(action.effects):
        match effect:
            case Literal(fact, _) | Cost(tuple() as fact):
                yield fact
            case When(condition, _):
                yield from facts_in(condition)


def _compile_strips(action: Action, slots: Slots) -> Callable[[Row], Transition] | None:
    grounders: list[Callable[[Row], Fact]] = []
    groups = []
    conditions = conjuncts(action.precondition)
    for parts, signs in ((conditions, (True, False)), (action.effects, (False, True))):
        literals = [part for part in parts if isinstance(part, Literal) and part.fact[0] != EQUALS]
        if action.variables or len(literals) < len(parts):
            return None
        for sign in signs:
            start = len(grounders)
            grounders += [slots.grounder(fact) for fact, positive in literals if positive is sign]
            groups.append(slice(start, len(grounders)))
    split = itemgetter(*groups)
    return lambda row: split(tuple([ground(row) for ground in grounders]))


def _compile_effects(effects: Sequence[Effect], slots: Slots, task: Task) -> Collector:
    adds, deletes, functions, numbers, nested = [], [], [], [], []
    for effect in effects:
        match effect:
            case Literal(fact, True):
                adds.append(slots.grounder(fact))
            case Literal(fact, False):
                deletes.append(slots.grounder(fact))
            case Cost(Decimal() as number):
                numbers.append(number)
            case Cost(tuple() as term):
                functions.append(slots.grounder(term))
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
        for ground in functions:
            changes.costs.append(ground(row))
        changes.costs += numbers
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
    search = compile_search(variables, conjuncts(condition), slots, task)
    return search, _compile_effects(effects, slots.extend(variables), task)
