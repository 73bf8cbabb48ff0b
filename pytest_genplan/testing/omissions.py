"""What a run was expected to test and does not."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Sized
from contextlib import suppress
from pathlib import Path

from pytest_genplan.domains.catalog import find_domains
from pytest_genplan.domains.folders import DomainFolder
from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_bytes
from pytest_genplan.paths import absolute, files_below, relative_if_inside
from pytest_genplan.reporting.report import Kind, Remark, Report
from pytest_genplan.reporting.scores import score_programs
from pytest_genplan.settings import Settings
from pytest_genplan.store.expected import expected_domains, expected_path
from pytest_genplan.store.notes import note_path, note_paths, read_note
from pytest_genplan.store.programs import (
    FOLDER,
    GENERATOR_FILE,
    beside,
    find_programs,
    lacking_programs,
)
from pytest_genplan.store.provenance import read_provenance
from pytest_genplan.testing.expectations import gone_tasks
from pytest_genplan.testing.selection import is_asked_for, is_run_asked_for
from pytest_genplan.testing.subjects import Subject
from pytest_genplan.testing.suite import Suite
from pytest_genplan.wording import counted, listed

_EXPECTED = "expected.json"


def of_programs(settings: Settings, folders: Sequence[DomainFolder]) -> Iterator[Remark]:
    """Programs that are gone, while their expected results or their provenance are still there."""
    project = settings.project
    gone = [path for place in settings.programs for path in lacking_programs(absolute(place))]
    for folder in () if settings.programs else folders:
        # A bundled program keeps its updated results in the project.
        present = {path.parts[-2:] for path in find_programs(folder.name, project)}
        lacking = lacking_programs(project / FOLDER / folder.name)
        gone += [p for p in lacking if p.parts[-2:] not in present and is_asked_for(p, settings)]
    for path in gone:
        shown, made = relative_if_inside(path, project), read_provenance(path)
        way = "rebuild it with --genplan-replay" if made else "restore it"
        if _is_ours(beside(path, _EXPECTED)):
            yield Remark(f"{shown} is gone, but has expected results; {way}, or delete them", True)
        elif made and made.code_hash:
            yield Remark(f"{shown} is gone, and is left out; {way}, or delete its provenance")


def _is_ours(file: Path) -> bool:
    """Other tools name files `.expected.json` too."""
    return file.is_file() and all(key in read_bytes(file) for key in (b'"format"', b'"shuffles"'))


def of_runs(settings: Settings, folders: Sequence[DomainFolder]) -> Iterator[Remark]:
    """Runs of synthesis with only a note. The first release stored no more for an empty run."""
    for folder in () if settings.programs else folders:
        for path in note_paths(settings.project / FOLDER / folder.name):
            program = path.parents[2] / f"{path.stem}.py"
            stored = program.exists() or beside(program, "provenance.json").exists()
            if stored or path == note_path(program.with_name(GENERATOR_FILE)):
                continue
            shown = relative_if_inside(path, settings.project)
            try:
                note = read_note(path)
            except GenplanError as error:
                yield Remark(f"a run without a program is left out: {error}")
                continue
            if is_run_asked_for(note, settings):
                state = "has no program" if note.finished else "is unfinished"
                way = "count it with --genplan-replay" if note.finished else "synthesize again"
                yield Remark(
                    f"{folder.name} {note.configuration} run {note.run} ({note.model}) {state}, "
                    f"and is left out of avg and mean; {way}, or delete {shown}"
                )


def of_domains(
    settings: Settings, folders: Sequence[DomainFolder], subjects: Sequence[Subject]
) -> Iterator[Remark]:
    """In a run over a folder of domains: the expected results of domains that are not in it."""
    project = settings.project
    named = {absolute(base / spec) for spec in settings.domains for base in (Path(), project)}
    places = {folder.path.parent for folder in folders} & named
    places |= {project / "domains"} if "all" in settings.domains else set()
    if not places:
        return
    files = {beside(subject.path, _EXPECTED) for subject in subjects if subject.program}
    if not settings.programs and (project / FOLDER).is_dir():
        files = {f for f in files_below(project / FOLDER) if f.name.endswith(f".{_EXPECTED}")}
    stored = {name: file for file in sorted(files) for name in expected_domains(file)}
    for name in sorted(stored.keys() - {folder.name for folder in folders}):
        shown = relative_if_inside(stored[name], project)
        broken = any((place / name).exists() for place in places)
        own = any(place.is_relative_to(project) for place in places)
        if broken or (own and not _lies_elsewhere(name, project)):
            advice = "restore it, name its folder with --genplan-domain, or delete them"
            yield Remark(f"the domain {name} is gone, but has results in {shown}; {advice}", True)
        else:
            yield Remark(f"{name} is not in this run, so the results in {shown} are not checked")


def _lies_elsewhere(name: str, project: Path) -> bool:
    nearby = (path for depth in ("*", "*/*") for path in project.glob(f"{depth}/{name}"))
    for spec in (name, *map(str, nearby)):
        with suppress(GenplanError):
            return bool(find_domains([spec], project))
    return False


def of_derived(settings: Settings, derived: Mapping[str, Sized]) -> Iterator[Remark]:
    for domain, tasks in derived.items():
        if len(tasks) < settings.fuzz:
            yield Remark(
                f"{domain}: only {len(tasks)} of {settings.fuzz} tasks could be derived; the "
                "others were repeats, outside the family of its tasks, or not shown to be solvable"
            )


def of_generated(report: Report) -> Iterator[Remark]:
    """The tasks of a model's generator that did not pass their checks."""
    reasons: dict[str, dict[str, str]] = defaultdict(dict)
    for case in report.cases:
        if case.left_out and case.kind is Kind.FUZZ:
            reasons[case.domain][case.task] = case.message
    for domain, tasks in reasons.items():
        name, reason = next(iter(tasks.items()))
        yield Remark(
            f"left out of {domain}, with no verdict: {counted(len(tasks), 'generated task')} "
            f"(-rs lists them); {name}: {reason}"
        )


def of_restarts(report: Report) -> Iterator[Remark]:
    names: dict[tuple[str, str, str], dict[str, None]] = defaultdict(dict)
    for case in report.cases:
        if case.left_out and case.digest:  # Without a task, there is nothing to restart.
            names[case.program, case.domain, case.message][case.task] = None
    for (program, domain, reason), tasks in names.items():
        count = counted(len(tasks), "restart")
        yield Remark(f"{program} on {domain}: {count} left out, as {reason}: {listed(tasks, 3)}")


def of_tasks(report: Report, suite: Suite) -> Iterator[Remark]:
    """Tasks that are gone, while their expected results are still there."""
    settings = suite.brief.settings
    for subject, score in zip(suite.brief.subjects, score_programs(report), strict=True):
        gone = gone_tasks(subject.known, suite.task_names(subject), score, settings.project)
        # The results that come with a bundled program are not the user's to keep in order.
        if gone and not settings.tasks and expected_path(subject.path, settings.project).exists():
            dropped = settings.update and not report.partial
            way = "now dropped" if dropped else "a full --genplan-update drops them"
            yield Remark(
                f"{score.entry} has expected results for {counted(len(gone), 'task')} that the "
                f"domain no longer has: {listed(sorted(gone), 8)}; {way}"
            )
