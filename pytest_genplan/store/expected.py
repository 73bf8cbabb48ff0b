"""Expected results: the file beside a program that says which tasks it is known to solve."""

import os
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path
from typing import Self

from pytest_genplan import paths
from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.files import locked, read_json
from pytest_genplan.store.codec import Finite, decoding, read_record, write_record
from pytest_genplan.store.programs import FOLDER, beside
from pytest_genplan.wording import counted

DIGEST_LENGTH = 12
ORDER_DEPENDENT = "order-dependent"
_FORMAT = 1
_RESULTS = sorted({*Outcome, ORDER_DEPENDENT} - {Outcome.SKIPPED, Outcome.ERROR})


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


@dataclass(frozen=True, order=True)
class Maker:
    """What decides a plan's cost, beside the conditions. Empty in files that hold no costs."""

    program: str = ""  # The start of the hash of its code, with its helpers and packages.
    python: str = ""  # Such as 3.11. Each has its own order of sets.

    @classmethod
    def now(cls, program_digest: str) -> Self:
        return cls(program_digest[:DIGEST_LENGTH], "{}.{}".format(*sys.version_info))


@dataclass(frozen=True)
class KnownResult:
    task: str
    digest: str
    result: str
    conditions: Conditions
    file: str = ""  # Of a task that was picked with --genplan-tasks, relative to the project.
    maker: Maker = field(default_factory=Maker)
    cost: float | None = None  # Of its worst shuffle.
    spread: float = 0  # How much cheaper its best shuffle was.


# Keyed by the task's digest, so a renamed file keeps its result and an edited one loses it.
KnownResults = Mapping[str, KnownResult]


@dataclass(frozen=True, kw_only=True)
class _Section(Conditions):
    program: str = ""
    python: str = ""
    tasks: dict[str, str]  # From "name digest" to result. The others have the same keys.
    files: dict[str, str] | None = None
    costs: dict[str, int | Finite] | None = None
    spreads: dict[str, int | Finite] | None = None


@dataclass(frozen=True)
class _File:
    results: tuple[_Section, ...]


def expected_path(program: Path, project: Path) -> Path:
    """Where updates go. Those of a bundled program go to the project, and hide its own file."""
    path = beside(program, "expected.json")
    real = path.parent.resolve() / path.name
    if project.resolve() != paths.BUNDLED and real.is_relative_to(paths.BUNDLED / FOLDER):
        return project / real.relative_to(paths.BUNDLED)
    return path


def read_expected(program: Path, project: Path, domain: str) -> KnownResults:
    stored = _read(expected_path(program, project), program)
    return {known.digest: known for known in stored if known.conditions.domain == domain}


def expected_domains(path: Path) -> set[str]:
    return {known.conditions.domain for known in _read_file(path)}


def update_expected(
    path: Path, program: Path, domain: str, change: Callable[[list[KnownResult]], list[KnownResult]]
) -> bool:
    """Change one domain's results, under a lock. Tells whether that made a difference."""
    with locked(path.parent):
        stored = _read(path, program)
        others = [known for known in stored if known.conditions.domain != domain]
        changed = others + change([known for known in stored if known.conditions.domain == domain])
        if set(changed) == set(stored):
            return False
        _write(path, changed)
    return True


def _read(path: Path, program: Path) -> list[KnownResult]:
    return _read_file(path if os.path.lexists(path) else beside(program, "expected.json"))


def _read_file(path: Path) -> list[KnownResult]:
    if not os.path.lexists(path):
        return []
    try:
        content = read_json(path, partial(_without_repeats, path))
        sections = read_record(path, _FORMAT, _File, "expected results", content).results
        with decoding(path, "expected results"):
            return _consistent([known for section in sections for known in _parse(section)])
    except GenplanError as error:
        remedy = "Mend the file, or delete it and run with --genplan-update."
        raise GenplanError(f"{error}\n{remedy}") from None


def _without_repeats(path: Path, pairs: list[tuple[str, object]]) -> dict[str, object]:
    """A merge can leave a key twice, and JSON would silently take the last."""
    members: dict[str, object] = {}
    for key, value in pairs:
        if (first := members.setdefault(key, value)) != value:
            raise GenplanError(
                f"{path}: {key!r} is there twice, as {first!r:.40} and {value!r:.40}"
            )
    return members


def _consistent(results: list[KnownResult]) -> list[KnownResult]:
    """Solved ones come last, so that they win where two names stand for the same task."""
    first: dict[tuple[str, str, str], str] = {}
    for known in results:
        other = first.setdefault((known.conditions.domain, known.task, known.digest), known.result)
        if other != known.result:
            raise ValueError(f"{known.task} is there twice, as {other!r} and {known.result!r}")
    return sorted(results, key=lambda known: known.result == Outcome.SOLVED)


def _parse(section: _Section) -> Iterator[KnownResult]:
    conditions = Conditions(section.domain, section.seed, section.shuffles, section.timeout)
    maker = Maker(section.program, section.python)
    files, costs, spreads = section.files or {}, section.costs or {}, section.spreads or {}
    for key, result in section.tasks.items():
        task, _, digest = key.rpartition(" ")
        if len(digest) != DIGEST_LENGTH:
            raise ValueError(f"{key!r} is not a task's name and hash")
        if result not in _RESULTS:
            raise ValueError(f"{task} has {result!r}, not one of {', '.join(_RESULTS)}")
        cost, spread = costs.get(key), spreads.get(key, 0)
        yield KnownResult(task, digest, result, conditions, files.get(key, ""), maker, cost, spread)


def _write(path: Path, results: Iterable[KnownResult]) -> None:
    groups: dict[tuple[Conditions, Maker], dict[str, KnownResult]] = defaultdict(dict)
    for known in sorted(results, key=lambda known: (paths.natural_order(known.task), known.digest)):
        groups[known.conditions, known.maker][f"{known.task} {known.digest}"] = known
    sections = []
    for (conditions, maker), group in sorted(groups.items()):
        section = _Section(
            **asdict(conditions),
            **asdict(maker),
            tasks={key: known.result for key, known in group.items()},
            files={key: known.file for key, known in group.items() if known.file} or None,
            costs={key: k.cost for key, k in group.items() if k.cost is not None} or None,
            spreads={key: known.spread for key, known in group.items() if known.spread} or None,
        )
        sections.append(section)
    write_record(path, _FORMAT, _File(tuple(sections)))
