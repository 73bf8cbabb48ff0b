"""A task played step by step, for those who want the states of a plan and not a verdict on it."""

import copy
from collections.abc import Container, Hashable
from dataclasses import replace
from fractions import Fraction
from typing import Self

from pytest_genplan.language.formulas import TOTAL_COST, Term, conjuncts
from pytest_genplan.language.model import Step, Task
from pytest_genplan.language.numbers import Number, exact
from pytest_genplan.validation.arithmetic import Values
from pytest_genplan.validation.conditions import Slots, atoms_in
from pytest_genplan.validation.joins import compile_test
from pytest_genplan.validation.simulator import Simulator
from pytest_genplan.validation.states import BasicState


class Playthrough:
    def __init__(self, task: Task) -> None:
        self.task = task
        self._simulator = Simulator(task)
        self._initial = {TOTAL_COST: 0, **task.values}
        self._slots = Slots.of(atoms_in(task.goal))
        self._goals = [compile_test(goal, self._slots, task) for goal in conjuncts(task.goal)]
        self.facts = BasicState(task.init, Values(self._initial, Fraction))
        self._state = self._simulator.state(self.facts)

    def copy(self) -> Self:
        other = copy.copy(self)
        other.facts = BasicState(self.facts, Values(self._initial, Fraction))
        other.facts.values.update(self.facts.values)
        other._state = self._simulator.state(other.facts)
        return other

    def advance(self, step: Step) -> bool:
        """Take the step if it applies, and say whether it did."""
        return self._simulator.advance(self._state, step)

    def unmet_goals(self) -> int:
        return sum(not holds(self._state, self._slots.start) for holds in self._goals)

    def key(self, functions: Container[str]) -> Hashable:
        """The same for states that differ only in the values of other functions."""
        values = self._changed_values().items()
        return frozenset(self.facts), frozenset((t, t[0] in functions and v) for t, v in values)

    def rest(self) -> Task:
        """The task that starts here."""
        values = {**self.task.values, **self._changed_values()}
        return replace(self.task, init=frozenset(self.facts), values=values)

    def _changed_values(self) -> dict[Term, Number]:
        """Empty for a classical task, where the cost so far is no part of the state."""
        return {
            term: exact(value)
            for term, value in (self.facts.values.items() if self.task.numeric else ())
            if value != self._initial.get(term)
        }
