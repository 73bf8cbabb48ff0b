"""What is under test: the programs and planners of each domain."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pytest_genplan.domains.folders import DomainFolder
from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.baselines import run_planner
from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.evaluation.program import Program
from pytest_genplan.evaluation.result import Result
from pytest_genplan.language.model import Task
from pytest_genplan.paths import relative_if_inside, search_path
from pytest_genplan.planners.fast_downward import Planner
from pytest_genplan.reporting.report import CaseRecord, Entry, Kind, ProvenanceSummary
from pytest_genplan.settings import Settings
from pytest_genplan.store.expected import KnownResults, read_expected
from pytest_genplan.store.programs import FOLDER, find_programs, program_files
from pytest_genplan.store.provenance import Provenance, read_provenance
from pytest_genplan.testing import expectations
from pytest_genplan.testing.slots import Slot
from pytest_genplan.wording import harmless_name


@dataclass(frozen=True, eq=False, kw_only=True)
class Subject(ABC):
    """One program, or one planner, on one domain."""

    domain: str
    path: Path  # A planner has a bare name in its place.
    option: tuple[str, object]  # The setting that puts it into a run, and the value.
    program: Program | None = None
    provenance: Provenance | None = None
    known: KnownResults = field(default_factory=dict, repr=False)

    def name(self, base: Path) -> str:
        """Outside `base` the path stays absolute, since pytest would give two such files one id."""
        return harmless_name(str(relative_if_inside(self.path, base)))

    @abstractmethod
    def case_names(self, slot: Slot, shuffles: int) -> list[str]:
        """By shuffle."""

    @abstractmethod
    def run(self, evaluator: Evaluator, task: Task, shuffles: Sequence[int]) -> list[Result]: ...

    @abstractmethod
    def excuse(self, case: CaseRecord, settings: Settings) -> str:
        """Why this failure does not fail the run; empty if it does."""

    @abstractmethod
    def described(self, entry: Entry) -> Entry:
        """Its entry in the report, with what only the subject knows."""


@dataclass(frozen=True, eq=False, kw_only=True)
class ProgramSubject(Subject):
    program: Program

    def case_names(self, slot: Slot, shuffles: int) -> list[str]:
        return [f"{slot.name}[shuffle{shuffle}]" for shuffle in range(shuffles)]

    def run(self, evaluator: Evaluator, task: Task, shuffles: Sequence[int]) -> list[Result]:
        return evaluator.run(self.program, task, shuffles)

    def excuse(self, case: CaseRecord, settings: Settings) -> str:
        return expectations.excuse(case, settings)

    def described(self, entry: Entry) -> Entry:
        entry = replace(entry, digest=self.program.digest, source=self.program.source)
        if made := self.provenance:
            edited = made.code_hash != entry.digest
            return replace(entry, origin=ProvenanceSummary.of(made), edited=edited)
        return entry


@dataclass(frozen=True, eq=False, kw_only=True)
class PlannerSubject(Subject):
    search: str

    def case_names(self, slot: Slot, shuffles: int) -> list[str]:
        return [slot.name] if slot.kind is Kind.EVALUATION else []

    def run(self, evaluator: Evaluator, task: Task, shuffles: Sequence[int]) -> list[Result]:
        return [run_planner(Planner(self.search), task, evaluator.validator, evaluator.limits)]

    def excuse(self, case: CaseRecord, settings: Settings) -> str:
        return "a baseline is measured, not checked"

    def described(self, entry: Entry) -> Entry:
        return replace(entry, planner=self.search)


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
        for name in dict.fromkeys(settings.planners):
            path, option = Path(f"planner-{name}"), ("planners", name)
            subjects.append(
                PlannerSubject(domain=folder.name, path=path, option=option, search=name)
            )
    return subjects


def _program(domain: str, path: Path, settings: Settings) -> ProgramSubject:
    shown = str(relative_if_inside(path, settings.project))
    return ProgramSubject(
        domain=domain,
        path=path,
        option=("programs", path),
        program=replace(Program.read(path), filename=shown),
        provenance=read_provenance(path),
        known=read_expected(path, settings.project, domain),
    )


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
