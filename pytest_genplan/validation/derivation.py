"""Derived facts, worked out when a condition asks, and kept until something they rest on changes.

A question is a pattern of a derived predicate, or a single fact. Its answers are the facts that
hold and fit.
"""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import Any

from pytest_genplan.language.formulas import Fact
from pytest_genplan.language.model import Rule, Task
from pytest_genplan.language.strata import stratify
from pytest_genplan.validation.arithmetic import Values
from pytest_genplan.validation.conditions import Slots, atoms_in
from pytest_genplan.validation.joins import Search, compile_join
from pytest_genplan.validation.states import (
    ANY,
    BasicState,
    Blanks,
    Pattern,
    State,
    blanks_of,
    picker,
)

Answers = dict[Fact, None]

_NUMBERS: Pattern = ()  # stands for all values, and counts as changed by every step


class Rules:
    """A task's rules, compiled for each kind of question that is asked."""

    def __init__(self, task: Task) -> None:
        self.strata = stratify(task.domain.rules)
        self.static = task.domain.static_predicates
        self._task = task
        self._compiled: dict[tuple[str, Blanks], list[Search]] = {}

    def answering(self, question: Pattern) -> list[Search]:
        """For each rule of its predicate, a function from such a question to answers."""
        predicate, blanks = kind = question[0], blanks_of(question)
        if kind not in self._compiled:
            rules = [rule for rule in self._task.domain.rules if rule.predicate == predicate]
            self._compiled[kind] = [_compile(rule, blanks, self._task) for rule in rules]
        return self._compiled[kind]


def _compile(rule: Rule, blanks: Blanks, task: Task) -> Search:
    parameters = dict(enumerate(rule.parameters, 1))
    sought = [parameters[place] for place in blanks]
    given = {place: parameters[place] for place in parameters if place not in blanks}
    slots = Slots.of([(rule.predicate,), *atoms_in(rule.body)]).extend(list(given.values()))
    join = compile_join(sought, rule.body, slots, task)
    head = slots.extend(sought).grounder((rule.predicate, *(p.name for p in parameters.values())))
    ranges = [task.objects_of(parameter.types) for parameter in given.values()]
    pick = picker([0, *given])

    def answers(state: State, question: Pattern) -> Iterator[Fact]:
        arguments = pick(question)[1:]
        if not all(map(frozenset.__contains__, ranges, arguments)):
            return iter(())
        return map(head, join(state, slots.start + arguments))

    return answers


class DerivedState:
    """The basic facts of one state, and all that follows from them."""

    def __init__(self, facts: BasicState, rules: Rules) -> None:
        self.facts = facts
        self.values = facts.values
        self.rules = rules
        self.settled: dict[Pattern, Answers] = {}
        # The questions whose rules have looked at each fact or pattern.
        self.readers: dict[Pattern, dict[Pattern, None]] = {}

    def __contains__(self, fact: Any) -> bool:
        return bool(self.matching(fact)) if fact[0] in self.rules.strata else fact in self.facts

    def matching(self, pattern: Pattern) -> Collection[Fact]:
        if pattern[0] not in self.rules.strata:
            return self.facts.matching(pattern)
        if pattern not in self.settled:
            _Fixpoint(self, pattern).settle()
        return self.settled[pattern]

    def estimate(self, pattern: Pattern, guess: float) -> float:
        if pattern[0] not in self.rules.strata:
            return len(self.facts.matching(pattern))
        return len(self.settled[pattern]) if pattern in self.settled else guess

    def change(self, deleted: Collection[Fact], added: Collection[Fact]) -> None:
        stale = [_NUMBERS, *self.facts.change(deleted, added)]
        while stale:
            pattern = stale.pop()
            self.settled.pop(pattern, None)
            stale += self.readers.pop(pattern, ())


class _Fixpoint:
    """The least fixpoint of one stratum, over the questions that one question leads to.

    The rules see it as their state. A question has no answers until a rule derives some; then its
    readers are tried again. That is sound because a stratum never negates its own predicates.
    """

    def __init__(self, state: DerivedState, question: Pattern) -> None:
        self._state = state
        self._strata = state.rules.strata
        self._stratum = self._strata[question[0]]
        self._current = question
        self._open: dict[Pattern, Answers] = {question: {}}
        self._new: list[Pattern] = []

    def settle(self) -> None:
        state, pending = self._state, {self._current: None}
        while pending:
            # Each round reverses the order of the last, so answers travel both ways along a chain.
            for waiting in reversed(list(pending)):
                del pending[waiting]
                self._new.append(waiting)
                while self._new:
                    if self._grows(question := self._new.pop()):
                        pending.update(state.readers.get(question, ()))
        state.settled.update(self._open)

    def _grows(self, question: Pattern) -> bool:
        self._current, answers = question, self._open[question]
        before, most = len(answers), None if ANY in question else 1
        for answering in self._state.rules.answering(question):
            if len(answers) != most:
                answers.update(dict.fromkeys(islice(answering(self, question), most)))
        return len(answers) > before

    @property
    def values(self) -> Values:
        if self._current[0] not in self._state.rules.static:
            self._note(_NUMBERS)
        return self._state.values

    def __contains__(self, fact: Any) -> bool:
        if fact[0] in self._strata:
            return bool(self.matching(fact))
        if fact[0] not in self._state.rules.static:
            self._note(fact)
        return fact in self._state.facts

    def matching(self, pattern: Pattern) -> Collection[Fact]:
        state, stratum = self._state, self._strata.get(pattern[0])
        if stratum == self._stratum and pattern not in state.settled:
            if pattern not in self._open:
                self._open[pattern] = {}
                self._new.append(pattern)
            self._note(pattern)
            return self._open[pattern]
        found = state.matching(pattern)
        if pattern[0] not in state.rules.static:
            self._note(pattern)
        return found

    def estimate(self, pattern: Pattern, guess: float) -> float:
        if pattern in self._open:
            # Where a question feeds itself, each further answer means a pass over all of them.
            count = len(self._open[pattern])
            return count * count if pattern == self._current else count
        return self._state.estimate(pattern, guess)

    def _note(self, pattern: Pattern) -> None:
        self._state.readers.setdefault(pattern, {})[self._current] = None
