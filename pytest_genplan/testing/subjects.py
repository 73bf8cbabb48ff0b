"""What is under test: the programs and planners of each domain."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pytest_genplan.evaluation.baselines import run_planner
from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.evaluation.faults import BadOutput
from pytest_genplan.evaluation.program import Program
from pytest_genplan.evaluation.result import Outcome, Result
from pytest_genplan.language.model import Task
from pytest_genplan.paths import relative_if_inside
from pytest_genplan.planners.choice import planner_named
from pytest_genplan.reporting.report import CaseRecord, Entry, ProvenanceSummary
from pytest_genplan.settings import Settings
from pytest_genplan.store.expected import KnownResults
from pytest_genplan.store.provenance import Provenance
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
    misfit: str = ""  # How it was written for another domain, if it was.

    def name(self, base: Path) -> str:
        """Its path from `base`. Outside `base` it stays absolute, so that ids stay unique."""
        return harmless_name(str(relative_if_inside(self.path, base)))

    def nodeid(self, root: Path) -> str:
        return f"{self.name(root)}::{harmless_name(self.domain)}"

    @abstractmethod
    def case_names(self, slot: Slot, shuffles: int) -> list[str]:
        """The names of its cases on this task, one for each shuffle that it runs."""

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
            edited = not made.describes(entry.digest)
            return replace(entry, origin=ProvenanceSummary.of(made), edited=edited)
        return entry


@dataclass(frozen=True, eq=False, kw_only=True)
class EmptyRun(Subject):
    """A run of synthesis that gave no program. It scores 0, or avg and mean would be too high."""

    provenance: Provenance

    def case_names(self, slot: Slot, shuffles: int) -> list[str]:
        return [slot.name] if slot.kind.is_of_folder else []

    def run(self, evaluator: Evaluator, task: Task, shuffles: Sequence[int]) -> list[Result]:
        detail = "the model gave no program; to leave this run out, delete its provenance"
        return [Result(Outcome.BAD_OUTPUT, fault=BadOutput("no program", detail))]

    def excuse(self, case: CaseRecord, settings: Settings) -> str:
        return ""

    def described(self, entry: Entry) -> Entry:
        return replace(entry, origin=ProvenanceSummary.of(self.provenance))


@dataclass(frozen=True, eq=False, kw_only=True)
class PlannerSubject(Subject):
    search: str

    def case_names(self, slot: Slot, shuffles: int) -> list[str]:
        return [slot.name] if slot.kind.is_of_folder else []

    def run(self, evaluator: Evaluator, task: Task, shuffles: Sequence[int]) -> list[Result]:
        return [
            run_planner(planner_named(self.search), task, evaluator.validator, evaluator.limits)
        ]

    def excuse(self, case: CaseRecord, settings: Settings) -> str:
        return "a baseline is measured, not checked"

    def described(self, entry: Entry) -> Entry:
        return replace(entry, planner=self.search)
