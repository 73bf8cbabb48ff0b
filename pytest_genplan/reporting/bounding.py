"""Bounds applied to a report, after a run or when it is read again, and what is amiss with them."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from pytest_genplan.domains.bounds import BoundsFile, lowest
from pytest_genplan.paths import relative_if_inside
from pytest_genplan.reporting.report import CaseRecord, Remark, Report
from pytest_genplan.wording import counted, listed


def with_bounds(report: Report, files: Sequence[BoundsFile], project: Path) -> Report:
    """A case keeps the bound that it has, unless a file has a lower one."""
    if not files:
        return report
    tasks = {(c.domain, c.task): c for c in report.cases if c.kind.is_of_folder}
    paths = {key: _path(case, files, project) for key, case in tasks.items()}
    found = {
        key: lowest(b for file in files for b in file.bounds(paths[key], maximized=case.maximized))
        for key, case in tasks.items()
    }

    def bounded(case: CaseRecord) -> CaseRecord:
        best = lowest([found.get((case.domain, case.task)), case.known_bound])
        return replace(case, bound=best.cost, bound_source=best.source) if best else case

    remarks = (r for file in files for r in _doubts(file, set(paths.values()), project))
    return replace(
        report,
        cases=tuple(map(bounded, report.cases)),
        remarks=tuple(dict.fromkeys([*report.remarks, *remarks])),
    )


def bad_stored_plans(report: Report) -> Iterator[Remark]:
    flaws: dict[str, dict[str, str]] = defaultdict(dict)
    for case in report.cases:
        if case.bad_stored_plan:
            flaws[case.domain][case.task] = case.bad_stored_plan
    for domain, tasks in flaws.items():
        name, flaw = next(iter(tasks.items()))
        yield Remark(
            f"{domain}: no bound from {counted(len(tasks), 'invalid stored plan')}, of "
            f"{listed(tasks, 3)}; {name}: {flaw}"
        )


def _path(case: CaseRecord, files: Sequence[BoundsFile], project: Path) -> Path:
    """A report may be read far from its project, and those of the first release hold no paths."""
    if case.file and os.path.isfile(project / case.file):  # noqa: PTH113
        return project / case.file
    guesses = [Path("/", case.file), Path("/", case.domain, case.file)] if case.file else []
    guesses = guesses or [Path("/", case.domain, case.task)]
    return max(guesses, key=lambda guess: sum(len(file.keys_for(guess)) for file in files))


def _doubts(file: BoundsFile, paths: set[Path], project: Path) -> Iterator[Remark]:
    shown = relative_if_inside(file.path, project)
    matched = defaultdict(list)
    for path in sorted(paths):
        for key in file.keys_for(path):
            matched["/".join(key)].append(str(relative_if_inside(path, project)))
    if not matched:
        example = "".join(f", such as {'/'.join(key)!r}," for key in list(file.costs)[:1])
        text = f"{shown} matches no task of this run: no key{example} is the end of a task's path"
        yield Remark(text, of_whole_run=True)
    if shared := sorted(key for key, tasks in matched.items() if len(tasks) > 1):
        yield Remark(
            f"{shown} has {counted(len(shared), 'key')} for several tasks at once: {shared[0]!r} "
            f"bounds {listed(matched[shared[0]], 3)}; give more of the path"
        )
