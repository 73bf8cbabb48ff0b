"""The tasks on which versions are compared, and the best plans that others have found for them.

The planner searches for optimal plans until it has failed a few times, and then for any plan. Very
large tasks have no reference but the run's other versions.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from time import monotonic
from typing import TypeVar

from pytest_genplan.domains.debugging import usable_spare
from pytest_genplan.domains.folders import TaskSource
from pytest_genplan.errors import GenplanError
from pytest_genplan.language.model import Plan, Step, Task
from pytest_genplan.planners.choice import planner_for
from pytest_genplan.planners.fast_downward import FastDownward
from pytest_genplan.planners.planner import PlannerResult
from pytest_genplan.store.codec import decode
from pytest_genplan.synthesis.run import Run
from pytest_genplan.synthesis.stages.batches import Batches
from pytest_genplan.validation.simulator import simulate

T = TypeVar("T")
Search = Callable[[Task, float, int], PlannerResult]

_TRAINING_TASKS, _FRESH_TASKS = 20, 42
_LONGEST_KEPT = 300  # Steps of a plan.
_PLANNER_SECONDS, _LARGEST_PLANNED = 10, 2000
_PLANNER_FAILURES = {"optimal": 3, "planner": 2}
# Very large tasks are generated at these multiples of the generator's largest size, until one has
# `_LARGE_ENOUGH` objects and facts. One with more than `_TOO_LARGE` is dropped.
_FACTORS, _LARGE_ENOUGH, _TOO_LARGE = (1, 2, 4, 8, 16, 32), 8000, 100_000
_SLOW_TO_GENERATE = 5  # Seconds.


@dataclass(frozen=True)
class Reference:
    """A measured task, and the best that is known of it from outside the run's programs."""

    digest: str
    size: int
    generator_size: int = 0  # Only for a very large task, which runs under one shuffle.
    cost: float | None = None
    source: str = ""  # "optimal", "planner", "stored" or "bound".
    plan: str | None = None  # A step on each line.
    actions: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class References:
    tasks: tuple[Reference, ...]  # Smallest first.
    training: tuple[str, ...]  # The digests of those that are the folder's.
    lacks: tuple[str, ...]


class MeasuredTasks:
    """Debugging and training tasks, some of the first batch, and a few very large ones."""

    def __init__(self, run: Run, batches: Batches) -> None:
        self._run = run
        self._batches = batches
        self._large: dict[int, Task] = {}
        self._failures = Counter[str]()  # Of the planner, by the kind of search.
        self._missing: set[str] = set()
        training = [source.name for source in run.folder.spare]
        key = [batches.identity(1), [task.digest for task in run.tasks], training, run.spec.bounds]
        self.references = run.judge.observe(
            "references", key, self._find_references, partial(decode, References)
        )

    def load(self, reference: Reference) -> Task | None:
        """The task, or None if a model's generator, which can time out, fails to make it again."""
        if reference.generator_size:
            return self._generate(reference.generator_size)
        return self._ordinary.get(reference.digest, (None,))[0]

    @cached_property
    def _training(self) -> dict[str, TaskSource]:
        spare = usable_spare(self._run.folder, len(self._run.folder.spare))
        return dict(_spread(list(spare.items()), _TRAINING_TASKS))

    @cached_property
    def _ordinary(self) -> dict[str, tuple[Task, TaskSource]]:
        fresh = self._batches.generated(1)
        count = min(_FRESH_TASKS, self._run.configuration.guided_tasks // 4 + 1)
        # Most of a batch is tiny, so skip its smallest fifth and take a third from its largest.
        fifth = len(fresh) // 5
        middling, large = fresh[fifth : len(fresh) - fifth], fresh[len(fresh) - fifth :]
        fresh = [*_spread(middling, count - count // 3), *_spread(large, count // 3)]
        sources = (*self._run.folder.debugging, *self._training.values(), *fresh)
        loaded = sorted(((source.load(), source) for source in sources), key=lambda x: x[0].size)
        return {task.digest: (task, source) for task, source in loaded}

    def _find_references(self) -> References:
        tick = self._run.ticker("looking for the best plans", len(self._ordinary))
        found = []
        for task, source in self._ordinary.values():
            tick()
            found.append(self._reference(task, source))
        large = {each.digest: each for each in self._very_large(found[-1].size)}
        found += sorted(large.values(), key=lambda each: each.size)
        lacks = sorted(self._missing)
        if not self._batches.largest_size:
            lacks.append(
                "without a generator, time is measured on no task larger than the folder's"
            )
        return References(tuple(found), tuple(self._training), tuple(lacks))

    def _very_large(self, largest: int) -> Iterator[Reference]:
        """A few tasks far larger than any in a batch, as evaluation tasks can be."""
        for size in filter(None, (factor * self._batches.largest_size for factor in _FACTORS)):
            began = monotonic()
            if not (task := self._generate(size)) or task.size > _TOO_LARGE:
                return
            if task.size > 1.5 * largest and not self._batches.is_held_out(task):
                yield Reference(task.digest, task.size, size)
            if task.size >= _LARGE_ENOUGH or monotonic() - began > _SLOW_TO_GENERATE:
                return

    def _generate(self, size: int) -> Task | None:
        if size not in self._large:
            with suppress(GenplanError):  # No generator promises tasks of such sizes.
                rng = random.Random(self._run.seed(f"very large {size}"))
                self._large[size] = self._batches.generate(size, rng)
        return self._large.get(size)

    def _reference(self, task: Task, source: TaskSource) -> Reference:
        known = [Reference(task.digest, task.size)]
        for origin, plan in self._plans(task, source):
            if (verdict := simulate(task, plan)).valid:
                cost = len(plan) if verdict.cost is None else verdict.cost
                text = "\n".join(map(" ".join, plan)) if len(plan) <= _LONGEST_KEPT else None
                actions = count_actions(plan)
                known.append(Reference(task.digest, task.size, 0, cost, origin, text, actions))
        if (bound := dict(self._run.spec.bounds).get(task.digest)) is not None:
            known.append(Reference(task.digest, task.size, 0, bound, "bound"))
        return min(known, key=lambda each: (each.cost is None, each.cost))

    def _plans(self, task: Task, source: TaskSource) -> Iterator[tuple[str, Sequence[Step]]]:
        planner = planner_for(task)
        if not planner.installed():
            self._missing.add(
                f"{planner.title} (the `{planner.extra}` extra) is not installed, so better plans "
                "come only from stored plans and the run's own programs"
            )
        elif task.size <= _LARGEST_PLANNED:
            searches: dict[str, Search] = {"planner": planner().solve}
            if planner is FastDownward:
                searches = {"optimal": planner().solve_well, **searches}
            yield from self._planned(task, searches)
        with suppress(GenplanError):  # A plan that cannot be read is reported where it is scored.
            if (stored := source.plan()) is not None:
                yield "stored", stored

    def _planned(self, task: Task, searches: dict[str, Search]) -> Iterator[tuple[str, Plan]]:
        """Tasks come smallest first, so a search that keeps failing is given up."""
        limits = self._run.judge.evaluator.limits
        for origin, search in searches.items():
            if self._failures[origin] < _PLANNER_FAILURES[origin]:
                plan = search(task, min(limits.seconds, _PLANNER_SECONDS), limits.memory_mib).plan
                self._failures[origin] += plan is None
                if plan is not None:
                    yield origin, plan
                    return


def count_actions(plan: Sequence[Step]) -> dict[str, int]:
    return dict(Counter(step[0] for step in plan))


def _spread(items: Sequence[T], count: int) -> list[T]:
    """Up to `count` evenly spaced items, ending with the last."""
    count = min(count, len(items))
    return [items[(number + 1) * len(items) // count - 1] for number in range(count)]
