"""A domain with its tasks, whatever the layout on disk. No task is read until it is loaded."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

from pytest_genplan.domains.generators import Generator, Recipe
from pytest_genplan.errors import GenplanError
from pytest_genplan.language.goals import check_expansion
from pytest_genplan.language.model import Domain, Step, Task
from pytest_genplan.language.plans import read_plan
from pytest_genplan.language.reader import read_task
from pytest_genplan.paths import absolute, files_below

DOMAIN_FILE = "domain.pddl"


@dataclass(frozen=True, eq=False, kw_only=True)
class TaskSource:
    """A task that can be loaded. Each `load()` reads or generates it again."""

    name: str
    path: Path | None
    load: Callable[[], Task] = field(repr=False)
    plan: Callable[[], list[Step] | None] = field(default=lambda: None, repr=False)
    generator: Generator | None = field(default=None, repr=False)  # its domain's
    recipe: Recipe | None = None  # how the generator is said to have made it


@dataclass(frozen=True)
class Training:
    """The tasks that synthesis may see."""

    debugging: tuple[TaskSource, ...]
    spare: tuple[TaskSource, ...] = ()
    pairs: tuple[tuple[int, int], ...] = ((0, 1), (2, 3), (4, 5))


@dataclass(frozen=True, eq=False, kw_only=True)
class DomainFolder:
    name: str
    path: Path
    domain: Domain = field(repr=False)
    description: str
    generator: Generator | None = field(repr=False)
    evaluation: tuple[TaskSource, ...] = field(repr=False)
    # Put off, because a plain folder has to read its tasks to find the smallest.
    choose_training: Callable[[], Training] = field(repr=False)

    @cached_property
    def training(self) -> Training:
        return self.choose_training()

    @property
    def debugging(self) -> tuple[TaskSource, ...]:
        return self.training.debugging

    @property
    def spare(self) -> tuple[TaskSource, ...]:
        """More training tasks. A plain folder tests these too, so synthesis must list the digests
        of those that it used, which then leave that program's score like the debugging tasks."""
        return self.training.spare

    @property
    def example_pairs(self) -> tuple[tuple[int, int], ...]:
        """Indices into `debugging` for runs 1, 2 and 3. With under six tasks they wrap around."""
        count = len(self.debugging)
        if not count:
            raise GenplanError(f"{self.path}: has no readable task to debug a program on")
        return tuple((first % count, second % count) for first, second in self.training.pairs)

    def require_generator(self) -> Generator:
        if self.generator is None:
            raise GenplanError(
                f"{self.path}: to generate tasks, {self.name} needs a generator.py "
                f"beside its {DOMAIN_FILE}"
            )
        return self.generator

    def tasks_at(self, paths: Iterable[Path | str]) -> tuple[TaskSource, ...]:
        """The tasks in these files and folders, as tasks of this domain."""
        files: list[Path] = []
        for path in map(absolute, paths):
            if not path.exists():
                raise GenplanError(f"{path}: no such task file or folder")
            found = task_files(path) if path.is_dir() else [path]
            if not found:
                raise GenplanError(f"{path}: holds no task (no .pddl file but {DOMAIN_FILE})")
            files += found
        return file_sources(files, self.domain, self.generator)


def task_files(folder: Path) -> list[Path]:
    return [
        file
        for file in files_below(folder)
        if file.suffix.lower() == ".pddl" and file.name.lower() != DOMAIN_FILE
    ]


def plans_beside(task_file: Path) -> list[Path]:
    return [task_file.with_suffix(".plan")]


def file_sources(
    files: Sequence[Path],
    domain: Domain,
    generator: Generator | None,
    plans: Callable[[Path], list[Path]] = plans_beside,
    recipes: dict[Path, Recipe] | None = None,
) -> tuple[TaskSource, ...]:
    """One source for each distinct file. `plans` gives the places of its plan, best first."""

    def stored_plan(file: Path) -> list[Step] | None:
        return next((read_plan(path) for path in plans(file) if path.is_file()), None)

    return tuple(
        TaskSource(
            name=name,
            path=file,
            load=partial(read_task, file, domain),
            plan=partial(stored_plan, file),
            generator=generator,
            recipe=(recipes or {}).get(file),
        )
        for file, name in _unique_names(list(dict.fromkeys(files))).items()
    )


def _unique_names(files: list[Path]) -> dict[Path, str]:
    """The stem where it is unique; else with its subfolders in front, as in testing-hard-p01."""
    if not files:
        return {}
    stems = Counter(file.stem for file in files)
    root = os.path.commonpath([file.parent for file in files])
    taken = {stem for stem, count in stems.items() if count == 1}
    names = {}
    for file in files:
        name = file.stem
        if stems[name] > 1:
            name = wanted = "-".join([*file.parent.relative_to(root).parts, file.stem])
            number = 1
            while name in taken:
                number += 1
                name = f"{wanted}-{number}"
            taken.add(name)
        names[file] = name
    return names


def readable(sources: Iterable[TaskSource]) -> Iterator[tuple[Task, TaskSource]]:
    """Those that a program can be given. The others are reported where they are tested."""
    for source in sources:
        with suppress(GenplanError):
            task = source.load()
            check_expansion(task)
            yield task, source
