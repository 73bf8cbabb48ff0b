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
    """A copy of the program that a run starts from, since its file may change or be deleted."""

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
    inputs: str = ""  # From `resuming.hash_inputs`; 0.1.0 stored none.
    requests: tuple[str, ...] | None = None  # Those answered in an unfinished run, if known.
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
