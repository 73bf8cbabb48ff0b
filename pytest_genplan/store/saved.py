"""The counterexamples that test runs have saved in `counterexamples/`."""

import re
from pathlib import Path

from pytest_genplan.domains.folders import DomainFolder, TaskSource, task_files
from pytest_genplan.files import read_text

FOLDER = "counterexamples"

_MADE_FROM = re.compile(r"^; made from: (?:([0-9a-f]{64}) (.*)|.*)$", re.MULTILINE)


def saved_tasks(folder: DomainFolder, project: Path) -> tuple[TaskSource, ...]:
    place = project / FOLDER / folder.name
    return folder.tasks_at(task_files(place)) if place.is_dir() else ()


def made_from(path: Path) -> dict[str, str] | None:
    """The folder's tasks that a saved one was made from, by digest. None if it does not say."""
    found = _MADE_FROM.findall(read_text(path))
    return {digest: name.strip() for digest, name in found if digest} if found else None
