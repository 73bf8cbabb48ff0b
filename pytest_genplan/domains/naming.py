"""The names of tasks. They come from a task's whole folder, whichever of its tasks are picked."""

import os
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pytest_genplan.domains.pairing import DOMAIN_FILE, pddl_files
from pytest_genplan.errors import GenplanError


def unique_names(files: Sequence[Path]) -> dict[Path, str]:
    """The stem where it is unique; else with its subfolders in front, as in testing-hard-p01."""
    files = [file for file in dict.fromkeys(files) if file.name.lower() != DOMAIN_FILE]
    stems = Counter(file.stem for file in files)
    taken = {stem for stem, count in stems.items() if count == 1}
    names = {}
    for file, folder in subfolders(files).items():
        name = file.stem
        if stems[name] > 1:
            name = wanted = f"{folder}/{file.stem}".lstrip("/").replace("/", "-")
            number = 1
            while name in taken:
                number += 1
                name = f"{wanted}-{number}"
            taken.add(name)
        names[file] = name
    return names


def subfolders(files: Sequence[Path]) -> dict[Path, str]:
    """The folder of each file, below the deepest one that holds them all."""
    root = os.path.commonpath([file.parent for file in files]) if files else ""
    return {file: "/".join(file.parent.relative_to(root).parts) for file in files}


def names_at_home(files: Sequence[Path]) -> dict[Path, str]:
    """For those of the files that lie in a folder with a domain.pddl: their names there."""
    homes = {
        next((home for home in file.parents if os.path.lexists(home / DOMAIN_FILE)), None)
        for file in files
    }
    names: dict[Path, str] = {}
    for home in sorted(filter(None, homes)):
        with suppress(GenplanError):  # Parts of that folder may be unreadable.
            names |= unique_names(pddl_files(home))
    return names
