"""What a version's plans cost, and how its time grows. All of it is recorded."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from statistics import fmean, linear_regression

from pytest_genplan.domains.bounds import exceeds, quality
from pytest_genplan.domains.folders import format_standalone, parse_standalone
from pytest_genplan.evaluation.program import Program
from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.language.model import Task
from pytest_genplan.store.codec import decode
from pytest_genplan.synthesis.judge import SHUFFLES, cost_of, for_model
from pytest_genplan.synthesis.profiling import MOST_LINES, LineCounts, count_lines, cpu_seconds
from pytest_genplan.synthesis.run import Run
from pytest_genplan.synthesis.stages.batches import FULL_TIMEOUTS, SHORT_SECONDS
from pytest_genplan.synthesis.stages.references import MeasuredTasks, Reference, count_actions
from pytest_genplan.wording import shortened

_NOTABLE_SECONDS = 0.5  # Shorter times are noise, and are recorded as none.
_NOTABLE_LINES = 100_000
_STEEP = 1.7  # A version is slow if the lines run grow faster than this power of the size.
_FULL_SIZE = 2000  # On a task of this size or more, the whole `_SHARE_OF_LIMIT` is allowed.
_SHARE_OF_LIMIT = 0.25
_SLOWDOWN = 1.5
_SIZES_COUNTED = 5


@dataclass(frozen=True)
class Measure:
    """How a program did on one task. `cost` is that of its worst shuffle, if all are solved."""

    cost: float | None = None
    shuffle: int = 0
    lowest: float | None = None
    lowest_shuffle: int = 0
    seconds: float = 0.0
    actions: dict[str, int] = field(default_factory=dict)
    lowest_actions: dict[str, int] = field(default_factory=dict)
    fault: str = ""  # With neither this nor a cost, it was not run.


@dataclass(frozen=True)
class LinesRun:
    task: int  # Its place among the measured tasks.
    counts: LineCounts


@dataclass(frozen=True)
class Measurement:
    program: Program
    measures: tuple[Measure, ...]  # One for each measured task.

    def gain_over(self, other: "Measurement") -> float:
        """The mean gain in quality, with the cheaper of the two plans as each task's bound."""
        gains = []
        for new, old in zip(self.measures, other.measures, strict=True):
            if new.cost is not None and old.cost is not None:
                gains.append(quality(new.cost, old.cost) - quality(old.cost, new.cost))
            elif new.cost is not None and old.fault:
                gains.append(1.0)
        return fmean(gains or [0.0])

    def is_cheaper_somewhere(self, other: "Measurement") -> bool:
        pairs = zip(self.measures, other.measures, strict=True)
        return any(
            new.cost is not None and old.cost is not None and exceeds(old.cost, new.cost)
            for new, old in pairs
        )


class Meter:
    def __init__(self, run: Run, tasks: MeasuredTasks) -> None:
        self._judge = run.judge
        self._run = run
        self._tasks = tasks
        self.references = tasks.references.tasks
        self._limit = run.spec.timeout

    def allowed_seconds(self, rival: Measurement) -> list[float | None]:
        """The time allowed on each task, which grows with its size; None if the rival fails it."""

        def allowed(reference: Reference, old: Measure) -> float:
            share = self._limit * _SHARE_OF_LIMIT * min(1, reference.size / _FULL_SIZE)
            return round(max(SHORT_SECONDS, share, _SLOWDOWN * old.seconds), 1)

        pairs = zip(self.references, rival.measures, strict=True)
        return [None if old.cost is None else allowed(each, old) for each, old in pairs]

    def measure(self, program: Program, rival: Measurement | None = None) -> Measurement:
        """Measure task by task, up to the first that only the rival solves in the allowed time."""
        allowed = self.allowed_seconds(rival) if rival else [None for _ in self.references]
        measures = self._judge.observe(
            "costs",
            [*self._key(program), allowed],
            partial(self._measure, program, allowed),
            partial(decode, tuple[Measure, ...]),
        )
        return Measurement(program, measures)

    def work(self, program: Program) -> tuple[LinesRun, ...]:
        """The lines that it runs on tasks of growing size."""
        read = partial(decode, tuple[LinesRun, ...])
        return self._judge.observe("work", self._key(program), partial(self._work, program), read)

    def is_slow(self, measurement: Measurement) -> bool:
        if any(each.seconds > self._limit / 20 for each in measurement.measures):
            return True
        work = self.work(measurement.program)
        lines = work[-1].counts.total if work else 0
        return lines >= MOST_LINES or (lines > _NOTABLE_LINES and self.power(work) > _STEEP)

    def power(self, work: tuple[LinesRun, ...]) -> float:
        """The k for which the lines run grow as size**k on the largest tasks; 0 if unknown."""
        sizes = [math.log(self.references[each.task].size or 1) for each in work[-3:]]
        lines = [math.log(each.counts.total) for each in work[-3:]]
        return linear_regression(sizes, lines).slope if len(sizes) > 1 else 0.0

    def is_much_faster(self, new: Measurement, old: Measurement) -> bool:
        now, before = (sum(each.seconds for each in side.measures) for side in (new, old))
        if before >= 4 * _NOTABLE_SECONDS and now <= before / 2:
            return True
        lines = {each.task: each.counts.total for each in self.work(new.program)}
        return now <= before and any(
            each.counts.total > _NOTABLE_LINES
            and lines.get(each.task, MOST_LINES) <= each.counts.total / 2
            for each in self.work(old.program)[-1:]
        )

    def task(self, index: int) -> Task | None:
        def text() -> str:
            task = self._tasks.load(self.references[index])
            return format_standalone(replace(task, name="measured")) if task else ""

        found = self._judge.observe("task", self.references[index].digest, text, str)
        return parse_standalone(found, self._run.folder) if found else None

    def _key(self, program: Program) -> list[object]:
        return [program.digest, [each.digest for each in self.references]]

    def _measure(self, program: Program, allowed: Sequence[float | None]) -> list[Measure]:
        tick = self._run.ticker("measuring cost and time", len(allowed))
        measures: list[Measure] = []
        timeouts = 0
        for reference, most in zip(self.references, allowed, strict=True):
            tick()
            hurried = most is None and timeouts >= FULL_TIMEOUTS
            seconds = min(SHORT_SECONDS, self._limit) if hurried else self._limit
            task = self._tasks.load(reference)
            measures.append(self._one(program, task, reference, seconds) if task else Measure())
            timeouts += measures[-1].seconds >= seconds
            if most is not None and (measures[-1].fault or measures[-1].seconds > most):
                break
        return measures + [Measure()] * (len(allowed) - len(measures))

    def _one(self, program: Program, task: Task, reference: Reference, limit: float) -> Measure:
        shuffles = SHUFFLES[:1] if reference.generator_size else SHUFFLES
        results = self._judge.results(program, task, shuffles, limit)
        if failed := next((for_model(result) for result in results if result.fault), None):
            assert failed.fault
            seconds = limit if failed.outcome is Outcome.TIMEOUT else 0.0
            return Measure(seconds=seconds, fault=shortened(failed.fault.describe(), 2000))
        worst, best = max(results, key=cost_of), min(results, key=cost_of)
        slowest = max(results, key=lambda result: result.seconds)
        seconds = slowest.seconds
        if seconds >= _NOTABLE_SECONDS:
            seconds = cpu_seconds(self._judge.evaluator, program, task, slowest.shuffle) or seconds
        seconds = round(seconds, 1) if seconds >= _NOTABLE_SECONDS else 0.0
        actions = count_actions(worst.plan or ()), count_actions(best.plan or ())
        return Measure(
            cost_of(worst), worst.shuffle, cost_of(best), best.shuffle, seconds, *actions
        )

    def _work(self, program: Program) -> list[LinesRun]:
        chosen: list[int] = []  # From the largest task down, each at most half the one before.
        for index, reference in reversed(list(enumerate(self.references))):
            if not chosen or 0 < 2 * reference.size <= self.references[chosen[-1]].size:
                chosen.append(index)
        work: list[LinesRun] = []
        for index in reversed(chosen[:_SIZES_COUNTED]):
            task = self._tasks.load(self.references[index])
            counts = count_lines(self._judge.evaluator, program, task) if task else None
            if counts and counts.total:
                work.append(LinesRun(index, counts))
            if not counts or counts.total >= MOST_LINES:
                break
        return work
