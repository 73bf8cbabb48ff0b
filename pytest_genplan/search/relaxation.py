"""A task's ground actions without their deletes, which say what may apply and what may help.

It knows plain facts only, and takes every other condition to hold. The simulator has the last word.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Set
from typing import Any, NamedTuple

from pytest_genplan.language.formulas import (
    EQUALS,
    And,
    Fact,
    Formula,
    Literal,
    conjuncts,
    subeffects,
)
from pytest_genplan.language.model import Action, Step, Task
from pytest_genplan.search.effort import Effort
from pytest_genplan.validation.arithmetic import Values
from pytest_genplan.validation.conditions import Slots
from pytest_genplan.validation.joins import compile_search
from pytest_genplan.validation.operators import atoms_in_action
from pytest_genplan.validation.states import BasicState, Pattern

_STEPS_TO_TEST = 5
_STEPS_TO_GROUND = 30


class _Ground(NamedTuple):
    step: Step
    needs: list[Fact]
    adds: list[Fact]


class Relaxation:
    def __init__(self, task: Task, effort: Effort) -> None:
        self._task = task
        self._effort = effort
        self._start = _Metered(task.init, effort)
        domain = task.domain
        effects = [effect for action in domain.all_actions for effect in action.effects]
        nested = subeffects(effect for effect in effects if not isinstance(effect, Literal))
        self._opaque = {EQUALS, *domain.derived_predicates}
        self._opaque |= {e.fact[0] for e in nested if isinstance(e, Literal) and e.positive}
        self._added = {e.fact[0] for e in effects if isinstance(e, Literal) and e.positive}
        self._goals = self._plain_facts(task.goal)
        self._index([ground for action in domain.all_actions for ground in self._ground(action)])
        reached = self._explore(task.init, None)
        self._index([a for a in self._actions if all(fact in reached for fact in a.needs)])

    def candidates(self, facts: Set[Fact]) -> list[Step]:
        """The steps that apply, and some that do not."""
        self._effort.spend(len(self._actions))
        holds = facts.__contains__
        return [action.step for action in self._actions if all(map(holds, action.needs))]

    def plan(self, facts: Set[Fact]) -> set[Step] | None:
        """The steps of a relaxed plan, as in FF. None means that the task has no plan at all."""
        achievers = self._explore(facts, set(self._goals) - facts)
        if not all(goal in achievers for goal in self._goals):
            return None
        chosen: set[Step] = set()
        pending = list(self._goals)
        while pending:
            if action := achievers.pop(pending.pop(), None):
                chosen.add(action.step)
                pending += action.needs
        return chosen

    def _explore(self, facts: Set[Fact], wanted: set[Fact] | None) -> dict[Fact, _Ground | None]:
        """The action that first adds each fact, until all that are `wanted` are there."""
        queue = [fact for fact in self._relevant if fact in facts]
        achievers: dict[Fact, _Ground | None] = dict.fromkeys(queue)
        lacking = self._counts.copy()
        steps = len(self._relevant)
        queue.insert(0, ())
        for fact in queue:
            if wanted is not None and not wanted:
                break
            waiting = self._waiting.get(fact, ())
            steps += len(waiting)
            for number in waiting:
                lacking[number] -= 1
                if not lacking[number]:
                    for added in self._actions[number].adds:
                        if added not in achievers:
                            achievers[added] = self._actions[number]
                            queue.append(added)
                            if wanted:
                                wanted.discard(added)
        self._effort.spend(steps)
        return achievers

    def _index(self, actions: list[_Ground]) -> None:
        self._actions = actions
        self._counts = [len(action.needs) or 1 for action in actions]
        self._waiting: dict[Fact, list[int]] = defaultdict(list)
        for number, action in enumerate(actions):
            for fact in action.needs or [()]:  # The empty fact always holds.
                self._waiting[fact].append(number)
        self._relevant = list(dict.fromkeys([*self._waiting, *self._goals]))

    def _plain_facts(self, formula: Formula) -> list[Fact]:
        facts = (p.fact for p in conjuncts(formula) if isinstance(p, Literal) and p.positive)
        return list(dict.fromkeys(fact for fact in facts if fact[0] not in self._opaque))

    def _ground(self, action: Action) -> Iterator[_Ground]:
        needs = self._plain_facts(action.precondition)
        given = [fact for fact in needs if fact[0] not in self._added]
        # The variables of given facts come first, so that a long search rules most rows out early.
        order = [name for fact in sorted(given, key=len) for name in fact]
        variables = sorted(
            (*action.parameters, *action.variables),
            key=lambda variable: [*order, variable.name].index(variable.name),
        )
        outer = Slots.of(atoms_in_action(action))
        slots = outer.extend(variables)
        static = self._task.domain.static_predicates
        needed = [slots.grounder(fact) for fact in needs if fact[0] not in static]
        added = [
            slots.grounder(e.fact) for e in action.effects if isinstance(e, Literal) and e.positive
        ]
        arguments = [slots.of_name[parameter.name] for parameter in action.parameters]
        rows = compile_search(variables, And(tuple(map(Literal, given))), outer, self._task)
        if all(self._task.objects_of(variable.types) for variable in variables):
            for row in rows(self._start, outer.start):
                self._effort.spend(_STEPS_TO_GROUND)
                step = (action.name, *[row[slot] for slot in arguments])
                facts = list(dict.fromkeys([ground(row) for ground in needed]))
                yield _Ground(step, facts, [ground(row) for ground in added])


class _Metered:
    """A state that charges for each question, so that no search for rows outlasts the budget."""

    def __init__(self, facts: Set[Fact], effort: Effort) -> None:
        self.values = Values({}, int)
        self._facts = BasicState(facts, self.values)
        self._effort = effort

    def __contains__(self, fact: Any) -> bool:
        self._effort.spend(_STEPS_TO_TEST)
        return fact in self._facts

    def matching(self, pattern: Pattern) -> Collection[Fact]:
        found = self._facts.matching(pattern)
        self._effort.spend(_STEPS_TO_TEST * (1 + len(found)))
        return found

    def estimate(self, pattern: Pattern, guess: float) -> float:
        return self._facts.estimate(pattern, guess)
