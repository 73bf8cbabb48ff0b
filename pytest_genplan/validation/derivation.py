"""Derived predicates, worked out only for the facts that a condition asks about."""

from collections.abc import Callable
from typing import Any

from pytest_genplan.language.formulas import Fact
from pytest_genplan.language.model import Rule, Task
from pytest_genplan.language.strata import stratify
from pytest_genplan.validation.conditions import Slots, State, atoms_in, compile_test


class Rules:
    """A task's rules, compiled."""

    def __init__(self, task: Task) -> None:
        self.strata = stratify(task.domain.rules)
        self._tests: dict[str, list[Callable[[State, Fact], bool]]] = {}
        for rule in task.domain.rules:
            self._tests.setdefault(rule.predicate, []).append(_compile(rule, task))

    def derive(self, state: State, fact: Fact) -> bool:
        return any(test(state, fact) for test in self._tests[fact[0]])


def _compile(rule: Rule, task: Task) -> Callable[[State, Fact], bool]:
    slots = Slots.of(atoms_in(rule.body)).extend(rule.parameters)
    body = compile_test(rule.body, slots, task)
    ranges = [task.objects_of(parameter.types) for parameter in rule.parameters]
    return lambda state, fact: (
        all(map(frozenset.__contains__, ranges, fact[1:])) and body(state, slots.start + fact[1:])
    )


class DerivedState:
    """The basic facts of one state, and all that follows from them."""

    def __init__(self, facts: State, rules: Rules) -> None:
        self._facts = facts
        self.values = facts.values
        self.rules = rules
        self.settled: dict[Fact, bool] = {}

    def __contains__(self, fact: Any) -> bool:
        if fact[0] not in self.rules.strata:
            return fact in self._facts
        if fact not in self.settled:
            _Fixpoint(self, fact).settle()
        return self.settled[fact]


class _Fixpoint:
    """The least fixpoint of one stratum, over the facts that one question leads to.

    A fact counts as false until a rule derives it; then the facts that asked about it are tried
    again. That is sound because a stratum never negates its own predicates.
    """

    def __init__(self, state: DerivedState, question: Fact) -> None:
        self._state = state
        self.values = state.values
        self._stratum = state.rules.strata[question[0]]
        self._current = question
        self._pending = {question: None}
        self._askers: dict[Fact, list[Fact]] = {question: []}

    def settle(self) -> None:
        settled = self._state.settled
        while self._pending:
            fact = self._current = self._pending.popitem()[0]
            if fact not in settled and self._state.rules.derive(self, fact):
                settled[fact] = True
                self._pending.update(dict.fromkeys(self._askers[fact]))
        for fact in self._askers:
            settled.setdefault(fact, False)

    def __contains__(self, fact: Any) -> bool:
        if self._state.rules.strata.get(fact[0]) != self._stratum or fact in self._state.settled:
            return fact in self._state
        if fact not in self._askers:
            self._pending[fact] = None
        self._askers.setdefault(fact, []).append(self._current)
        return False
