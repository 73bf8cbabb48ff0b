"""One run to be made, and the note beside the recordings from which replay learns of it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pytest_genplan.domains.folders import DomainFolder
from pytest_genplan.files import decoding, read_json, write_json
from pytest_genplan.store.programs import model_folder, recordings_beside
from pytest_genplan.synthesis.configurations import Configuration, adjust, settings_of

_FORMAT = 1


@dataclass(frozen=True)
class Job:
    """All that decides a run's requests."""

    folder: DomainFolder
    model: str
    configuration: Configuration
    number: int  # From 1.
    parameters: Mapping[str, Any]
    reasoning: bool
    timeout: float
    memory: int

    def __str__(self) -> str:
        return f"{self.folder.name} {self.configuration.name} run {self.number}"

    def program_path(self, root: Path) -> Path:
        name = f"{self.configuration.name}-run{self.number}.py"
        return root / model_folder(self.folder.name, self.model) / name

    def recordings(self, root: Path) -> Path:
        return recordings_beside(self.program_path(root))

    def note_path(self, root: Path) -> Path:
        return self.recordings(root) / "runs" / f"{self.program_path(root).stem}.json"

    def write_note(self, root: Path, *, finished: bool) -> None:
        content = {
            "model": self.model,
            "configuration": self.configuration.name,
            "settings": settings_of(self.configuration),
            "run": self.number,
            "parameters": dict(self.parameters),
            "reasoning": self.reasoning,
            "timeout": self.timeout,
            "memory": self.memory,
            "finished": finished,
        }
        write_json(self.note_path(root), _FORMAT, content)


def noted_jobs(folder: DomainFolder, root: Path, *, finished: bool) -> Iterator[Job]:
    """The domain's runs in the `synthesized/` folder `root` that are finished, or are not."""
    for path in sorted((root / folder.name).glob("*/recordings/runs/*.json")):
        note = read_json(path, _FORMAT)
        with decoding(path, "note of a run"):
            job = _noted_job(folder, note) if note["finished"] == finished else None
        if job:
            yield job


def _noted_job(folder: DomainFolder, note: Mapping[str, Any]) -> Job:
    return Job(
        folder,
        str(note["model"]),
        adjust(Configuration(str(note["configuration"])), note["settings"], '"settings"'),
        int(note["run"]),
        dict(note["parameters"]),
        bool(note["reasoning"]),
        float(note["timeout"]),
        int(note["memory"]),
    )
