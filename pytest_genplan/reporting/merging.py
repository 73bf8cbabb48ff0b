"""Report files to one report: the shards of a run, and runs on different domains or programs."""

import codecs
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_bytes
from pytest_genplan.reporting.junit import read_junit
from pytest_genplan.reporting.report import Entry, Report
from pytest_genplan.settings import Shard
from pytest_genplan.wording import one_line

# A report states each of these once, for all its cases.
CONDITIONS = ("seed", "shuffles", "timeout", "memory", "validator")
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
        shards = ((f"shard {p.shard}" if p.shard.of > 1 else "the same run", p) for p in run)
        _check_once(shards, lambda part: part.path)
    _check_complete([run for run in runs.values() if len(run) < run[0].shard.of])
    _check_once((f"{c.program} on {c.domain} {c.task}", p) for p in parts for c in p.report.cases)
    _check_same_tasks(parts)
    _check_once((str(entry), run[0]) for run in runs.values() for entry in run[0].report.programs)

    gates = {part.report.fail_under for part in parts}
    limits = {part.report.max_cost_increase for part in parts}
    remarks = dict.fromkeys(remark for part in parts for remark in part.report.remarks)
    return replace(
        parts[0].report,
        programs=tuple(
            _with_all_arcs(e, run) for run in runs.values() for e in run[0].report.programs
        ),
        cases=tuple(case for run in runs.values() for part in run for case in part.report.cases),
        shard=None,
        remarks=tuple(
            r for r in remarks if not r.of_whole_run or all(r in p.report.remarks for p in parts)
        ),
        update=all(part.report.update for part in parts),
        fail_under=gates.pop() if len(gates) == 1 else None,
        max_cost_increase=limits.pop() if len(limits) == 1 else None,
    )


def load_one(path: Path) -> Report:
    """The report of one file, even if it is only a shard."""
    first, *others = _read(path)
    return load_reports([path]) if others else first


def _read(path: Path) -> list[Report]:
    """Tell JSON from XML by the content, since CI systems rename files."""
    content = read_bytes(path).removeprefix(codecs.BOM_UTF8).lstrip()
    if not content:
        raise GenplanError(f"{path}: is empty; the run that should have written it did not finish")
    return read_junit(path) if content.startswith(b"<") else [Report.read(path)]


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
    for name in CONDITIONS:
        values = [getattr(part.report, name) for part in parts]
        usual = max(values, key=values.count)
        for part, value in zip(parts, values, strict=True):
            if value != usual:
                cause = (
                    f"it ran with {name} {value}, not {usual}; give all the same --genplan-{name}"
                )
                raise _mismatch(part, parts[values.index(usual)], cause)


def _check_same_programs(run: Sequence[_Part]) -> None:
    first = run[0].entries
    for part in run[1:]:
        for key, entry in part.entries.items():
            if entry.digest != first[key].digest:
                raise _mismatch(part, run[0], f"its program {entry.program} has other code")
            if (entry.suite, entry.cases) != (first[key].suite, first[key].cases):
                raise _mismatch(part, run[0], f"{entry.domain} has other tasks or another domain")


def _check_once(claims: Iterable[tuple[str, _Part]], show: Callable[[_Part], object] = str) -> None:
    owners: dict[str, _Part] = {}
    for what, part in claims:
        if (owner := owners.setdefault(what, part)) is not part:
            raise GenplanError(
                f"{one_line(what)} is given twice: in {show(owner)} and in {show(part)}"
            )


def _check_complete(short: Sequence[Sequence[_Part]]) -> None:
    """Two incomplete runs on one domain are most likely one run, with a shard that differs."""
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


def _check_same_tasks(parts: Sequence[_Part]) -> None:
    digests: dict[tuple[str, str], tuple[str, _Part]] = {}
    for part in parts:
        for case in (case for case in part.report.cases if case.digest):
            digest, owner = digests.setdefault((case.domain, case.task), (case.digest, part))
            if digest != case.digest:
                raise _mismatch(part, owner, f"its {case.domain} {case.task} is another task")


def _with_all_arcs(entry: Entry, run: Sequence[_Part]) -> Entry:
    measured = [arcs for part in run if (arcs := part.entries[entry.key].arcs) is not None]
    return replace(entry, arcs=tuple(sorted(set().union(*measured)))) if measured else entry


def _mismatch(odd: _Part, other: _Part, cause: str) -> GenplanError:
    return GenplanError(f"{odd} does not match {other}: {one_line(cause, 1000)}")


def _listed(names: Sequence[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + (", ..." if len(names) > _MOST_NAMED else "")
