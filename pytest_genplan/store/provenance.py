"""Where a stored program came from, and how its synthesis went."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.program import Program
from pytest_genplan.files import read_bytes, write_bytes, write_text
from pytest_genplan.store.codec import read_record, write_record
from pytest_genplan.store.programs import beside

_FORMAT = 1


@dataclass(frozen=True)
class Score:
    solved: int
    total: int

    def __str__(self) -> str:
        return f"{self.solved}/{self.total}"

    def __add__(self, other: "Score") -> "Score":
        return Score(self.solved + other.solved, self.total + other.total)

    @property
    def failed(self) -> int:
        return self.total - self.solved


@dataclass(frozen=True)
class Event:
    """One step of a synthesis: an exchange with the model, or a check of what it wrote."""

    stage: str
    title: str
    request: str | None = None  # The key of the exchange in the recordings.
    prompt_tokens: int = 0
    completion_tokens: int = 0
    score: Score | None = None


@dataclass(frozen=True)
class Provenance:
    domain: str
    model: str
    configuration: str
    run: int
    code_hash: str  # Empty if the model gave no program.
    debugging: Score  # On the domain's own debugging tasks.
    seen: Score  # On every task that synthesis ran it on.
    debugging_digests: tuple[str, ...]  # The folder's tasks that synthesis saw.
    prompt_tokens: int
    completion_tokens: int
    story: tuple[Event, ...]
    hash_with_helpers: str = ""  # Only if it imports any.
    domain_hash: str = ""  # Only for a generator.
    original: str = ""  # The path of the program that the run started from, if it did.
    original_hash: str = ""

    def describes(self, digest: str) -> bool:
        """Whether a program with this digest is unedited, and so are its helpers."""
        return digest in (self.code_hash, self.hash_with_helpers or self.code_hash)

    @property
    def requests(self) -> list[str]:
        return list(dict.fromkeys(event.request for event in self.story if event.request))


def tokens_of(story: Iterable[Event]) -> tuple[int, int]:
    """Prompt and completion tokens, as if the run were alone. Each request counts once."""
    events = {event.request: event for event in story}.values()
    return sum(e.prompt_tokens for e in events), sum(e.completion_tokens for e in events)


def read_provenance(program_path: Path) -> Provenance | None:
    path = beside(program_path, "provenance.json")
    return read_record(path, _FORMAT, Provenance, "provenance") if path.is_file() else None


def save_program(path: Path, program: Program, strategy: str, made: Provenance) -> Path | None:
    """If its user had edited the program at `path`, that is copied aside. Returns the copy."""
    copy = _rescue_edits(path, program)
    # The program comes last, so that one which exists always has its companions.
    if not made.domain_hash:  # A generator follows no strategy.
        write_text(beside(path, "strategy.md"), strategy)
    write_record(beside(path, "provenance.json"), _FORMAT, made)
    write_text(path, program.source)
    return copy


def save_empty_run(path: Path, made: Provenance) -> None:
    """The provenance of a run that gave no program, unless an earlier run's program is there."""
    if not path.exists():
        write_record(beside(path, "provenance.json"), _FORMAT, made)


def _rescue_edits(path: Path, replacement: Program) -> Path | None:
    if not path.is_file():
        return None
    content = read_bytes(path)
    digest = Program(content.decode("utf-8", "replace")).digest
    if digest == Program(replacement.source).digest:
        return None
    with suppress(GenplanError):  # A damaged provenance is about to be replaced too.
        if (provenance := read_provenance(path)) and digest == provenance.code_hash:
            return None
    copy = beside(path, f"edited-{digest[:8]}.txt")
    write_bytes(copy, content)
    return copy
