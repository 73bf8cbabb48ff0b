"""Domains and tasks, in every form that a caller may give them."""

import os
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, TypeAlias

from pytest_genplan.api.arguments import PathLike, checked_path
from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.domains.folders import DomainFolder
from pytest_genplan.domains.pairing import DOMAIN_FILE, is_pddl
from pytest_genplan.errors import GenplanError
from pytest_genplan.language import model
from pytest_genplan.language.interop import domain_from_pddl, task_from_pddl
from pytest_genplan.language.reader import read_domain, read_task
from pytest_genplan.lookup import find_task
from pytest_genplan.settings import Settings, find_project

if TYPE_CHECKING:
    import pddl.core

DomainLike: TypeAlias = "Domain | PathLike | pddl.core.Domain"
TaskLike: TypeAlias = "PathLike | pddl.core.Problem"


@dataclass(frozen=True)
class Domain:
    """From `load_domain`. `tasks` holds the names of its evaluation tasks."""

    name: str
    tasks: tuple[str, ...]
    _model: model.Domain = field(repr=False)
    _folder: DomainFolder | None = field(default=None, repr=False)
    _is_file: bool = field(default=False, repr=False)  # Then no other domain file takes its place.


def load_domain(domain: DomainLike) -> Domain:
    """A domain by its name, its folder, its PDDL file, or as an object of the `pddl` package."""
    loaded = open_domain(domain)
    if loaded is domain or loaded._folder is None:
        return loaded
    try:
        return replace(loaded, tasks=tuple(source.name for source in loaded._folder.evaluation))
    except GenplanError:
        if loaded._folder.place.is_chosen_file:  # It may lie in any folder, such as /tmp.
            return replace(loaded, _folder=None)
        raise


def open_domain(domain: DomainLike) -> Domain:
    """Like `load_domain`, but without listing the tasks."""
    if isinstance(domain, Domain):
        return domain
    if not isinstance(domain, str | os.PathLike):
        converted = domain_from_pddl(domain)
        return Domain(converted.name, (), converted)
    path = checked_path(domain, "domain")
    # A file is known by the name in it, and is refused with the reader's own words.
    name = read_domain(path).name if is_pddl(path) and path.name != DOMAIN_FILE else ""
    folder = find_domain(os.fspath(domain), find_project())
    return Domain(name or folder.name, (), folder.domain, folder, is_pddl(path))


def load_task(domain: Domain, task: TaskLike, settings: Settings) -> tuple[str, model.Task]:
    if not isinstance(task, str | os.PathLike):
        converted = task_from_pddl(task, domain._model)
        return converted.name, converted
    folder, path = domain._folder, checked_path(task, "task")
    if folder is None:
        return path.stem, read_task(task, domain._model)
    if isinstance(task, str) and (task in domain.tasks or not os.path.isfile(task)):  # noqa: PTH113
        for source in (*folder.evaluation, *folder.other):
            if source.name == task:
                return source.name, source.load()
        if not os.path.lexists(task) and not task.lower().endswith(".pddl"):
            return task, find_task(folder, task, settings)
    return path.stem, read_task(path, domain._model) if domain._is_file else folder.read_task(path)
