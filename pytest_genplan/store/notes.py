"""The note beside the recordings, from which replay and resuming learn of a run."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pytest_genplan.evaluation.program import BadText, Program
from pytest_genplan.store.codec import read_record, write_record
from pytest_genplan.store.programs import recordings_beside

_FORMAT = 1


@dataclass(frozen=True)
class Original:
    """All that a run takes from the program that it starts from, which may change or go."""

    path: str
    source: str
    bad_text: BadText | None = None
    helpers: dict[str, str] = field(default_factory=dict)  # The source of each file.
    strategy: str = ""
    seen: tuple[str, ...] = ()  # The digests of the tasks that shaped it or its counterexamples.
    counterexamples: tuple[str, ...] = ()  # The saved ones, as PDDL.
    remarks: tuple[str, ...] = ()

    @property
    def program(self) -> Program:
        return Program(self.source, bad_text=self.bad_text)


@dataclass(frozen=True)
class RunNote:
    model: str
    configuration: str
    settings: dict[str, Any]
    run: int
    parameters: dict[str, Any]
    reasoning: bool
    timeout: float
    memory: int
    finished: bool
    unconfined: bool = False
    inputs: str = ""  # A hash of the domain and the project's own prompts; 0.1.0 stored none.
    requests: tuple[str, ...] | None = None  # Those answered, until finished. Not in 0.1.0.
    imports: tuple[str, ...] = ()
    original: Original | None = None
    bounds: tuple[tuple[str, float], ...] = ()  # The digests of training tasks, with their bounds.


def note_path(program_path: Path) -> Path:
    return recordings_beside(program_path) / "runs" / f"{program_path.stem}.json"


def note_paths(domain_folder: Path) -> list[Path]:
    return sorted(domain_folder.glob("*/recordings/runs/*.json"))


def read_note(path: Path) -> RunNote:
    return read_record(path, _FORMAT, RunNote, "note of a run")


def write_note(path: Path, note: RunNote) -> None:
    write_record(path, _FORMAT, note)
