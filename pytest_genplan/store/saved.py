"""The counterexamples that test runs have saved in `counterexamples/`."""

import hashlib
import re
from pathlib import Path

from pytest_genplan.domains.folders import DomainFolder, TaskSource, task_files
from pytest_genplan.files import read_text
from pytest_genplan.wording import harmless_name

FOLDER = "counterexamples"

_MADE_FROM = re.compile(r"^; made from: (?:([0-9a-f]{64}) (.*)|.*)$", re.MULTILINE)


def saved_tasks(folder: DomainFolder, project: Path) -> tuple[TaskSource, ...]:
    place = project / FOLDER / folder.name
    return folder.tasks_at(task_files(place)) if place.is_dir() else ()


def saved_path(pddl: str, domain: str, project: Path) -> Path:
    """Named by its task, so that finding the same task again adds nothing."""
    task = _MADE_FROM.sub("", pddl).lstrip("\n")
    name = f"counterexample-{hashlib.sha256(task.encode()).hexdigest()[:8]}.pddl"
    return project / FOLDER / domain / name


def with_parents(pddl: str, parents: dict[str, str] | None) -> str:
    """The PDDL with a comment that names the tasks it was made from, which `made_from` reads."""
    if parents is None:
        return pddl
    origins = [f"{digest} {harmless_name(name)}" for digest, name in parents.items()]
    return "".join(f"; made from: {each}\n" for each in origins or ["a generated task"]) + pddl


def made_from(path: Path) -> dict[str, str] | None:
    """The folder's tasks that a saved one was made from, by digest. None if it does not say."""
    found = _MADE_FROM.findall(read_text(path))
    return {digest: name.strip() for digest, name in found if digest} if found else None
