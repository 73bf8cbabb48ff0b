"""Domain files told from tasks by what they hold, and paired with the tasks that own them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_start, read_text
from pytest_genplan.language.text import strip_comments
from pytest_genplan.paths import files_below

DOMAIN_FILE = "domain.pddl"
DOMAINS_FOLDER = "domains"  # Some collections keep the tasks' own domain files there.

_DOMAIN = re.compile(r"\(\s*+define\s*+\(\s*+domain\s++([^\s()]++)")
_TASK = re.compile(r"\(\s*+define\s*+\(\s*+problem\b")
_DOMAIN_OF_TASK = re.compile(r"\(\s*+:domain\s++([^\s()]++)\s*+\)")
_AFFIX = re.compile(r"^domain[-_.]?|[-_.]?domain$")
_WORD = re.compile(r"[a-z]+|[0-9]+")
_FILLERS = {"d", "dom", "domain", "instance", "p", "pfile", "prob", "problem", "task"}


class Contents(NamedTuple):
    """What a file holds. It may be both a domain and a task, or neither if it is damaged."""

    defines: str = ""  # The name of its domain.
    has_task: bool = False
    task_of: str = ""  # The domain that its task names.


def contents(file: Path) -> Contents:
    """What a file holds. If it begins with a task, the rest is not read."""
    try:
        if not file.is_file():  # A pipe can be read only once.
            return Contents()
        text = strip_comments(read_start(file)).lower()
        if not _TASK.search(text):
            text = strip_comments(read_text(file)).lower()
    except (GenplanError, OSError):
        return Contents()
    domain, named = _DOMAIN.search(text), _DOMAIN_OF_TASK.search(text)
    return Contents(
        domain[1] if domain else "", bool(_TASK.search(text)), named[1] if named else ""
    )


def is_pddl(file: Path) -> bool:
    return file.suffix.lower() == ".pddl"


def holds_pddl(file: Path) -> bool:
    """The early competitions published tasks without a suffix, such as `pfile1`."""
    if file.suffix:
        return is_pddl(file)
    try:
        return file.is_file() and bool(
            _TASK.match(strip_comments(read_start(file)).lower().strip())
        )
    except OSError:
        return False


def pddl_files(folder: Path) -> list[Path]:
    """All but those in `counterexamples/`, which lies here if the folder is also the project."""
    saved = f"{folder / 'counterexamples'}/"
    return [f for f in files_below(folder) if not str(f).startswith(saved) and holds_pddl(f)]


def is_domain_file(file: Path, held: Contents) -> bool:
    return file.name.lower() == DOMAIN_FILE or (bool(held.defines) and not held.has_task)


class Pairing:
    """Every file that is no domain file is a task, so that a damaged task is never lost."""

    def __init__(self, files: Iterable[Path]) -> None:
        self.held = {file: contents(file) for file in files}
        domain_files = [file for file, held in self.held.items() if is_domain_file(file, held)]
        others = [file for file, held in self.held.items() if not is_domain_file(file, held)]
        self.own = _named_after_tasks(self.held, others)  # From a task to its own domain file.
        if len(domain_files) == 1 and not re.search("[0-9]", domain_files[0].stem):
            self.own = {task: file for task, file in self.own.items() if file not in domain_files}
        taken = set(self.own.values())
        self.tasks = [file for file in others if file not in taken]
        if not any(file.name.lower() == DOMAIN_FILE for file in domain_files):
            self.own |= _numbered_alike(
                [file for file in domain_files if file not in taken],
                [task for task in self.tasks if task not in self.own],
            )
        self.own |= {task: task for task in self.tasks if self.held[task].defines}
        taken = set(self.own.values())
        self.unpaired = [file for file in domain_files if file not in taken]


def own_domain_file(task: Path) -> Path | None:
    """For a task that is named by itself: the task's file if it has both, or one named after it."""
    if contents(task).defines:
        return task
    forms = (f"{task.stem}{{}}domain", f"domain{{}}{task.stem}")
    names = (form.replace("{}", mark) + task.suffix for form in forms for mark in "-_.")
    return next((file for name in names if contents(file := task.parent / name).defines), None)


def _named_after_tasks(held: Mapping[Path, Contents], tasks: Sequence[Path]) -> dict[Path, Path]:
    """As `p01-domain.pddl` or `domain_p01.pddl` for `p01.pddl`, even where it is damaged."""
    by_name = {(task.parent, task.stem.lower()): task for task in tasks}
    pairs = {}
    for file in held:
        task = by_name.get((file.parent, _AFFIX.sub("", file.stem.lower())))
        if task and task != file and not held[file].has_task:
            pairs[task] = file
    return pairs


def _numbered_alike(domain_files: Sequence[Path], tasks: Sequence[Path]) -> dict[Path, Path]:
    """As `p01-domain.pddl` for `p01-airport1.pddl`, or `domain-1.pddl` for `instance-1.pddl`.

    Such likeness may be chance, so it counts only if it is one to one and holds for most tasks.
    """
    by_words = defaultdict(list)
    for task in tasks:
        words = _words(task)
        for length in range(1, len(words) + 1):
            by_words[words[:length]].append(task)
    pairs = {}
    for file in domain_files:
        home = file.parent.parent if file.parent.name == DOMAINS_FOLDER else None
        alike = [
            task
            for task in by_words[_words(file)]
            if task.parent == file.parent or home in task.parents
        ]
        if len(alike) == 1:
            pairs[alike[0]] = file
    return pairs if len(pairs) > max(1, len(tasks) / 2) else {}


def _words(file: Path) -> tuple[str, ...]:
    stem = re.sub(r"(?<![0-9])0+(?=[0-9])", "", file.stem.lower())
    return tuple(word for word in _WORD.findall(stem) if word not in _FILLERS)
