"""Where a domain lies: what a folder or file stands for, and the domain file of each task there."""

import os
import shlex
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pytest_genplan.domains.pairing import (
    DOMAIN_FILE,
    DOMAINS_FOLDER,
    Pairing,
    contents,
    is_domain_file,
    is_pddl,
    pddl_files,
)
from pytest_genplan.domains.splits import PARTS, TEST_SUFFIX, TESTING, TRAINING
from pytest_genplan.errors import GenplanError
from pytest_genplan.paths import natural_order
from pytest_genplan.wording import counted, listed


@dataclass(frozen=True)
class Place:
    address: Path  # What to type for it: a folder, or a domain file.
    path: Path  # Its folder.
    file: Path  # The domain file that its tasks share, or else the first task's own.
    shared: bool = True
    # If the domain file lies beside its folders of tasks: each folder, with its side of the split.
    parts: tuple[tuple[Path, str], ...] = ()

    @property
    def is_chosen_file(self) -> bool:
        """Whether the user named the domain file itself, so that no other one is used."""
        return self.address == self.file and not self.parts


class Survey(NamedTuple):
    files: list[Path]  # All PDDL files.
    tasks: dict[Path, Path | None]  # With their domain files; None where that is missing.
    notes: list[str]


def place_at(path: Path) -> Place | None:
    """The one domain that a folder or a domain file stands for. Raises where that is ambiguous."""
    if os.path.lexists(path / DOMAIN_FILE):
        return Place(path, path, path / DOMAIN_FILE)
    if not os.path.isdir(path):  # noqa: PTH112 (pathlib raises where it may not look)
        return _place_of_file(path) if is_pddl(path) and os.path.lexists(path) else None
    files = _domain_files_in(path)
    if not files and _domain_files([beside := path.parent / f"{path.name}.pddl"]):
        return _beside_folders(beside)
    if not files and (in_training := _domain_files_of_split(path)):
        return _choose_domain_file(path, in_training)
    if any(map(_beside_folders, files)) or any(
        os.path.lexists(child / DOMAIN_FILE) for child in _children(path)
    ):
        return None  # It is a folder of domains.
    apart = _children(path / DOMAINS_FOLDER)
    if not files and apart and _domain_files(apart) == apart:
        files = apart
    return _choose_domain_file(path, files) if files or _holds_both(path) else None


def places_in(folder: Path) -> dict[str, Place | GenplanError]:
    """By name, the domains in a folder of domains, and why each other entry is none."""
    children = _children(folder)
    found: dict[str, Place | GenplanError] = {}
    used = set()
    for place in _all_beside_folders(folder):
        found[place.path.name] = place
        used |= {place.file, *dict(place.parts)}
    for child in children:
        if child in used or child.name == "__pycache__":
            continue
        try:
            if child.is_file():
                if is_pddl(child):
                    raise GenplanError(f"{child}: lies in no domain's folder")
            elif own := place_at(child):
                found[child.name] = own
            elif [place.path.name for place in _all_beside_folders(child)] == [child.name]:
                (found[child.name],) = _all_beside_folders(child)
            else:
                raise GenplanError(f"{child}: {why_no_domain(child)}")
        except OSError as error:
            found[child.name] = GenplanError(f"{child}: cannot be read: {error.strerror}")
        except GenplanError as error:
            found[child.name] = error
    return found


def why_no_domain(path: Path) -> str:
    try:
        children = list(path.iterdir())
    except OSError as error:
        return f"cannot be listed: {error.strerror}"
    if _all_beside_folders(path) or any(map(_domain_files_in, children)):
        return f"its domain files lie deeper; name it by itself, as {_option(path)}"
    return f"holds no domain file, such as a {DOMAIN_FILE}"


def survey(place: Place) -> Survey:
    """A task's domain file is its own, else the nearest one named like the shared one."""
    files = [file for root in dict(place.parts) or [place.path] for file in pddl_files(root)]
    pairing = Pairing(files)
    name = contents(place.file).defines
    by_folder = defaultdict(list)
    for unpaired in pairing.unpaired:
        if unpaired != place.file:
            by_folder[unpaired.parent].append(unpaired)

    def domain_file(task: Path) -> Path | None:
        if task in pairing.own:
            return pairing.own[task]
        above = task.parents if by_folder else ()
        for file in (file for folder in above for file in by_folder.get(folder, ())):
            is_nearer = file.parent != place.path and (
                file.name in (DOMAIN_FILE, place.file.name) or place.file.parent not in task.parents
            )
            wanted = pairing.held[task].task_of
            is_named = wanted not in (name, "") and wanted == pairing.held[file].defines
            if is_nearer or is_named:
                return file
        return place.file if place.shared else None

    tasks: dict[Path, Path | None] = {}
    strangers: dict[Path, list[Path]] = defaultdict(list)
    for task in pairing.tasks:
        file = domain_file(task)
        if (
            file is None
            or file == place.file
            or (
                not place.is_chosen_file
                and (task in pairing.own or pairing.held[file].defines in (name, ""))
            )
        ):
            tasks[task] = file
        else:
            strangers[file].append(task)
    if place.is_chosen_file and place.file in pairing.own.values():
        tasks = {task: place.file for task, file in pairing.own.items() if file == place.file}
    if place.is_chosen_file:  # The rest of its folder was never asked for.
        left = len(pairing.tasks) - len(tasks)
        note = f"left out: {place.path}: {counted(left, 'task')} of other domain files"
        return Survey(files, tasks, [note] if left else [])
    notes = [
        f"left out: {counted(len(theirs), 'task')} of another domain; see {_option(file)}"
        for file, theirs in strangers.items()
    ]
    used = {place.file, *tasks.values(), *strangers}
    if spare := [file for file in pairing.unpaired if file not in used]:
        notes.append(f"left out: {listed(map(str, spare), 3)}: a domain file that no task uses")
    return Survey(files, tasks, notes)


def _place_of_file(file: Path) -> Place | None:
    if file.name == DOMAIN_FILE:
        return place_at(file.parent)
    held = contents(file)
    if held.has_task and not held.defines:
        return None
    return _beside_folders(file) or Place(file, file.parent, file)


def _beside_folders(file: Path) -> Place | None:
    """`garden.pddl`, with `garden/` for training and `garden_test/` for testing."""
    training = file.with_suffix("")
    parts = tuple(
        (folder, part)
        for folder, part in ((training, TRAINING), (Path(f"{training}{TEST_SUFFIX}"), TESTING))
        if os.path.isdir(folder)  # noqa: PTH112
        and not os.path.lexists(folder / DOMAIN_FILE)
        and pddl_files(folder)
    )
    return Place(file, training, file, parts=parts) if parts else None


def _all_beside_folders(folder: Path) -> list[Place]:
    return [place for file in _domain_files_in(folder) if (place := _beside_folders(file))]


def _choose_domain_file(folder: Path, files: list[Path]) -> Place:
    pairing = Pairing(pddl_files(folder))
    shared = [file for file in files if file in pairing.unpaired]
    needy = [task for task in pairing.tasks if task not in pairing.own]
    if pairing.own and not (shared and needy):
        first = next(task for task in pairing.tasks if task in pairing.own)
        return Place(folder, folder, pairing.own[first], shared=False)
    named = {pairing.held[task].task_of for task in needy}
    fitting = [file for file in shared if pairing.held[file].defines in named] or shared or files
    if len(fitting) > 1:
        raise GenplanError(
            f"{folder}: any of {listed((file.name for file in fitting), 5)} could be the domain "
            f"file of its tasks; name one, as {_option(fitting[0])}, or call it {DOMAIN_FILE}"
        )
    return Place(folder, folder, fitting[0])


def _domain_files_of_split(folder: Path) -> list[Path]:
    """The training side's domain files, if just the two sides of a split hold domain files."""
    sides = {child: PARTS.get(child.name.lower()) for child in _children(folder)}
    if TRAINING not in sides.values():
        return []
    files = {side: found for child, side in sides.items() if (found := _domain_files_in(child))}
    return files[TRAINING] if files.keys() == {TRAINING, TESTING} else []


def _holds_both(folder: Path) -> bool:
    """Whether its first task comes with its domain in the same file."""
    first = next(filter(is_pddl, _children(folder)), None)
    return first is not None and bool(contents(first).defines)


def _domain_files_in(folder: Path) -> list[Path]:
    return _domain_files(_children(folder))


def _domain_files(paths: Iterable[Path]) -> list[Path]:
    return [path for path in paths if is_pddl(path) and is_domain_file(path, contents(path))]


def _children(folder: Path) -> list[Path]:
    try:
        children = [child for child in folder.iterdir() if not child.name.startswith(".")]
    except OSError:
        return []
    return sorted(children, key=natural_order)


def _option(path: Path) -> str:
    return shlex.quote(f"--genplan-domain={path}")
