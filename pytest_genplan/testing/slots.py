"""A task's place in a run. Cases go task by task, so only the latest task is kept in memory."""

from dataclasses import dataclass
from functools import lru_cache

from pytest_genplan.domains.folders import DomainFolder, TaskSource
from pytest_genplan.errors import GenplanError
from pytest_genplan.language.model import Task
from pytest_genplan.reporting.report import Kind
from pytest_genplan.search.renamed import rename_objects
from pytest_genplan.store.expected import DIGEST_LENGTH

RENAMED_SUFFIX = "+renamed"


@dataclass(frozen=True, eq=False)
class Slot:
    folder: DomainFolder
    source: TaskSource
    kind: Kind
    name: str
    number: int  # Of its source among all of the run's; this is what shards split.
    rename_seed: int | None = None

    @property
    def readable(self) -> bool:
        return isinstance(_read(self.source), Task)

    def original(self) -> Task:
        if isinstance(found := _read(self.source), GenplanError):
            raise found
        return found

    def load(self) -> Task:
        """The task as it is tested."""
        return self.original() if self.rename_seed is None else _renamed(self, self.rename_seed)


def short_digest(task: Task) -> str:
    return task.digest[:DIGEST_LENGTH]


@lru_cache(maxsize=1)
def _read(source: TaskSource) -> Task | GenplanError:
    try:
        return source.load()
    except GenplanError as error:
        return error


@lru_cache(maxsize=1)
def _renamed(slot: Slot, seed: int) -> Task:
    return rename_objects(slot.original(), seed)
