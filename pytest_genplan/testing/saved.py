"""Saved counterexamples: PDDL files in `counterexamples/<domain>/`, tested in every later run."""

import hashlib
from pathlib import Path

from pytest_genplan.domains.folders import DomainFolder, TaskSource, task_files
from pytest_genplan.files import write_text

_FOLDER = "counterexamples"


def saved_tasks(folder: DomainFolder, project: Path) -> tuple[TaskSource, ...]:
    place = project / _FOLDER / folder.name
    return folder.tasks_at(task_files(place)) if place.is_dir() else ()


def save_task(pddl: str, domain: str, project: Path) -> Path:
    """Named by its content, so that finding the same task again adds nothing."""
    name = f"counterexample-{hashlib.sha256(pddl.encode()).hexdigest()[:8]}.pddl"
    path = project / _FOLDER / domain / name
    write_text(path, pddl)
    return path
