"""A plan for one task. The domain and the sandbox are kept between calls."""

import os
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from textwrap import indent

from pytest_genplan import solving
from pytest_genplan.api.arguments import PathLike, checked_path, checked_settings, import_names
from pytest_genplan.api.loading import Domain, DomainLike, TaskLike, load_task, open_domain
from pytest_genplan.errors import GenplanError
from pytest_genplan.language.formulas import bracketed
from pytest_genplan.warm import kept, warm_evaluator
from pytest_genplan.wording import bounded


def solve(
    domain: DomainLike,
    task: TaskLike,
    program: PathLike | None = None,
    *,
    planner: bool = True,
    timeout: float = 45,
    allow_import: str | Iterable[str] = (),
) -> list[str]:
    """A validated plan, as from `genplan solve`. The sandbox stays warm for the next call."""
    named = () if program is None else (checked_path(program, "program"),)
    settings = replace(
        checked_settings(timeout=timeout), programs=named, imports=import_names(allow_import)
    )
    loaded = _kept_domain(domain, settings.project)
    try:
        name, problem = load_task(loaded, task, settings)
    except GenplanError:  # The kept domain may not know of a task that is new.
        name, problem = load_task(open_domain(domain), task, settings)
    notes: list[str] = []
    folder_name = loaded._folder.name if loaded._folder else loaded.name
    paths = solving.kept_candidates(settings, folder_name, notes.append)
    evaluator = warm_evaluator(settings)
    result = solving.solve(evaluator, paths, problem, settings, notes.append, bool(planner))
    if result is None:
        tried = indent("\n".join(notes + ["no planner was asked"] * (not planner)), "  ")
        raise GenplanError(bounded(f"no valid plan was found for {name}:\n{tried}"))
    return list(map(bracketed, result.plan or ()))


def _kept_domain(domain: DomainLike, project: Path) -> Domain:
    if not isinstance(domain, str | os.PathLike):
        return open_domain(domain)

    def sources(loaded: Domain) -> list[Path]:
        assert loaded._folder
        return [loaded._folder.place.file, project / "domains"]

    return kept((os.fspath(domain), Path.cwd()), partial(open_domain, domain), sources)
