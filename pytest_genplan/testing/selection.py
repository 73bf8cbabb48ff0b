"""Which programs and planners a run tests."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from pytest_genplan.domains.folders import DomainFolder
from pytest_genplan.domains.namesakes import misfit
from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.imports import read_program, without_helpers
from pytest_genplan.paths import relative_if_inside, search_path
from pytest_genplan.reporting.report import Remark
from pytest_genplan.settings import Settings
from pytest_genplan.store.expected import read_expected
from pytest_genplan.store.notes import RunNote
from pytest_genplan.store.programs import FOLDER, find_programs, lacking_programs, program_files
from pytest_genplan.store.provenance import Provenance, read_provenance
from pytest_genplan.synthesis.configurations import find_configuration
from pytest_genplan.testing.subjects import EmptyRun, PlannerSubject, ProgramSubject, Subject
from pytest_genplan.wording import listed


def find_subjects(
    settings: Settings, folders: Sequence[DomainFolder], made: Sequence[Path]
) -> list[Subject]:
    """`made` are the programs that this run synthesized."""
    named = program_files(settings.programs)
    subjects: list[Subject] = []
    for folder in folders:
        if named:
            stored = find_programs(folder.name, settings.project) if made else []
            paths = [*named, *(path for path in stored if path in made)]
        else:
            stored = find_programs(folder.name, settings.project)
            paths = [path for path in stored if is_asked_for(path, settings)]
        paths = without_helpers(paths, settings)
        subjects += [_program(folder, path, settings) for path in dict.fromkeys(paths)]
        if settings.synthesize or not named:
            subjects += _empty_runs(folder.name, settings)
        for name in dict.fromkeys(settings.planners):
            path, option = Path(f"planner-{name}"), ("planners", name)
            subjects.append(
                PlannerSubject(domain=folder.name, path=path, option=option, search=name)
            )
    return subjects


def _program(folder: DomainFolder, path: Path, settings: Settings) -> ProgramSubject:
    shown = str(relative_if_inside(path, settings.project))
    made = read_provenance(path)
    return ProgramSubject(
        domain=folder.name,
        path=path,
        option=("programs", path),
        program=replace(read_program(path, settings.imports), filename=shown),
        provenance=made,
        known=read_expected(path, settings.project, folder.name),
        misfit=misfit(made.domain, made.debugging_digests, folder.domain) if made else "",
    )


def _empty_runs(domain: str, settings: Settings) -> Iterator[EmptyRun]:
    for path in lacking_programs(settings.project / FOLDER / domain):
        made = read_provenance(path)
        if made and not made.code_hash and is_asked_for(path, settings):
            option = "configs", made.configuration
            yield EmptyRun(domain=domain, path=path, option=option, provenance=made)


def unmatched(settings: Settings, subjects: Sequence[Subject]) -> Iterator[Remark]:
    """Refuse a named model or configuration with no program. Warn of missing domains and runs."""
    made = [subject.provenance for subject in subjects if subject.provenance]
    for field, names in (("model", settings.models), ("configuration", settings.configs)):
        for name in names:
            domains = {each.domain for each in made if getattr(each, field) == name}
            if field == "configuration" and not domains:
                find_configuration(name, settings.project)  # A mistyped one gets a suggestion.
            if settings.programs:
                continue
            if not domains:
                raise GenplanError(f"{FOLDER}/ has no program of the {field} {name} for this run")
            if lacking := sorted({each.domain for each in made} - domains):
                yield Remark(f"the {field} {name} has no program for {', '.join(lacking)}")
    runs = Counter(f"{each.domain} {each.configuration} ({each.model})" for each in made)
    if short := [name for name, count in runs.items() if count < (settings.runs or 0)]:
        yield Remark(
            f"there are fewer than {settings.runs} runs of {listed(short, 8)}; "
            "--genplan-synthesize makes the rest"
        )


def is_asked_for(path: Path, settings: Settings) -> bool:
    """Naming models, configurations or a number of runs narrows the stored programs to those."""
    if not (settings.models or settings.configs or settings.runs):
        return True
    made = read_provenance(path)
    return made is not None and is_run_asked_for(made, settings)


def is_run_asked_for(made: Provenance | RunNote, settings: Settings) -> bool:
    return (
        (not settings.models or made.model in settings.models)
        and (not settings.configs or made.configuration in settings.configs)
        and (not settings.runs or made.run <= settings.runs)
    )


def no_program_error(folders: Sequence[DomainFolder], settings: Settings) -> GenplanError:
    names = ", ".join(folder.name for folder in folders)
    narrowed = " of that model and configuration" if settings.models or settings.configs else ""
    ways = [
        "name one:                --genplan-program=PATH",
        "have a model write one:  --genplan-model=NAME, with OPENAI_API_KEY set or with "
        "--genplan-base-url=URL",
        "do so without a key:     --genplan-model=NAME --genplan-relay=DIR",
    ]
    if any(
        any((root / folder.name).glob("*/recordings"))
        for root in search_path(settings.project, FOLDER)
        for folder in folders
    ):
        ways.insert(0, "rebuild it, offline:     --genplan-replay")
    return GenplanError("\n  ".join([f"{FOLDER}/ has no program{narrowed} for {names}", *ways]))
