"""A task's place in a run. Cases go task by task, so only the latest tasks are kept in memory."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, Self

from pytest_genplan.domains.folders import DomainFolder, TaskSource
from pytest_genplan.errors import GenplanError, LeftOut
from pytest_genplan.language.model import Task
from pytest_genplan.reporting.report import Kind
from pytest_genplan.search.renamed import rename_objects
from pytest_genplan.store.expected import DIGEST_LENGTH
from pytest_genplan.wording import one_line

SUFFIX = r"\+(?:renamed|restart\d+)"  # What the variations of a task add to its name.

_SMALL_BYTES = 100_000
_SMALL_TASKS_KEPT = 8


class Restart(NamedTuple):
    number: int  # From 1.
    of: int


@dataclass(frozen=True, eq=False)
class Slot:
    folder: DomainFolder
    source: TaskSource
    kind: Kind
    name: str
    number: int  # The position of its source in the run. Shards are split by this number.
    story: str = ""  # How its task was made from another.
    variation: int = 0  # Its place among the slots of its source.
    rename_seed: int | None = None
    restart: Restart | None = None
    # Set just before it runs: the task that a restart begins with, or why there is none to run.
    start: Task | None = None
    left_out: str = ""

    def variations(self, rename_seed: int | None, restarts: int) -> Iterator[Self]:
        if rename_seed is not None:
            name, kind = f"{self.name}+renamed", Kind.RENAMED
            yield replace(self, kind=kind, name=name, variation=1, rename_seed=rename_seed)
        for number in range(1, restarts + 1):
            name, restart = f"{self.name}+restart{number}", Restart(number, restarts)
            yield replace(
                self, kind=Kind.RESTARTED, name=name, variation=1 + number, restart=restart
            )

    @property
    def digest(self) -> str:
        """Its key in the expected results. A restart's key does not depend on the plan."""
        if self.restart is None:
            return short_digest(self.load())
        text = f"{self.original().digest} restart {self.restart.number} of {self.restart.of}"
        return hashlib.sha256(text.encode()).hexdigest()[:DIGEST_LENGTH]

    @property
    def is_small_file(self) -> bool:
        """Whether its task takes little to read and keep, so that it can be read early."""
        return not self.variation and _is_small_file(self.source)

    @property
    def readable(self) -> bool:
        return isinstance(_read(self.source), Task)

    @property
    def unfit(self) -> str:
        """Why its task is not to be tested, if a model's generator made a bad one."""
        return one_line(str(found)) if isinstance(found := _read(self.source), LeftOut) else ""

    def original(self) -> Task:
        if isinstance(found := _read(self.source), GenplanError):
            raise found
        return found

    def load(self) -> Task:
        """The task as it is tested."""
        if self.rename_seed is not None:
            return _renamed(self, self.rename_seed)
        return self.start or self.original()


def plain_name(name: str) -> str:
    """The name without the suffix of a variation, such as `+renamed`."""
    return re.sub(f"{SUFFIX}$", "", name)


def short_digest(task: Task) -> str:
    return task.digest[:DIGEST_LENGTH]


def _read(source: TaskSource) -> Task | GenplanError:
    return (_read_small if _is_small_file(source) else _read_large)(source)


def _try_to_load(source: TaskSource) -> Task | GenplanError:
    try:
        return source.load()
    except GenplanError as error:
        return error


_read_small = lru_cache(maxsize=_SMALL_TASKS_KEPT)(_try_to_load)
_read_large = lru_cache(maxsize=1)(_try_to_load)


@lru_cache(maxsize=_SMALL_TASKS_KEPT)
def _is_small_file(source: TaskSource) -> bool:
    try:
        return source.file is not None and source.file.stat().st_size <= _SMALL_BYTES
    except OSError:
        return False


@lru_cache(maxsize=1)
def _renamed(slot: Slot, seed: int) -> Task:
    return rename_objects(slot.original(), seed)
