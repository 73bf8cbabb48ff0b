"""Costs against the expected results: which rose, and which of those fail the run."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from pytest_genplan.domains.bounds import exceeds
from pytest_genplan.reporting.layout import Exact, growth
from pytest_genplan.reporting.report import Basis, Kind, Report
from pytest_genplan.reporting.scores import ProgramScore, TaskScore, smallest_first
from pytest_genplan.wording import counted


class Trend(StrEnum):
    """How a task's cost compares with the stored one. Each value completes "the cost ..."."""

    BEYOND = "rose beyond the limit"
    ROSE = "rose"
    BY_ORDER = "rose, perhaps only by order"
    UNCHANGED_PROGRAM = "rose with the same program"
    FELL = "fell"


ADVICE = {
    Trend.BEYOND: "to accept the higher costs, add --genplan-update",
    Trend.BY_ORDER: (
        "by order: the costs were stored under another Python, seed or number of shuffles, and "
        "differ too little to blame the program"
    ),
    Trend.UNCHANGED_PROGRAM: (
        "same program: another Python, seed, number of shuffles or domain file can change its "
        "costs, so this fails no run"
    ),
    Trend.FELL: "to expect the lower costs from now on, add --genplan-update",
}


@dataclass(frozen=True)
class CostChange:
    task: TaskScore
    old: float
    new: float

    def __str__(self) -> str:
        percent = f", {growth(self.old, self.new)}" if self.old else ""
        return f"{self.task.name} ({Exact(self.old)} to {Exact(self.new)}{percent})"


def cost_changes(report: Report, score: ProgramScore) -> dict[Trend, list[CostChange]]:
    """The worst trend comes first, and in each the smallest task."""
    changes: dict[Trend, list[CostChange]] = {trend: [] for trend in Trend}
    limit = None if report.update else report.max_cost_increase
    for task in sorted(score.tasks, key=smallest_first):
        old = task.cases[0].expected_cost
        # A run of only some shuffles can show a rise too.
        new = max((case.cost for case in task.cases if case.cost is not None), default=None)
        if old is None or new is None or task.failure:
            continue
        if trend := _trend(task, old, new, limit):
            changes[trend].append(CostChange(task, old, new))
    return {trend: each for trend, each in changes.items() if each}


def _trend(task: TaskScore, old: float, new: float, limit: float | None) -> Trend | None:
    first = task.cases[0]
    if first.basis is Basis.SAME_PROGRAM:
        return Trend.UNCHANGED_PROGRAM if exceeds(new, old) else None
    if not exceeds(new, old):
        return Trend.FELL if task.solved and exceeds(old - first.expected_spread, new) else None
    certain = _certain_cost(task)
    if limit is not None and exceeds(certain, old + abs(old) * limit / 100):
        return Trend.BEYOND
    by_order = limit is not None and exceeds(new, old + abs(old) * limit / 100)
    return Trend.BY_ORDER if by_order or not exceeds(certain, old) else Trend.ROSE


def _certain_cost(task: TaskScore) -> float:
    """The cost that is surely due to the changed program, and not to the order of its input.

    Cases that repeat a stored order compare exactly. If there are none, the cheapest case counts,
    minus the spread that the stored cost had over its shuffles.
    """
    costs = [(case.basis, case.cost) for case in task.cases if case.cost is not None]
    if repeated := [cost for basis, cost in costs if basis is Basis.SAME_ORDER]:
        return max(repeated)
    return min(cost for _, cost in costs) - task.cases[0].expected_spread


def too_dear(report: Report, scores: Iterable[ProgramScore]) -> list[ProgramScore]:
    """The programs that miss the run's gate on cost."""
    return [score for score in scores if Trend.BEYOND in cost_changes(report, score)]


def describe_gate(report: Report) -> str:
    return f"--genplan-max-cost-increase={report.max_cost_increase:g}"


def guarded(score: ProgramScore) -> list[TaskScore]:
    return [task for task in score.tasks if task.cases[0].expected_cost is not None]


def unguarded(report: Report, scores: Iterable[ProgramScore]) -> Iterator[str]:
    """For each program, a line on the solved tasks that the gate has no cost for."""
    for score in scores if report.max_cost_increase is not None and not report.update else ():
        tasks = [t for t in score.tasks if t.kind.is_of_folder or t.kind is Kind.SAVED]
        count = sum(t.cost is not None and t.cases[0].expected_cost is None for t in tasks)
        if count and not score.entry.planner:
            yield (
                f"{score.entry}: no cost is stored for {counted(count, 'solved task')}, which "
                f"{describe_gate(report)} cannot guard; to store costs, add --genplan-update"
            )
