"""Where files are: in the project or bundled, and below a folder in their natural order."""

import os
import re
from pathlib import Path

from pytest_genplan.errors import GenplanError

_PACKAGE = Path(__file__).resolve().parent

# domains/, prompts/ and synthesized/ are inside the package in a wheel, beside it in a checkout.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent


def search_path(project: Path, folder: str) -> list[Path]:
    """The places that hold `folder`, the project's own first. Only that one is ever written."""
    roots = dict.fromkeys([project.resolve(), BUNDLED])
    return [root / folder for root in roots if (root / folder).is_dir()]


def absolute(path: Path | str) -> Path:
    """Without `..`, but with links left alone: a link's own name is the one its user knows."""
    return Path(os.path.normpath(Path(path).absolute()))


def natural_order(name: Path | str) -> str:
    """A sort key that puts p2 before p10."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), str(name).lower()) + f" {name}"


def files_below(folder: Path) -> list[Path]:
    """The files in and below a folder, also behind links, but not the hidden ones.

    A virtual environment is left out too: it holds the bundled domains and programs.
    """

    def refuse(error: OSError) -> None:
        raise GenplanError(f"{error.filename}: cannot be listed: {error.strerror}")

    files = []
    visited = set()
    for parent, subfolders, names in os.walk(folder, onerror=refuse, followlinks=True):
        is_environment = "pyvenv.cfg" in names and Path(parent) != folder
        if (real := os.path.realpath(parent)) in visited or is_environment:
            subfolders.clear()
            continue
        visited.add(real)
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        # Links come last, so that a folder keeps its own name beside a link such as `best`.
        subfolders.sort(key=lambda name: Path(parent, name).is_symlink())
        files += [Path(parent, name) for name in names if not name.startswith(".")]
    return sorted(files, key=lambda file: natural_order(file.with_suffix("")))


def relative_if_inside(path: Path, base: Path) -> Path:
    return path.relative_to(base) if path.is_relative_to(base) else path
