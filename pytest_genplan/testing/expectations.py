"""Expected results: the file beside a program that says which tasks it is known to solve."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Self

from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.files import decoding, locked, read_json, write_json
from pytest_genplan.paths import BUNDLED, natural_order
from pytest_genplan.reporting.report import Expected, Kind
from pytest_genplan.reporting.scores import Score, Standing, TaskScore
from pytest_genplan.store.codec import decode
from pytest_genplan.store.programs import FOLDER, beside
from pytest_genplan.wording import counted

DIGEST_LENGTH = 12
_FORMAT = 1
_ORDER_DEPENDENT = "order-dependent"
_RESULTS = sorted({*Outcome, _ORDER_DEPENDENT} - {Outcome.SKIPPED, Outcome.ERROR})


@dataclass(frozen=True, order=True)
class Conditions:
    """What a result was recorded under. Partial updates can leave several in one file."""

    domain: str
    seed: int
    shuffles: int
    timeout: float

    def __str__(self) -> str:
        return f"seed {self.seed}, {counted(self.shuffles, 'shuffle')} and {self.timeout:g} s"

    def repeats(self, recorded: "Conditions") -> bool:
        """Whether a run under these conditions meets every ordering of the recorded one."""
        return self.seed == recorded.seed and self.shuffles >= recorded.shuffles


@dataclass(frozen=True)
class Expectation:
    task: str
    digest: str
    result: str
    conditions: Conditions
    inherited: bool = False  # By a renamed task, from the task under its own names.

    @property
    def times_out(self) -> bool:
        return self.result == Outcome.TIMEOUT

    def under(self, conditions: Conditions) -> Expected:
        if self.result == Outcome.SOLVED:
            return Expected.SOLVED
        if self.inherited:
            return Expected.MAY_FAIL
        if self.result == _ORDER_DEPENDENT and not conditions.repeats(self.conditions):
            return Expected.MAY_FAIL
        return Expected.FAILS


class Expectations:
    """What is expected of one program on one domain."""

    def __init__(self, entries: Iterable[Expectation] = ()) -> None:
        self.entries = tuple(entries)
        self._by_digest = {entry.digest: entry for entry in self.entries}
        self._names = {entry.task for entry in self.entries}

    def of(self, digest: str) -> Expectation | None:
        """By content alone: a task keeps its entry under a new name, and loses it when changed."""
        return self._by_digest.get(digest)

    def inherited_from(self, digest: str) -> Expectation | None:
        """A known failure is no news under other names; a solved task promises nothing of them."""
        entry = self.of(digest)
        return replace(entry, inherited=True) if entry and entry.result != Outcome.SOLVED else None

    def knows_name(self, task: str) -> bool:
        return task in self._names


@dataclass(frozen=True)
class ExpectedFile:
    path: Path  # Where updates go.
    bundled: Path | None  # What holds until the first update, for a bundled program.

    @classmethod
    def of(cls, program: Path, project: Path) -> Self:
        path = beside(program, "expected.json")
        real = path.parent.resolve() / path.name
        if project.resolve() != BUNDLED and real.is_relative_to(BUNDLED / FOLDER):
            return cls(project / real.relative_to(BUNDLED), path)
        return cls(path, None)

    def read(self, domain: str) -> Expectations:
        return Expectations(entry for entry in self._read() if entry.conditions.domain == domain)

    def update(self, score: Score, conditions: Conditions, *, whole: bool) -> bool:
        """Record the tasks that were decided, keep the rest, and tell whether anything changed.

        A `whole` run over the domain's own tasks also drops the entries of their older versions.
        """
        with locked(self.path.parent):
            stored = self._read()
            before = Expectations(e for e in stored if e.conditions.domain == conditions.domain)
            tasks = [task for task in score.tasks if _is_news(task, before, conditions)]
            digests = {task.cases[0].digest for task in tasks}
            own = (Kind.EVALUATION, Kind.DEBUGGING)
            names = {task.name for task in tasks if whole and task.kind in own}
            entries = [
                *(entry for entry in stored if entry.conditions.domain != conditions.domain),
                *(e for e in before.entries if e.digest not in digests and e.task not in names),
                *(Expectation(t.name, t.cases[0].digest, _result(t), conditions) for t in tasks),
            ]
            if set(entries) == set(stored):
                return False
            _write(self.path, entries)
        return True

    def _read(self) -> list[Expectation]:
        path = next((path for path in (self.path, self.bundled) if path and path.exists()), None)
        if path is None:
            return []
        content = read_json(path, _FORMAT)
        remedy = "mend the file, or delete it and run with --genplan-update"
        with decoding(path, "expected results", remedy):
            return [entry for section in content["results"] for entry in _parse(section)]


def _is_news(task: TaskScore, before: Expectations, conditions: Conditions) -> bool:
    if task.standing is Standing.UNDECIDED or task.known_timeout:
        return False
    old = before.of(task.cases[0].digest)
    if old is None or old.result == Outcome.SOLVED:
        return True
    # A known failure stays as it is when this run saw only some of its shuffles.
    fewer = conditions.seed == old.conditions.seed and not conditions.repeats(old.conditions)
    return len(task.cases) == task.shuffles and not (fewer and old.result == _ORDER_DEPENDENT)


def _result(task: TaskScore) -> str:
    if any(case.outcome is Outcome.TIMEOUT for case in task.cases):
        return Outcome.TIMEOUT.value
    return _ORDER_DEPENDENT if task.order_dependent else task.outcome.value


def _parse(section: Mapping[str, Mapping[str, str]]) -> Iterator[Expectation]:
    conditions = decode(Conditions, section)
    for key, result in section["tasks"].items():
        task, _, digest = key.rpartition(" ")
        if len(digest) != DIGEST_LENGTH:
            raise ValueError(f"{key!r} is not a task's name and hash")
        if result not in _RESULTS:
            raise ValueError(f"{task} has {result!r}, not one of {', '.join(_RESULTS)}")
        yield Expectation(task, digest, result, conditions)


def _write(path: Path, entries: Iterable[Expectation]) -> None:
    tasks: dict[Conditions, dict[str, str]] = defaultdict(dict)
    for entry in sorted(entries, key=lambda entry: (natural_order(entry.task), entry.digest)):
        tasks[entry.conditions][f"{entry.task} {entry.digest}"] = entry.result
    sections = [asdict(conditions) | {"tasks": tasks[conditions]} for conditions in sorted(tasks)]
    write_json(path, _FORMAT, {"results": sections})
