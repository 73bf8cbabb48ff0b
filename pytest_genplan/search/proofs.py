"""Proof that a task is solvable: a plan that the simulator accepts.

The search is our own, since Fast Downward is optional, knows no numbers, and stops by the clock.

It has no estimate for numbers, derived predicates or conditional effects, so it proves only small
tasks of such domains.
"""

import heapq
from collections.abc import Iterable, Sequence
from enum import Enum
from itertools import count

from pytest_genplan.language.formulas import Update, When, subeffects, terms
from pytest_genplan.language.model import Plan, Step, Task
from pytest_genplan.search.effort import Effort, Spent
from pytest_genplan.search.relaxation import Relaxation
from pytest_genplan.validation.playthrough import Playthrough
from pytest_genplan.validation.simulator import simulate

DEFAULT_STEPS = 3_000_000  # About a second.

_STEPS_TO_APPLY = 200
_BOOST = 100  # After progress, this many states come from helpful steps alone.


class NoProof(Enum):
    UNSOLVABLE = "it has no plan"
    GAVE_UP = "a short search found no plan"


def prove(
    task: Task, hints: Iterable[Sequence[Step]] = (), effort: Effort | None = None
) -> Plan | NoProof:
    """A valid plan. Each hint is tried first, without those of its steps that do not apply."""
    start = Playthrough(task)
    for hint in hints:
        play = start.copy()
        plan = tuple(step for step in hint if play.advance(step))
        if simulate(task, plan).valid:
            return plan
    try:
        found = _greedy_search(start, effort or Effort(DEFAULT_STEPS))
    except Spent:
        return NoProof.GAVE_UP
    if found is None:
        return NoProof.UNSOLVABLE
    return found if simulate(task, found).valid else NoProof.GAVE_UP


def _greedy_search(start: Playthrough, effort: Effort) -> Plan | None:
    """Lazy best-first search with FF's estimate, and a second queue for its helpful steps."""
    relaxation = Relaxation(start.task, effort)
    ties, read = count(), _functions_read(start.task)
    every: list[tuple[int, int, Playthrough, Plan, Step]] = [(0, next(ties), start, (), ())]
    helpful = every[:0]
    seen = set()
    best, boost = None, 0
    while every:
        boost -= 1
        queue = helpful if helpful and (boost > 0 or boost % 2) else every
        *_, before, plan, step = heapq.heappop(queue)
        effort.spend(_STEPS_TO_APPLY + len(before.facts))
        play = before.copy()
        if (step and not play.advance(step)) or (key := play.key(read)) in seen:
            continue
        seen.add(key)
        plan = (*plan, step) if step else plan
        if not (unmet := play.unmet_goals()):
            return plan
        if (relaxed := relaxation.plan(play.facts)) is None:
            continue
        estimate = len(relaxed) + unmet
        if best is None or estimate < best:
            best, boost = estimate, _BOOST
        for step in relaxation.candidates(play.facts):
            entry = (estimate, next(ties), play, plan, step)
            heapq.heappush(every, entry)
            if step in relaxed:
                heapq.heappush(helpful, entry)
    return None


def _functions_read(task: Task) -> set[str]:
    """The functions that matter to a state. Others, such as fuel used, would make each one new."""
    actions = task.domain.all_actions
    effects = list(subeffects(effect for action in actions for effect in action.effects))
    readers = (
        task.goal,
        *(rule.body for rule in task.domain.rules),
        *(action.precondition for action in actions),
        *(effect.condition for effect in effects if isinstance(effect, When)),
        *(effect.amount for effect in effects if isinstance(effect, Update)),
    )
    return {term[0] for reader in readers for term in terms(reader)}
