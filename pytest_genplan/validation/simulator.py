"""The built-in validator: apply a plan step by step, and explain the first thing that is wrong."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import filterfalse

from pytest_genplan.errors import GenplanError
from pytest_genplan.language.formulas import (
    EQUALS,
    TOTAL_COST,
    And,
    Exists,
    Fact,
    Forall,
    Formula,
    Imply,
    Literal,
    Not,
    Or,
    conjuncts,
)
from pytest_genplan.language.model import Action, Step, Task
from pytest_genplan.language.writer import format_fact, format_formula
from pytest_genplan.validation.conditions import Layout, State, compile_test, facts_in
from pytest_genplan.validation.derivation import DerivedState, Rules
from pytest_genplan.validation.faults import (
    MalformedStep,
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
                    lacking = f"{format_fact(amount)} has a value"
                    return Verdict(UnmetPrecondition(number, step, (), (lacking,)))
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

    def _step_fault(
        self, state: State, number: int, step: Step
    ) -> MalformedStep | UnmetPrecondition:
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
        texts: dict[bool, dict[str, None]] = {False: {}, True: {}}
        for part in self._unmet(state, _substitute(condition, values)):
            texts[all(fact[0] in static for fact in facts_in(part))][format_formula(part)] = None
        return UnmetPrecondition(number, step, tuple(texts[False]), tuple(texts[True]))

    def _goal_fault(self, state: State) -> UnmetGoal | None:
        missing, forbidden = set(), set()
        for part in self._unmet(state, self._task.goal):
            if isinstance(part, Literal) and not part.positive:
                forbidden.add(format_fact(part.fact))
            else:
                missing.add(format_formula(part))
        if not missing and not forbidden:
            return None
        return UnmetGoal(tuple(sorted(missing)), tuple(sorted(forbidden)))

    def _unmet(self, state: State, condition: Formula) -> Iterator[Formula]:
        for part in conjuncts(condition):
            if isinstance(part, Literal) and part.fact[0] != EQUALS:
                holds = (part.fact in state) is part.positive
            else:
                layout = Layout.of(facts_in(part))
                holds = compile_test(part, layout, self._task)(state, layout.start)
            if not holds:
                yield part


def _substitute(formula: Formula, values: Mapping[str, str]) -> Formula:
    match formula:
        case Literal(fact, positive):
            return Literal(tuple(values.get(term, term) for term in fact), positive)
        case And(parts) | Or(parts):
            return type(formula)(tuple([_substitute(part, values) for part in parts]))
        case Not(part):
            return Not(_substitute(part, values))
        case Imply(premise, conclusion):
            return Imply(_substitute(premise, values), _substitute(conclusion, values))
        case Exists(variables, body) | Forall(variables, body):
            bound = {variable.name for variable in variables}
            free = {name: value for name, value in values.items() if name not in bound}
            return replace(formula, body=_substitute(body, free))
