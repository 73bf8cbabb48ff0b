"""From cases to tasks, and from tasks to coverage."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import fsum
from statistics import fmean

from pytest_genplan.domains.bounds import Bound, exceeds, lowest, quality
from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.paths import natural_order
from pytest_genplan.reporting.layout import Percent, share
from pytest_genplan.reporting.report import CaseRecord, Entry, Expectation, Kind, Report


class Standing(StrEnum):
    """How a task's result stands to its expectation."""

    SOLVED = "solved"
    NEWLY_SOLVED = "newly solved"
    KNOWN_FAILURE = "known failure"
    REGRESSION = "regression"
    FAILURE = "failure"  # Of a task without an expectation.
    UNDECIDED = "undecided"  # No shuffle failed, but one had an error or did not run.


@dataclass(frozen=True)
class TaskScore:
    """One program on one task."""

    cases: tuple[CaseRecord, ...]  # By shuffle, and at least one.
    shuffles: int  # How many must be solved.
    bound: Bound | None = None  # The lowest of the whole report, planners' plans included.

    @property
    def name(self) -> str:
        return self.cases[0].task

    @property
    def kind(self) -> Kind:
        return self.cases[0].kind

    @property
    def size(self) -> int:
        return self.cases[0].size

    @property
    def subfolder(self) -> str:
        return self.cases[0].subfolder

    @property
    def failure(self) -> CaseRecord | None:
        """The first case with a verdict against the program."""
        return next((case for case in self.cases if case.failed), None)

    @property
    def solved(self) -> bool:
        return sum(case.outcome is Outcome.SOLVED for case in self.cases) == self.shuffles

    @property
    def cost(self) -> float | None:
        """The cost of its worst shuffle, if it is solved and its metric has a value."""
        costs = [case.cost for case in self.cases if case.cost is not None]
        return max(costs) if self.solved and len(costs) == len(self.cases) else None

    @property
    def seconds(self) -> float:
        return fmean(case.seconds for case in self.cases)

    @property
    def quality(self) -> float | None:
        """From 0 to 1; None without a bound."""
        if self.bound is None:
            return None
        return 0.0 if (cost := self.cost) is None else quality(cost, self.bound.cost)

    @property
    def beats_bound(self) -> bool:
        return bool(self.bound and self.cost is not None and exceeds(self.bound.cost, self.cost))

    @property
    def order_dependent(self) -> bool:
        return self.failure is not None and any(
            case.outcome is Outcome.SOLVED for case in self.cases
        )

    @property
    def known_timeout(self) -> bool:
        """Whether it was not run, because it is known to time out."""
        return self.cases[0].may_fail and all(
            case.outcome is Outcome.SKIPPED for case in self.cases
        )

    @property
    def outcome(self) -> Outcome:
        """One for the whole task; `skipped` if it is undecided because shuffles did not run."""
        if failure := self.failure:
            return failure.outcome
        if self.solved:
            return Outcome.SOLVED
        if self.known_timeout:
            return Outcome.TIMEOUT
        errors = any(case.outcome is Outcome.ERROR for case in self.cases)
        return Outcome.ERROR if errors else Outcome.SKIPPED

    @property
    def standing(self) -> Standing:
        expected = self.cases[0].expected
        if self.solved:
            return Standing.NEWLY_SOLVED if expected is Expectation.FAILS else Standing.SOLVED
        if self.outcome in (Outcome.ERROR, Outcome.SKIPPED):
            return Standing.UNDECIDED
        if expected is Expectation.NOTHING:
            return Standing.FAILURE
        return Standing.REGRESSION if expected is Expectation.SOLVED else Standing.KNOWN_FAILURE


@dataclass(frozen=True)
class Coverage:
    """Undecided tasks count in the total, so that a score is never too high."""

    solved: int
    total: int
    order_dependent: int
    undecided: int
    unfinished: int = 0  # The undecided tasks that lack a shuffle because it was not selected.

    @property
    def percent(self) -> Percent | None:
        return None if self.unfinished else self.lowest

    @property
    def lowest(self) -> Percent | None:
        """What it comes to if every missing shuffle fails."""
        return share(self.solved, self.total)

    @property
    def fraction(self) -> str | None:
        return f"{self.solved}/{self.total}" if self.total else None


@dataclass(frozen=True)
class ProgramScore:
    """One program, or one planner, on one domain."""

    entry: Entry
    tasks: tuple[TaskScore, ...]  # Of every kind.

    def coverage(self, kind: Kind = Kind.EVALUATION) -> Coverage:
        tasks = [task for task in self.tasks if task.kind is kind]
        return Coverage(
            solved=sum(task.solved for task in tasks),
            total=len(tasks),
            order_dependent=sum(task.order_dependent for task in tasks),
            undecided=sum(task.standing is Standing.UNDECIDED for task in tasks),
            unfinished=sum(task.outcome is Outcome.SKIPPED for task in tasks),
        )

    @property
    def quality(self) -> float | None:
        """The sum over its evaluation tasks; None if none has a bound."""
        each = [task.quality for task in self.tasks if task.kind is Kind.EVALUATION]
        known = [value for value in each if value is not None]
        return fsum(known) if known else None

    def standing(self, standing: Standing) -> list[TaskScore]:
        return [task for task in self.tasks if task.standing is standing]


@dataclass(frozen=True)
class Cause:
    """The tasks on which one program fails in the same way."""

    entry: Entry
    cause: str
    cases: tuple[CaseRecord, ...]  # One for each task, the smallest task first.

    @property
    def shrunk(self) -> CaseRecord | None:
        """The case with the shortest counterexample."""
        shrunk = (case for case in self.cases if case.counterexample)
        return min(shrunk, key=lambda case: len(case.counterexample), default=None)


def smallest_first(task: TaskScore | CaseRecord) -> tuple[int, str]:
    """The order of tasks wherever they are listed. It does not depend on how a run was split."""
    return task.size, natural_order(task.name if isinstance(task, TaskScore) else task.task)


def score_programs(report: Report) -> list[ProgramScore]:
    cases: dict[tuple[str, str], dict[str, list[CaseRecord]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for case in report.cases:
        if not case.left_out:
            cases[case.domain, case.program][case.task].append(case)

    bounds = _bounds(report)

    def task(entry: Entry, shuffles: list[CaseRecord]) -> TaskScore:
        shuffles.sort(key=lambda case: case.shuffle)
        bound = bounds.get((entry.domain, shuffles[0].task))
        return TaskScore(tuple(shuffles), 1 if entry.planner else report.shuffles, bound)

    return [
        ProgramScore(entry, tuple(task(entry, each) for each in cases[entry.key].values()))
        for entry in report.programs
    ]


def _bounds(report: Report) -> dict[tuple[str, str], Bound | None]:
    """By domain and task. A planner is named only where it beats the files and stored plans."""
    planners = {entry.key: entry.planner for entry in report.programs if entry.planner}
    known = defaultdict(list)
    for case in report.cases:
        if bound := case.known_bound:
            known[case.domain, case.task].append(bound)
    for case in report.cases if planners else ():
        planner = planners.get((case.domain, case.program))
        if planner and case.outcome is Outcome.SOLVED and case.cost is not None:
            known[case.domain, case.task].append(Bound(case.cost, planner))
    return {key: lowest(bounds) for key, bounds in known.items()}


def over_shared_tasks(scores: Sequence[ProgramScore]) -> list[ProgramScore]:
    """Each with only the evaluation tasks that count for all the scored programs of its domain."""
    shared: dict[str, set[str]] = {}
    for score in scores:
        if names := {task.name for task in score.tasks if task.kind is Kind.EVALUATION}:
            shared.setdefault(score.entry.domain, names).intersection_update(names)

    def is_shared(task: TaskScore, domain: str) -> bool:
        return task.kind is Kind.EVALUATION and task.name in shared[domain]

    return [
        ProgramScore(s.entry, tuple(task for task in s.tasks if is_shared(task, s.entry.domain)))
        for s in scores
    ]


def group_by_cause(programs: Iterable[Entry], cases: Iterable[CaseRecord]) -> list[Cause]:
    """Group the given failures or errors. The cause with the smallest task comes first."""
    entries = {entry.key: entry for entry in programs}
    groups: dict[tuple[str, str, str], dict[str, CaseRecord]] = defaultdict(dict)
    for case in sorted(cases, key=lambda case: (smallest_first(case), case.shuffle)):
        groups[case.domain, case.program, case.cause].setdefault(case.task, case)
    return [
        Cause(entries[domain, program], cause, tuple(tasks.values()))
        for (domain, program, cause), tasks in groups.items()
    ]


def causes_of(report: Report, *, known: bool = False) -> list[Cause]:
    """The causes of errors and new failures; with `known`, of known failures and planners'."""
    planners = {entry.key for entry in report.programs if entry.planner}

    def is_known(case: CaseRecord) -> bool:
        return case.failed and (case.may_fail or (case.domain, case.program) in planners)

    cases = (case for case in report.cases if case.failed or case.outcome is Outcome.ERROR)
    return group_by_cause(report.programs, (case for case in cases if is_known(case) == known))


def below_gate(report: Report, scores: Iterable[ProgramScore]) -> list[ProgramScore]:
    """The programs that miss the run's coverage gate. Planners are measured, never gated."""
    if (gate := report.fail_under) is None:
        return []

    def misses(percent: float | None) -> bool:
        if percent is None:  # A partial run may lack evaluation tasks; a whole one may not.
            return gate > 0 and not report.partial
        return percent < gate

    return [s for s in scores if not s.entry.planner and misses(s.coverage().lowest)]
