"""The built-in validator: apply a plan step by step, and explain the first thing that is wrong."""

import decimal
from collections.abc import Sequence
from itertools import filterfalse
from typing import Any

from pytest_genplan.errors import GenplanError
from pytest_genplan.language.formulas import TOTAL_COST, TOTAL_TIME, Term
from pytest_genplan.language.garbage import without_collecting
from pytest_genplan.language.model import Step, Task
from pytest_genplan.language.numbers import exact
from pytest_genplan.validation.arithmetic import (
    Fractions,
    TooLarge,
    Values,
    evaluate,
    without_rounding,
)
from pytest_genplan.validation.derivation import DerivedState, Rules
from pytest_genplan.validation.diagnosis import goal_fault, lacking, precondition_fault, step_fault
from pytest_genplan.validation.faults import (
    Condition,
    Fault,
    SetOnce,
    StepFault,
    ValOpinion,
    ValueTooLarge,
    Verdict,
)
from pytest_genplan.validation.operators import Changes, Operator
from pytest_genplan.validation.plain import Advance, Transition
from pytest_genplan.validation.states import BasicState

PlanState = BasicState | DerivedState

_MOST_REMEMBERED = 2**18
_LARGEST_COST = 10**300  # Reports work with floats.


@without_collecting()
def simulate(task: Task, steps: Sequence[Step]) -> Verdict:
    return Simulator(task).run(steps)


class Simulator:
    """Judges plans for one task, and compiles each action when a plan first uses it."""

    def __init__(self, task: Task) -> None:
        self._task = task
        self._initial = {TOTAL_COST: 0, **task.values}
        self._rules = Rules(task) if task.domain.rules else None
        self._operators: dict[str, list[Operator]] = {}
        self._transitions: dict[Step, Transition] = {}  # The plans of a task share most steps.

    def run(self, steps: Sequence[Step]) -> Verdict:
        try:
            with without_rounding():
                return self._run(steps, Values(self._initial, decimal.Decimal))
        except decimal.Inexact:
            return self._run(steps, Fractions(self._initial))

    def account_for(self, steps: Sequence[Step], *, val_accepts: bool) -> ValOpinion:
        """Why VAL's verdict is not ours, as far as a run in its floating point shows."""
        values = Values(self._initial, float)
        try:
            accepted = self._fault(steps, values) is None
        except (FloatingPointError, OverflowError):
            return ValOpinion.ROUNDED
        if values.met_undefined:  # VAL increases such a value from 0, and divides by zero.
            return ValOpinion.NO_VERDICT
        return ValOpinion.ROUNDED if accepted is val_accepts else ValOpinion.DISAGREED

    def is_well_formed(self, steps: Sequence[Step]) -> bool:
        """Whether every step names an action, with objects of the right number and types."""
        # In the plan's order, so that what is remembered lies in memory as it will be read.
        new = dict.fromkeys(filterfalse(self._transitions.__contains__, steps))
        others = filterfalse(self._transition, new)
        return all(any(o.fits(step) for o in self._named_by(step)) for step in others)

    def advance(self, state: PlanState, step: Step) -> bool:
        """Apply the step if it applies, and say whether it did. This skips the slow diagnosis."""
        changes = self._changes(state, step)
        return changes is not None and self._commit(state, 0, step, changes) is None

    def state(self, facts: BasicState) -> PlanState:
        """`facts`, together with the facts that the domain's rules derive from them."""
        return DerivedState(facts, self._rules) if self._rules else facts

    def _run(self, steps: Sequence[Step], values: Values) -> Verdict:
        if fault := self._fault(steps, values):
            return Verdict(fault)
        if self._task.metric is None:
            return Verdict(None, len(steps))
        if evaluate(TOTAL_TIME, values) is None:
            values[TOTAL_TIME] = values.kind(len(steps))
        value = evaluate(self._task.metric, values)
        if value is None or abs(value) > _LARGEST_COST:
            return Verdict(None)
        cost = exact(value)
        return Verdict(None, cost if isinstance(cost, int) else float(cost))

    def _fault(self, steps: Sequence[Step], values: Values) -> Fault | None:
        facts = BasicState(self._task.init, values)
        state, indexes, rules = self.state(facts), facts.indexes, self._rules
        advances: dict[str, Advance] = {}

        def advance_of(name: str) -> Advance:
            plain = self._operators[name][0].plain
            assert plain
            # The short cut lacks VAL's tolerance, so with floats it always declines.
            advances[name] = (
                plain.advance_on(values) if values.kind is not float else lambda _: False
            )
            return advances[name]

        has_all, has_none = facts.issuperset, facts.isdisjoint
        delete, add, remembered = facts.difference_update, facts.update, self._transitions.get
        try:
            for number, step in enumerate(steps, 1):
                if transition := remembered(step) or self._transition(step):
                    needed, forbidden, deleted, added, terms = transition
                    if (
                        has_all(needed)
                        and (not forbidden or has_none(forbidden))
                        and (not terms or (advances.get(step[0]) or advance_of(step[0]))(terms))
                    ):
                        if indexes or rules:
                            state.change(deleted, added)
                        else:
                            delete(deleted)
                            add(added)
                        continue
                if fault := self._apply(state, number, step):
                    return fault
            return goal_fault(self._task, state)
        except TooLarge as error:
            return ValueTooLarge(number, step, *error.args)
        except RecursionError:
            cause = "its derived predicates and conditions are nested too deeply to evaluate"
            raise GenplanError(f"domain {self._task.domain.name}: {cause}") from None

    def _apply(self, state: PlanState, number: int, step: Step) -> StepFault | None:
        changes = self._changes(state, step)
        if changes is None:
            return step_fault(self._task, state, number, step, self._named_by(step))
        return self._commit(state, number, step, changes)

    def _commit(
        self, state: PlanState, number: int, step: Step, changes: Changes
    ) -> StepFault | None:
        if changes.updates:
            values = state.values
            results, unmet = _results(changes, values)
            if unmet:
                return precondition_fault(self._task, values, number, step, unmet)
            for term, value in results.items():
                values[term] = value
        state.change(changes.deleted, changes.added)
        return None

    def _transition(self, step: Step) -> Transition | None:
        """A short cut for plain steps. Any other step, and any that fails, goes the long way."""
        operators = self._named_by(step)
        plain = operators[0].plain if operators else None
        transition = plain.transition(step) if plain else None
        if transition and len(self._transitions) < _MOST_REMEMBERED:
            self._transitions[step] = transition
        return transition

    def _named_by(self, step: Step) -> list[Operator]:
        name = step[0] if step else ""
        if name not in self._operators:
            actions = self._task.domain.actions_named.get(name, [])
            self._operators[name] = [Operator(action, self._task) for action in actions]
        return self._operators[name]

    def _changes(self, state: PlanState, step: Step) -> Changes | None:
        for operator in self._named_by(step):
            if operator.fits(step) and (changes := operator.changes(state, step)):
                return changes
        return None


def _results(changes: Changes, values: Values) -> tuple[dict[Term, Any], list[Condition]]:
    """The new values, all worked out from the old ones, and what stands in their way."""
    results: dict[Term, Any] = {}
    sums: set[Term] = set()
    unmet: list[Condition] = []
    for updater, row in changes.updates:
        term = updater.ground(row, updater.update.term)
        found = updater.result(values, row)
        if found is None:
            unmet += lacking(updater, row, values)
        elif term not in results:
            results[term] = found
            sums.update([term] if updater.adds else [])
        elif updater.adds and term in sums:
            results[term] += found - values[term]
        else:
            unmet.append(SetOnce(term))
    return results, unmet
