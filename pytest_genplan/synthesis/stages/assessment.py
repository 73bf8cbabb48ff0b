"""The facts about a version's cost and time that the templates put into words."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from pytest_genplan.domains.bounds import exceeds, quality
from pytest_genplan.evaluation.program import Program
from pytest_genplan.language.model import Plan, Task
from pytest_genplan.synthesis.judge import Judge
from pytest_genplan.synthesis.profiling import MOST_LINES
from pytest_genplan.synthesis.prompting.excerpts import (
    LONGEST_WHOLE_PLAN,
    MOST_FACTS,
    InputsExcerpt,
    NumberedStep,
    inputs_of,
    numbered_steps,
)
from pytest_genplan.synthesis.stages.measuring import Measure, Measurement, Meter
from pytest_genplan.synthesis.stages.references import Reference

_EXAMPLES, _BANDS, _HOT_LINES = 4, 4, 6
_FACTS_IN_ALL = 2 * MOST_FACTS
_NEARLY_ALL = 0.8


class TaskCost(NamedTuple):
    """A version's cost on a task that it solves, and the best known cost of that task."""

    place: int
    reference: Reference
    own: Measure
    cost: float
    best: float
    source: str  # As in `Reference`, or "order", "version", or "" if nothing else is as good.
    actions: dict[str, int]  # Of the best plan.
    finder: tuple[Program, int] | None = None  # The program and shuffle that gave it.

    @property
    def loss(self) -> float:
        return 1 - quality(self.cost, self.best)


class Band(NamedTuple):
    smallest: int
    largest: int
    tasks: int
    cost: float
    best: float
    dearer: int
    proven: int  # The tasks whose optimal cost is known.


class Example(NamedTuple):
    inputs: InputsExcerpt
    cost: float
    steps: list[NumberedStep]
    best: float
    source: str  # Empty if no cheaper plan is known.
    better_steps: list[NumberedStep] | None


class Assessment:
    def __init__(
        self, judge: Judge, meter: Meter, own: Measurement, others: Sequence[Measurement]
    ) -> None:
        self._judge = judge
        self._meter = meter
        self._own = own
        self._versions = [own, *(other for other in others if other.program != own.program)]
        solved = (place for place, each in enumerate(own.measures) if each.cost is not None)
        self.comparisons = [self._compare(place) for place in solved]
        self.dearer = [each for each in self.comparisons if each.loss]
        pairs = zip(meter.references, own.measures, strict=True)
        self.unsolved = [(reference.size, each.fault) for reference, each in pairs if each.fault]
        self.timing = Timing(meter, own)

    @property
    def quality(self) -> float:
        return fmean([1 - each.loss for each in self.comparisons] + [0] * len(self.unsolved) or [0])

    @property
    def leaves_nothing_to_gain(self) -> bool:
        """Whether it is fast and matches all best known plans, and nearly all are optimal."""
        proven = sum(each.source == "optimal" for each in self.comparisons)
        if self.dearer or self.unsolved or proven < _NEARLY_ALL * len(self.comparisons):
            return False
        return not self._meter.is_slow(self._own)

    @property
    def bands(self) -> list[Band]:
        def band(numbered: tuple[int, TaskCost]) -> int:
            number, each = numbered
            return -1 if each.reference.generator_size else number * _BANDS // ordinary

        ordinary = sum(not each.reference.generator_size for each in self.comparisons)
        groups = groupby(enumerate(self.comparisons), band)
        return [_band([each for _, each in group]) for _, group in groups]

    @property
    def actions(self) -> list[tuple[str, int, int]]:
        """How often its dearer plans use each action, and how often the better plans do."""
        own, better = Counter[str](), Counter[str]()
        for each in (each for each in self.dearer if each.source != "bound"):
            own.update(each.own.actions)
            better.update(each.actions)
        return [(name, own[name], better[name]) for name in sorted({*own, *better})]

    @cached_property
    def examples(self) -> list[Example]:
        """Tasks to show: where it loses most, the smallest where it loses, and an unproven one."""
        pool = list(filter(_fits, self.dearer)) or self.dearer[:1]
        with_plan = [each for each in pool if each.finder or each.reference.plan is not None]
        by_share = sorted(with_plan or pool, key=lambda each: -each.loss)
        by_amount = sorted(pool, key=lambda each: each.best - each.cost)
        wanted = [*by_share[:1], *with_plan[:1], *by_amount[:1], *by_share[1:], *by_amount[1:]]
        unproven = [each for each in self.comparisons if _fits(each) and each.source != "optimal"]
        unproven.sort(key=lambda each: sum(each.own.actions.values()))
        chosen: dict[int, TaskCost] = {}
        for each in [*wanted, *unproven[-1:]]:
            facts = sum(other.reference.size for other in (*chosen.values(), each))
            if not chosen or (len(chosen) < _EXAMPLES and facts <= _FACTS_IN_ALL):
                chosen[each.place] = each
        tasks = ((chosen[place], self._meter.task(place)) for place in sorted(chosen))
        return [self._example(each, task) for each, task in tasks if task]

    def _compare(self, place: int) -> TaskCost:
        reference, own = self._meter.references[place], self._own.measures[place]
        assert own.cost is not None
        found = TaskCost(place, reference, own, own.cost, own.cost, "", own.actions)
        if reference.cost is not None and not exceeds(reference.cost, own.cost):
            source, actions = reference.source, reference.actions
            found = found._replace(best=reference.cost, source=source, actions=actions)
        for version in self._versions:
            other = version.measures[place]
            if other.lowest is not None and exceeds(found.best, other.lowest):
                found = found._replace(
                    best=other.lowest,
                    source="order" if version is self._own else "version",
                    actions=other.lowest_actions,
                    finder=(version.program, other.lowest_shuffle),
                )
        return found

    def _example(self, each: TaskCost, task: Task) -> Example:
        better: Plan | None = None
        if each.finder:
            better = self._judge.plan(each.finder[0], task, each.finder[1])
        elif each.loss and each.source != "bound" and each.reference.plan is not None:
            better = tuple(tuple(line.split(" ")) for line in each.reference.plan.splitlines())
        steps = numbered_steps(self._judge.plan(self._own.program, task, each.own.shuffle) or ())
        better_steps = None if better is None else numbered_steps(better)
        source = each.source if each.loss else ""
        return Example(inputs_of(task), each.cost, steps, each.best, source, better_steps)


class Timing:
    def __init__(self, meter: Meter, measurement: Measurement) -> None:
        self._meter = meter
        self._measurement = measurement
        self.most_lines = MOST_LINES

    @property
    def rows(self) -> list[tuple[int, int | None, float]]:
        """Sizes, each with the lines that ran if they were counted, and the seconds if notable."""
        measures = self._measurement.measures
        lines = {
            each.task: each.counts.total for each in self._meter.work(self._measurement.program)
        }
        slow = sorted(
            (n for n, m in enumerate(measures) if m.seconds), key=lambda n: measures[n].seconds
        )
        return [
            (self._meter.references[place].size, lines.get(place), measures[place].seconds)
            for place in sorted({*lines, *slow[-3:]})
        ]

    @property
    def power(self) -> float:
        return round(self._meter.power(self._meter.work(self._measurement.program)), 1)

    @property
    def is_cut_off(self) -> bool:
        return any(lines == MOST_LINES for _, lines, _ in self.rows)

    @property
    def hot_lines(self) -> list[tuple[str, str, int, int | None]]:
        """On the largest task counted: place, text, count, and the count on the task before."""
        work = self._meter.work(self._measurement.program)
        before = {line.place: line.count for each in work[-2:-1] for line in each.counts.hottest}
        hottest = [line for each in work[-1:] for line in each.counts.hottest[:_HOT_LINES]]
        return [(line.place, line.text, line.count, before.get(line.place)) for line in hottest]


def _fits(each: TaskCost) -> bool:
    """Whether a prompt can show the task and its plan whole."""
    steps = sum(each.own.actions.values())
    return each.reference.size <= MOST_FACTS and steps <= LONGEST_WHOLE_PLAN


def _band(group: Sequence[TaskCost]) -> Band:
    return Band(
        group[0].reference.size,
        group[-1].reference.size,
        len(group),
        sum(each.cost for each in group),
        sum(each.best for each in group),
        sum(each.loss > 0 for each in group),
        sum(each.source == "optimal" for each in group),
    )
