"""The built-in validator: apply a plan step by step, and explain the first thing that is wrong."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import filterfalse

from pytest_genplan.errors import GenplanError
from pytest_genplan.language.formulas import (
    EQUALS,
    TOTAL_COST,
    Exists,
    Fact,
    Formula,
    Literal,
    conjuncts,
    negate,
    substitute,
)
from pytest_genplan.language.model import Action, Step, Task
from pytest_genplan.validation.conditions import Slots, State, compile_test, facts_in
from pytest_genplan.validation.derivation import DerivedState, Rules
from pytest_genplan.validation.faults import (
    HasValue,
    StepFault,
    UnknownAction,
    UnknownObject,
    UnmetGoal,
    UnmetPrecondition,
    Verdict,
    WrongArity,
    WrongType,
)
from pytest_genplan.validation.operators import Changes, Operator, Transition

_MOST_REMEMBERED = 2**18


def simulate(task: Task, steps: Sequence[Step]) -> Verdict:
    return Simulator(task).run(steps)


class Simulator:
    """Judges plans for one task, and compiles each action when a plan first uses it."""

    def __init__(self, task: Task) -> None:
        self._task = task
        self._rules = Rules(task) if task.domain.rules else None
        self._operators: dict[str, list[Operator]] = {}
        self._transitions: dict[Step, Transition] = {}  # The plans of a task share most steps.

    def run(self, steps: Sequence[Step]) -> Verdict:
        try:
            return self._run(steps)
        except RecursionError:
            cause = "its derived predicates and conditions are nested too deeply to evaluate"
            raise GenplanError(f"domain {self._task.domain.name}: {cause}") from None

    def is_well_formed(self, steps: Sequence[Step]) -> bool:
        """Whether every step names an action, with objects of the right number and types."""
        others = filterfalse(self._transition, set(steps).difference(self._transitions))
        return all(any(o.fits(step) for o in self._named_by(step)) for step in others)

    def _run(self, steps: Sequence[Step]) -> Verdict:
        task = self._task
        facts = set(task.init)
        cost = task.values.get(TOTAL_COST, Decimal(0))
        for number, step in enumerate(steps, 1):
            if transition := self._transitions.get(step) or self._transition(step):
                needed, forbidden, deleted, added = transition
                if facts.issuperset(needed) and facts.isdisjoint(forbidden):
                    facts.difference_update(deleted)
                    facts.update(added)
                    continue
            state = self._state(facts)
            changes = self._changes(state, step)
            if changes is None:
                return Verdict(self._step_fault(state, number, step))
            for amount in changes.costs if task.minimizes_cost else ():
                if isinstance(amount, Decimal):
                    cost += amount
                elif amount in task.values:
                    cost += task.values[amount]
                else:
                    return Verdict(UnmetPrecondition(number, step, (), (HasValue(amount),)))
            facts.difference_update(changes.deleted)
            facts.update(changes.added)
        if fault := self._goal_fault(self._state(facts)):
            return Verdict(fault)
        if not task.minimizes_cost:
            return Verdict(None, len(steps))
        return Verdict(None, int(cost) if cost == int(cost) else float(cost))

    def _transition(self, step: Step) -> Transition | None:
        """A short cut for plain STRIPS. Any other step, and any that fails, goes the long way."""
        operators = self._named_by(step)
        if self._rules or not operators:
            return None
        transition = operators[0].transition(step)
        if transition and len(self._transitions) < _MOST_REMEMBERED:
            self._transitions[step] = transition
        return transition

    def _state(self, facts: set[Fact]) -> State:
        return DerivedState(facts, self._rules) if self._rules else facts

    def _named_by(self, step: Step) -> list[Operator]:
        name = step[0] if step else ""
        if name not in self._operators:
            actions = self._task.domain.actions_named.get(name, [])
            self._operators[name] = [Operator(action, self._task) for action in actions]
        return self._operators[name]

    def _changes(self, state: State, step: Step) -> Changes | None:
        for operator in self._named_by(step):
            if operator.fits(step) and (changes := operator.changes(state, step)):
                return changes
        return None

    def _step_fault(self, state: State, number: int, step: Step) -> StepFault:
        task = self._task
        operators = self._named_by(step)
        if not operators:
            return UnknownAction(number, step, tuple(task.domain.actions))
        closest = max(operators, key=lambda o: (o.fits(step), len(o.ranges) == len(step) - 1))
        parameters = closest.action.parameters
        if len(parameters) != len(step) - 1:
            return WrongArity(number, step, len(parameters))
        for name in step[1:]:
            if name not in task.objects:
                return UnknownObject(number, step, name)
        for name, parameter in zip(step[1:], parameters, strict=True):
            if name not in task.objects_of(parameter.types):
                actual = task.objects[name]
                return WrongType(number, step, name, actual, parameter.name, parameter.type)
        return self._precondition_fault(state, number, step, closest.action)

    def _precondition_fault(
        self, state: State, number: int, step: Step, action: Action
    ) -> UnmetPrecondition:
        condition = action.precondition
        if action.variables:
            condition = Exists(action.variables, condition)
        values = {p.name: name for p, name in zip(action.parameters, step[1:], strict=True)}
        static = self._task.domain.static_predicates | {EQUALS}
        unmet = dict.fromkeys(self._unmet(state, substitute(condition, values)))
        never = tuple(part for part in unmet if all(f[0] in static for f in facts_in(part)))
        return UnmetPrecondition(number, step, tuple(p for p in unmet if p not in never), never)

    def _goal_fault(self, state: State) -> UnmetGoal | None:
        missing, forbidden = set[Formula](), set[Formula]()
        for part in self._unmet(state, self._task.goal):
            if isinstance(part, Literal) and not part.positive:
                forbidden.add(negate(part))
            else:
                missing.add(part)
        if not missing and not forbidden:
            return None
        return UnmetGoal(tuple(sorted(missing, key=str)), tuple(sorted(forbidden, key=str)))

    def _unmet(self, state: State, condition: Formula) -> Iterator[Formula]:
        for part in conjuncts(condition):
            if isinstance(part, Literal) and part.fact[0] != EQUALS:
                holds = (part.fact in state) is part.positive
            else:
                slots = Slots.of(facts_in(part))
                holds = compile_test(part, slots, self._task)(state, slots.start)
            if not holds:
                yield part
