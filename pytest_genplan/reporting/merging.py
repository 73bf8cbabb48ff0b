"""Report files to one report: the shards of a run, and runs on different domains or programs."""

import codecs
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_bytes
from pytest_genplan.reporting.json_report import read_report
from pytest_genplan.reporting.junit import read_junit
from pytest_genplan.reporting.report import Entry, Report
from pytest_genplan.settings import Shard
from pytest_genplan.wording import one_line

# A report states each of these once, for all its cases.
_CONDITIONS = ("seed", "shuffles", "timeout", "memory", "validator")
_MOST_NAMED = 10
_BUNDLED = "pytest_genplan/bundled/"


class _Part(NamedTuple):
    path: Path
    report: Report

    @property
    def shard(self) -> Shard:
        return self.report.shard or Shard(1, 1)

    @property
    def entries(self) -> dict[tuple[str, str], Entry]:
        return {entry.key: entry for entry in self.report.programs}

    @property
    def domains(self) -> set[str]:
        return {entry.domain for entry in self.report.programs}

    def __str__(self) -> str:
        return f"{self.path} (shard {self.shard})" if self.shard.of > 1 else str(self.path)


def load_reports(paths: Sequence[Path]) -> Report:
    """Read JSON or JUnit XML files and merge them. Refuses parts that make no whole."""
    bundled: dict[str, str] = {}
    parts = [_Part(path, _one_installation(r, bundled)) for path in paths for r in _read(path)]
    if not parts:
        raise GenplanError("no report file was given")
    runs: dict[object, list[_Part]] = defaultdict(list)
    for part in sorted(parts, key=lambda part: (sorted(part.domains), part.shard)):
        if not 1 <= part.shard.number <= part.shard.of:
            raise GenplanError(f"{part.path}: damaged report: there is no shard {part.shard}")
        runs[part.shard.of, frozenset(part.entries)].append(part)

    _check_conditions(parts)
    for run in runs.values():
        _check_same_programs(run)
        _check_no_double(run)
    _check_complete([run for run in runs.values() if len(run) < run[0].shard.of])
    _check_cases(parts)
    _check_apart(run[0] for run in runs.values())

    gates = {part.report.fail_under for part in parts}
    return replace(
        parts[0].report,
        programs=tuple(entry for run in runs.values() for entry in _merged_entries(run)),
        cases=tuple(case for run in runs.values() for part in run for case in part.report.cases),
        shard=None,
        update=all(part.report.update for part in parts),
        fail_under=gates.pop() if len(gates) == 1 else None,
    )


def _read(path: Path) -> list[Report]:
    """By content, since CI systems rename files."""
    content = read_bytes(path).removeprefix(codecs.BOM_UTF8).lstrip()
    if not content:
        raise GenplanError(f"{path}: is empty; the run that should have written it did not finish")
    return read_junit(path) if content.startswith(b"<") else [read_report(path)]


def _one_installation(report: Report, first_paths: dict[str, str]) -> Report:
    """Machines install in different places: a bundled program keeps the path that came first."""
    paths = {}
    for entry in report.programs:
        _, bundled, within = entry.program.rpartition(_BUNDLED)
        if bundled and (path := first_paths.setdefault(within, entry.program)) != entry.program:
            paths[entry.program] = path
    if not paths:
        return report
    programs = (replace(e, program=paths.get(e.program, e.program)) for e in report.programs)
    cases = (replace(c, program=paths.get(c.program, c.program)) for c in report.cases)
    return replace(report, programs=tuple(programs), cases=tuple(cases))


def _check_conditions(parts: Sequence[_Part]) -> None:
    for name in _CONDITIONS:
        values = [getattr(part.report, name) for part in parts]
        usual = max(values, key=values.count)
        for part, value in zip(parts, values, strict=True):
            if value != usual:
                raise _mismatch(
                    part,
                    parts[values.index(usual)],
                    f"it ran with {name} {value}, not {usual}; give all the same --genplan-{name}",
                )


def _check_same_programs(run: Sequence[_Part]) -> None:
    first = run[0].entries
    for part in run[1:]:
        for key, entry in part.entries.items():
            if entry.digest != first[key].digest:
                raise _mismatch(part, run[0], f"its program {entry.program} has other code")
            if (entry.suite, entry.cases) != (first[key].suite, first[key].cases):
                raise _mismatch(part, run[0], f"{entry.domain} has other tasks or another domain")


def _check_no_double(run: Sequence[_Part]) -> None:
    seen: dict[Shard, _Part] = {}
    for part in run:
        if other := seen.get(part.shard):
            what = f"shard {part.shard}" if part.shard.of > 1 else "the same run"
            raise GenplanError(f"{what} is given twice: in {other.path} and in {part.path}")
        seen[part.shard] = part


def _check_complete(short: Sequence[Sequence[_Part]]) -> None:
    """Two short runs on one domain are taken for one run with a shard that does not belong."""
    if not short:
        return
    run, *others = sorted(short, key=len, reverse=True)
    first = run[0]
    for odd, *_ in others:
        if odd.shard.of != first.shard.of and odd.domains & first.domains:
            raise _mismatch(odd, first, "they split the run into different numbers of shards")
        if odd.domains & first.domains:
            names = sorted({program for _, program in odd.entries.keys() ^ first.entries.keys()})
            raise _mismatch(odd, first, f"only one of them has the program {_listed(names)}")
    raise GenplanError("\n".join(map(_missing, short)))


def _missing(run: Sequence[_Part]) -> str:
    given, of = {part.shard.number for part in run}, run[0].shard.of
    numbers = range(1, min(of, len(given) + _MOST_NAMED + 1) + 1)
    names = [f"{number}/{of}" for number in numbers if number not in given]
    domains = one_line(_listed(sorted(run[0].domains)))
    return (
        f"missing shard{'s' * (len(names) > 1)} {_listed(names)} of {domains}; "
        f"there is only {_listed([str(part) for part in run])}"
    )


def _check_apart(runs: Iterable[_Part]) -> None:
    owners: dict[tuple[str, str], _Part] = {}
    for part in runs:
        for key in part.entries:
            if (owner := owners.setdefault(key, part)) is not part:
                twice = one_line(f"{key[1]} on {key[0]}")
                raise GenplanError(f"{twice} is given twice: in {owner} and in {part}")


def _check_cases(parts: Sequence[_Part]) -> None:
    owners: dict[tuple[str, str, str], _Part] = {}
    digests: dict[tuple[str, str], tuple[str, _Part]] = {}
    for part in parts:
        for case in part.report.cases:
            owner = owners.setdefault((case.domain, case.program, case.task), part)
            if owner is not part:
                twice = one_line(f"{case.program} on {case.domain} {case.task}")
                raise GenplanError(f"{twice} is given twice: in {owner} and in {part}")
            if case.digest:
                digest, owner = digests.setdefault((case.domain, case.task), (case.digest, part))
                if digest != case.digest:
                    raise _mismatch(part, owner, f"its {case.domain} {case.task} is another task")


def _merged_entries(run: Sequence[_Part]) -> list[Entry]:
    arcs: dict[tuple[str, str], list[tuple[tuple[int, int], ...] | None]] = defaultdict(list)
    for part in run:
        for entry in part.report.programs:
            arcs[entry.key].append(entry.arcs)
    return [
        replace(entry, arcs=tuple(sorted({arc for each in measured for arc in each})))
        if (measured := [each for each in arcs[entry.key] if each is not None])
        else entry
        for entry in run[0].report.programs
    ]


def _mismatch(odd: _Part, other: _Part, cause: str) -> GenplanError:
    return GenplanError(f"{odd} does not match {other}: {one_line(cause, 1000)}")


def _listed(names: Sequence[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + (", ..." if len(names) > _MOST_NAMED else "")
