"""A domain with its tasks, whatever the layout on disk. No task is read until it is loaded."""

import hashlib
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from itertools import chain
from pathlib import Path

from pytest_genplan.domains.generators import Generator, Recipe
from pytest_genplan.domains.naming import names_at_home, subfolders, unique_names
from pytest_genplan.domains.pairing import Pairing, holds_pddl, own_domain_file
from pytest_genplan.domains.places import Place
from pytest_genplan.domains.splits import in_test_split
from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_text
from pytest_genplan.language.goals import check_expansion
from pytest_genplan.language.model import Domain, Step, Task
from pytest_genplan.language.plans import read_plan
from pytest_genplan.language.reader import parse_domain, parse_task, read_task
from pytest_genplan.language.syntax import parse_document
from pytest_genplan.language.writer import format_domain, format_task
from pytest_genplan.paths import BUNDLED, absolute, files_below


@dataclass(frozen=True, eq=False, kw_only=True)
class TaskSource:
    """A task that can be loaded. Each `load()` reads or generates it again."""

    name: str
    path: Path | None
    load: Callable[[], Task] = field(repr=False)
    plan: Callable[[], list[Step] | None] = field(default=lambda: None, repr=False)
    generator: Generator | None = field(default=None, repr=False)  # its domain's
    recipe: Recipe | None = None  # how the generator is said to have made it
    file: Path | None = None  # `path`, or for a variant the file that it is renamed from
    subfolder: str = ""  # such as "easy", where the tasks lie in several
    apart: bool = False  # whether its folder has a test split that it is not in
    alias: str = ""  # its name among the picked tasks alone, as in the ids of older releases


@dataclass(frozen=True)
class Training:
    """The tasks that synthesis may see."""

    debugging: tuple[TaskSource, ...]
    spare: tuple[TaskSource, ...] = ()
    pairs: tuple[tuple[int, int], ...] = ((0, 1), (2, 3), (4, 5))
    named: bool = False  # whether the user chose the debugging tasks


@dataclass(frozen=True, kw_only=True)
class Listing:
    """The tasks of a folder, by their part in it."""

    evaluation: tuple[TaskSource, ...]
    other: tuple[TaskSource, ...] = ()  # those outside its test split: tested, but not counted
    is_split: bool = True  # whether synthesis is kept from all evaluation tasks
    # Put off, because a plain folder has to read its tasks to find the smallest.
    choose_training: Callable[[], Training]
    # If tasks have domain files of their own, this reads them.
    own_domains: Callable[[], list[Domain]] | None = None
    notes: tuple[str, ...] = ()  # what was left out, and why


@dataclass(frozen=True, eq=False, kw_only=True)
class DomainFolder:
    name: str
    place: Place
    variant: str = ""  # its kind, if it is one
    domain: Domain = field(repr=False)
    description: str
    generator: Generator | None = field(repr=False)
    # Put off, because it opens every file.
    list_tasks: Callable[[], Listing] = field(repr=False)

    @property
    def path(self) -> Path:
        return self.place.path

    @property
    def address(self) -> Path:
        """The path that names it."""
        return Path(f"{self.place.address}-{self.variant}") if self.variant else self.place.address

    @cached_property
    def listing(self) -> Listing:
        return self.list_tasks()

    @property
    def evaluation(self) -> tuple[TaskSource, ...]:
        return self.listing.evaluation

    @property
    def other(self) -> tuple[TaskSource, ...]:
        return self.listing.other

    @cached_property
    def training(self) -> Training:
        return self.listing.choose_training()

    @property
    def debugging(self) -> tuple[TaskSource, ...]:
        return self.training.debugging

    @property
    def spare(self) -> tuple[TaskSource, ...]:
        """More training tasks. A folder without a test split counts these too, so synthesis must
        list the digests of those that it used, which then leave that program's score."""
        return self.training.spare

    @property
    def example_pairs(self) -> tuple[tuple[int, int], ...]:
        """Indices into `debugging` for runs 1, 2 and 3. With under six tasks they wrap around."""
        count = len(self.debugging)
        if not count:
            raise GenplanError(
                f"{self.place.address}: has no readable task to debug a program on (a test task or "
                "a copy of one is never used); name some with --genplan-debug-tasks"
            )
        return tuple((first % count, second % count) for first, second in self.training.pairs)

    def require_generator(self) -> Generator:
        if self.generator is None:
            raise GenplanError(
                f"{self.path}: to generate tasks, {self.name} needs a generator.py "
                f"beside its {self.place.file.name}, or one from `genplan synthesize --generator`"
            )
        return self.generator

    def tasks_at(self, paths: Iterable[Path | str]) -> tuple[TaskSource, ...]:
        """The tasks in these files and folders, as tasks of this domain."""
        groups = [_tasks_in(absolute(path)) for path in paths]
        files = list(dict.fromkeys(chain(*groups)))
        own = self._own_sources(files)
        among_picked, folders = unique_names(files), subfolders(files)
        apart = set[Path]()
        for group in groups:  # A folder of tasks may have a test split of its own.
            if testing := in_test_split(subfolders(group)):
                folders |= subfolders(testing)
                apart |= set(group).difference(testing)
        names = names_at_home([file for file in files if file not in own])
        names |= {file: source.name for file, source in own.items()}
        names = {file: names.get(file) or among_picked.get(file, file.stem) for file in files}
        uses = Counter(names.values())
        sources = []
        for file, name in names.items():
            alias = among_picked.get(file, name)
            source = own.get(file) or replace(
                self._outside(file), subfolder=folders[file], apart=file in apart
            )
            name = name if uses[name] == 1 else alias
            sources.append(replace(source, name=name, alias="" if alias in uses else alias))
        return tuple(sources)

    def read_task(self, file: Path) -> Task:
        """With the domain file that it has in this folder."""
        own = None
        if not self.place.is_chosen_file:
            own = self._own_sources([absolute(file)]).get(absolute(file))
        return (own or self._outside(file)).load()

    def _own_sources(self, files: list[Path]) -> dict[Path, TaskSource]:
        """Those of the files that are among its tasks, also if a link leads to them."""
        roots = [root.resolve() for root in dict(self.place.parts) or [self.path]]
        real = {file: file.parent.resolve() / file.name for file in files}
        if not any(self.path in file.parents for file in files) and not any(
            root in file.parents for root in roots for file in real.values()
        ):
            return {}
        try:
            listed = self._by_real_path
        except GenplanError:
            if self.place.is_chosen_file:  # It may lie in any folder, such as /tmp.
                return {}
            raise
        return {file: listed[real[file]] for file in files if real[file] in listed}

    @cached_property
    def _by_real_path(self) -> dict[Path, TaskSource]:
        sources = (*self.evaluation, *self.other)
        return {s.path.parent.resolve() / s.path.name: s for s in sources if s.path}

    def _outside(self, file: Path) -> TaskSource:
        shared = self.place.file if self.place.shared else None
        own = None if self.place.is_chosen_file else own_domain_file(file)
        return file_source(self, file, file.stem, own or shared)


def _tasks_in(path: Path) -> list[Path]:
    if not os.path.exists(path):  # noqa: PTH110 (pathlib raises where it may not look)
        raise GenplanError(f"{path}: no such task file or folder")
    found = task_files(path) if path.is_dir() else [path]
    if not found:
        raise GenplanError(f"{path}: holds no task (no .pddl file but domain files)")
    return found


def task_files(folder: Path) -> list[Path]:
    return Pairing(filter(holds_pddl, files_below(folder))).tasks


def file_source(
    folder: DomainFolder,
    file: Path,
    name: str,
    domain_file: Path | None,
    plans: Iterable[Path] = (),
) -> TaskSource:
    """`plans` are the places of its plan, best first, if it is not beside the task."""
    load = partial(_read, folder, file, domain_file)

    def stored_plan() -> list[Step] | None:
        places = plans or [file.with_suffix(".plan")]
        return next((read_plan(path, load()) for path in places if path.is_file()), None)

    return TaskSource(
        name=name, path=file, file=file, load=load, plan=stored_plan, generator=folder.generator
    )


def _read(folder: DomainFolder, file: Path, domain_file: Path | None) -> Task:
    if domain_file is None:
        raise GenplanError(
            f"{file}: has no domain file, while each other task of {folder.name} has its own; "
            f"add {file.stem}-domain.pddl"
        )
    if folder.place.shared and domain_file == folder.place.file:
        return _read_shared(folder, file)
    domain = _parse_domain(read_text(domain_file), str(domain_file))
    if folder.place.shared and domain == folder.domain:
        return read_task(file, folder.domain)
    return with_own_domain(read_task(file, domain))


def _read_shared(folder: DomainFolder, file: Path) -> Task:
    try:
        return read_task(file, folder.domain)
    except GenplanError as error:
        if folder.path.parent != BUNDLED / "domains" or folder.path in absolute(file).parents:
            raise
        parse_document(read_text(file), str(file))  # A fault of the file alone gets no advice.
        raise GenplanError(
            f"{error}\nThe task does not fit the bundled {folder.name}. To use a domain of your "
            f"own, give the path of its file or folder in place of the name {folder.name}."
        ) from None


# Many tasks may share the domain file of their subfolder.
_parse_domain = lru_cache(maxsize=1)(parse_domain)


def with_own_domain(task: Task) -> Task:
    """The same objects and facts are another task under another domain file."""
    digest = hashlib.sha256(format_domain(task.domain).encode()).hexdigest()
    return replace(task, own_domain=digest)


def format_standalone(task: Task) -> str:
    """A task as PDDL, with its domain in front if that is its own."""
    return (format_domain(task.domain) if task.own_domain else "") + format_task(task)


def parse_standalone(text: str, folder: DomainFolder) -> Task:
    if text.startswith("(define (domain"):
        return with_own_domain(parse_task(text, parse_domain(text)))
    return parse_task(text, folder.domain)


def readable(sources: Iterable[TaskSource]) -> Iterator[tuple[Task, TaskSource]]:
    """The tasks that a program can be given. The others are reported where they are tested."""
    for source in sources:
        with suppress(GenplanError):
            task = source.load()
            check_expansion(task)
            yield task, source
