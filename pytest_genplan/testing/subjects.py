"""What is under test: the programs and planners of each domain."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pytest_genplan.domains.folders import DomainFolder
from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.program import Program
from pytest_genplan.paths import relative_if_inside, search_path
from pytest_genplan.settings import Settings
from pytest_genplan.store.programs import FOLDER, find_programs, program_files, read_provenance
from pytest_genplan.store.provenance import Provenance
from pytest_genplan.testing.expectations import Expectations, ExpectedFile
from pytest_genplan.wording import harmless_name


@dataclass(frozen=True, eq=False)
class ProgramSubject:
    domain: str
    path: Path
    program: Program
    provenance: Provenance | None
    expected_file: ExpectedFile
    expectations: Expectations = field(repr=False)

    def name(self, base: Path) -> str:
        """Outside `base` the path stays absolute, since pytest would give two such files one id."""
        return harmless_name(str(relative_if_inside(self.path, base)))


@dataclass(frozen=True, eq=False)
class PlannerSubject:
    domain: str
    search: str

    def name(self, base: Path) -> str:
        return f"planner-{self.search}"


Subject = ProgramSubject | PlannerSubject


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
            paths = [path for path in stored if _is_asked_for(path, settings)]
        subjects += [_program(folder.name, path, settings) for path in dict.fromkeys(paths)]
        subjects += [PlannerSubject(folder.name, name) for name in dict.fromkeys(settings.planners)]
    return subjects


def _program(domain: str, path: Path, settings: Settings) -> ProgramSubject:
    file = ExpectedFile.of(path, settings.project)
    shown = str(relative_if_inside(path, settings.project))
    program = replace(Program.read(path), filename=shown)
    return ProgramSubject(domain, path, program, read_provenance(path), file, file.read(domain))


def _is_asked_for(path: Path, settings: Settings) -> bool:
    """Naming models, configurations or a number of runs narrows the stored programs to those."""
    if not (settings.models or settings.configs or settings.runs):
        return True
    made = read_provenance(path)
    return (
        made is not None
        and (not settings.models or made.model in settings.models)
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
