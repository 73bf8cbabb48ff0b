"""What decides a run's requests, and how that is noted beside its recordings."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from pytest_genplan.domains.folders import DomainFolder
from pytest_genplan.store.codec import decoding
from pytest_genplan.store.notes import Original, RunNote, note_path, note_paths, read_note
from pytest_genplan.store.programs import GENERATOR_FILE, model_folder
from pytest_genplan.synthesis.configurations import GENERATOR, Configuration, adjust, settings_of


@dataclass(frozen=True)
class RunSpec:
    folder: DomainFolder
    model: str
    configuration: Configuration
    number: int  # From 1.
    parameters: Mapping[str, Any]
    reasoning: bool
    timeout: float
    memory: int
    unconfined: bool
    imports: tuple[str, ...] = ()
    original: Original | None = None
    bounds: tuple[tuple[str, float], ...] = ()

    @classmethod
    def noted(cls, folder: DomainFolder, note: RunNote, path: Path) -> Self:
        with decoding(path, "note of a run"):
            configuration = adjust(Configuration(note.configuration), note.settings, '"settings"')
        rest = note.parameters, note.reasoning, float(note.timeout), note.memory, note.unconfined
        given = note.imports, note.original, note.bounds
        return cls(folder, note.model, configuration, note.run, *rest, *given)

    def __str__(self) -> str:
        number = "" if self.writes_generator else f" run {self.number}"
        return f"{self.folder.name} {self.configuration.name}{number}"

    @property
    def writes_generator(self) -> bool:
        return self.configuration.name == GENERATOR.name

    def for_generator(self) -> Self:
        """The one run that writes a generator for all runs of this model."""
        plain = replace(self, unconfined=False, imports=(), original=None, bounds=())
        return replace(plain, configuration=GENERATOR, number=1)

    def program_path(self, root: Path) -> Path:
        name = f"{self.configuration.name}-run{self.number}.py"
        home = root / model_folder(self.folder.name, self.model)
        return home / (GENERATOR_FILE if self.writes_generator else name)

    def stored_note(self, root: Path) -> RunNote | None:
        """The note stored under this run's name. It may be from a run with other settings."""
        path = note_path(self.program_path(root))
        return read_note(path) if path.exists() else None

    def note(self, *, finished: bool, **state: Any) -> RunNote:
        named = self.model, self.configuration.name, settings_of(self.configuration), self.number
        rest = dict(self.parameters), self.reasoning, self.timeout, self.memory
        state |= {"imports": self.imports, "original": self.original, "bounds": self.bounds}
        return RunNote(*named, *rest, finished, self.unconfined, **state)

    def is_finished(self, root: Path) -> bool:
        """Whether a run with exactly these settings has finished."""
        note = self.stored_note(root)
        path = note_path(self.program_path(root))
        return note is not None and note.finished and self.noted(self.folder, note, path) == self


def noted_runs(folder: DomainFolder, root: Path, *, finished: bool) -> Iterator[RunSpec]:
    """The domain's runs in the `synthesized/` folder `root` that are finished, or are not."""
    for path in note_paths(root / folder.name):
        if (note := read_note(path)).finished == finished:
            yield RunSpec.noted(folder, note, path)
