"""A task by the name that a report gives it, or by its file."""

import os
import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice
from pathlib import Path

from pytest_genplan.domains.folders import DomainFolder, TaskSource
from pytest_genplan.errors import GenplanError
from pytest_genplan.language.model import Task
from pytest_genplan.search.derived import derive, examples_of
from pytest_genplan.search.fuzzing import fuzz_tasks
from pytest_genplan.search.renamed import rename_objects
from pytest_genplan.settings import Settings
from pytest_genplan.store.generators import find_generator, open_generator
from pytest_genplan.store.saved import saved_tasks
from pytest_genplan.wording import listed

_RENAMED = "+renamed"
_MADE = re.compile(r"(fuzz|derived)-([1-9][0-9]{0,5})")


def find_task(folder: DomainFolder, name: str, settings: Settings) -> Task:
    """Fuzzed, derived and renamed tasks are those of the settings' seed."""
    if os.path.exists(name) and not Path(name).is_dir():  # noqa: PTH110
        return folder.read_task(Path(name))
    seed, names = settings.seed or 0, []
    for source in _sources(folder, settings):
        if source.name == name:
            return source.load()
        names.append(source.name)
    if name.endswith(_RENAMED):
        return rename_objects(find_task(folder, name.removesuffix(_RENAMED), settings), seed)
    if made := _MADE.fullmatch(name):
        return _made(folder, made[1], int(made[2]), settings)
    names = list(dict.fromkeys(names))
    near = get_close_matches(name, names)
    hint = f"did you mean {' or '.join(near)}?" if near else f"it has {listed(names, 5) or 'none'}"
    raise GenplanError(f"{name}: no such file, and {folder.name} has no task of that name; {hint}")


def _sources(folder: DomainFolder, settings: Settings) -> Iterator[TaskSource]:
    if settings.tasks:
        yield from folder.tasks_at(settings.tasks)
        return
    yield from (*folder.evaluation, *folder.other, *saved_tasks(folder, settings.project))
    yield from folder.debugging


def _made(folder: DomainFolder, kind: str, number: int, settings: Settings) -> Task:
    """Make the fuzzed or derived task of this number. It is the same however many a run makes."""
    seed = settings.seed or 0
    if kind == "derived":
        series = derive(examples_of(folder, settings.tasks), seed)
        for derived in islice(series, number - 1, number):
            return derived.source().load()
        raise GenplanError(f"fewer than {number} tasks can be derived for {folder.name}")
    if code := find_generator(folder, settings.project, lambda note: None):
        return open_generator(code, folder, settings).fuzz_tasks(number, seed)[-1].load()
    return fuzz_tasks(folder, number, seed)[-1].load()
