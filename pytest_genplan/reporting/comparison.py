"""Two programs on the same tasks: what was gained and lost, and what became dearer or slower."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from pytest_genplan.domains.bounds import exceeds, lowest
from pytest_genplan.reporting.pairing import pair_up
from pytest_genplan.reporting.report import Entry, Kind
from pytest_genplan.reporting.scores import ProgramScore, Standing, TaskScore, smallest_first

# A change in time counts only if it reaches both of these. Less is the noise of a busy machine.
TIME_FACTOR, TIME_SECONDS = 2, 0.1

_TASK_KEYS: tuple[Callable[[TaskScore], Hashable], ...] = (
    lambda task: (task.name, task.cases[0].digest),
    lambda task: task.cases[0].digest or None,
    lambda task: task.name,
)


class Change(StrEnum):
    LOST = "lost"
    GAINED = "gained"
    DEARER = "dearer"
    CHEAPER = "cheaper"
    SLOWER = "slower"
    FASTER = "faster"


class TaskPair(NamedTuple):
    old: TaskScore
    new: TaskScore

    @property
    def costs(self) -> tuple[float, float] | None:
        """None for a restart too, since each program starts it from its own plan."""
        old, new = self.old.cost, self.new.cost
        return None if old is None or new is None or self.new.kind is Kind.RESTARTED else (old, new)

    @property
    def seconds(self) -> tuple[float, float] | None:
        return (self.old.seconds, self.new.seconds) if self.old.solved and self.new.solved else None

    @property
    def changes(self) -> list[Change]:
        if self.old.solved != self.new.solved:
            return [Change.LOST if self.old.solved else Change.GAINED]
        changes = []
        if costs := self.costs:
            changes += [Change.DEARER] * exceeds(costs[1], costs[0])
            changes += [Change.CHEAPER] * exceeds(costs[0], costs[1])
        if seconds := self.seconds:
            short, long = sorted(seconds)
            if long >= max(short * TIME_FACTOR, short + TIME_SECONDS):
                changes.append(Change.SLOWER if seconds[1] == long else Change.FASTER)
        return changes


@dataclass(frozen=True)
class ProgramPair:
    old: Entry
    new: Entry
    tasks: tuple[TaskPair, ...]  # Those with a verdict on both sides, the smallest first.
    left_out: dict[str, list[TaskScore]]  # By the reason.
    same_task_names: bool

    @classmethod
    def of(cls, old: ProgramScore, new: ProgramScore) -> Self:
        pairs, only_old, only_new = pair_up(old.tasks, new.tasks, _TASK_KEYS)
        left_out = {"only in old": only_old, "only in new": only_new}
        tasks = []
        for first, second in sorted(pairs, key=lambda pair: smallest_first(pair[1])):
            if reason := _obstacle(first, second):
                left_out.setdefault(reason, []).append(second)
            else:
                bound = lowest([first.bound, second.bound])  # So that both are scored alike.
                tasks.append(TaskPair(replace(first, bound=bound), replace(second, bound=bound)))
        left_out = {reason: each for reason, each in left_out.items() if each}
        same_names = {task.name for task in old.tasks} == {task.name for task in new.tasks}
        return cls(old.entry, new.entry, tuple(tasks), left_out, same_names)

    @property
    def heading(self) -> tuple[str, str]:
        old, new = self.old, self.new
        return _both(old.domain, new.domain), _both(old.short_name, new.short_name)

    def changed(self, change: Change) -> list[TaskPair]:
        return [pair for pair in self.tasks if change in pair.changes]


def _obstacle(old: TaskScore, new: TaskScore) -> str:
    for side, task in (("new", new), ("old", old)):
        if task.standing is Standing.UNDECIDED:
            return f"undecided in {side}"
    return "" if old.cases[0].digest == new.cases[0].digest else "the task has changed"


def _both(old: str, new: str) -> str:
    return new if old == new else f"{old} to {new}"
