"""What the names of `--genplan-allow-import` stand for: helpers, or installed packages."""

import hashlib
import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.program import Program
from pytest_genplan.paths import absolute, files_below
from pytest_genplan.sandbox.client import find_installed, packages_for_server
from pytest_genplan.settings import Settings

ENTRY_POINT = re.compile(r"^(?:def +)?(?:generate_solution|get_plan)\b", re.MULTILINE)


def top_names(allowed: Iterable[str]) -> tuple[str, ...]:
    """`scipy.sparse` allows all of scipy."""
    return tuple(sorted({name.partition(".")[0] for name in allowed}))


def helper_files(folder: Path, name: str) -> list[Path]:
    """The module or package in `folder`, if Python would take that before an installed one."""
    if not name.isidentifier():
        return []
    package, module = folder / name, folder / f"{name}.py"
    if not (package / "__init__.py").is_file():
        if module.is_file():
            return [module]
        if not package.is_dir() or _is_installed(name):
            return []
    return [file for file in files_below(package) if file.suffix == ".py"]


def with_helpers(program: Program, folder: Path, allowed: Sequence[str]) -> Program:
    """With the allowed modules in `folder` that it imports, directly or through one another."""
    program, waiting = replace(program, helpers=()), set(top_names(allowed))
    while waiting and (names := waiting & program.imported):
        waiting -= names
        files = [file for name in names for file in helper_files(folder, name)]
        found = [replace(Program.read(f), filename=f.relative_to(folder).as_posix()) for f in files]
        helpers = sorted([*program.helpers, *found], key=lambda helper: helper.filename)
        program = replace(program, helpers=tuple(helpers))
    return program


def read_program(path: Path, allowed: Sequence[str]) -> Program:
    return with_helpers(Program.read(path), path.parent, allowed)


def without_helpers(paths: Sequence[Path], settings: Settings) -> list[Path]:
    """The programs among the files of a folder. One that others import may still be a program."""
    folders, tops = {path.parent for path in paths}, top_names(settings.imports)
    typed = set(map(absolute, settings.programs))

    def is_helper(path: Path) -> bool:
        places = (path.with_suffix(""), *path.parents)
        named = any(place.name in tops and place.parent in folders for place in places)
        return named and not ENTRY_POINT.search(Program.read(path).source)

    return [path for path in paths if not tops or path in typed or not is_helper(path)]


def packages_of(program: Program, allowed: Sequence[str]) -> str:
    """The `packages` of the program's `ServerKind`; empty if it imports no allowed package."""
    wanted = _packages(program, allowed)
    return packages_for_server(top_names(allowed), wanted) if wanted else ""


def digest_with_packages(program: Program, allowed: Sequence[str]) -> str:
    """It also changes with the installed packages that the program imports."""
    if not (names := top_names(_packages(program, allowed))):
        return program.digest
    found = find_installed(top_names(allowed))
    parts = [program.digest]
    for name in filter(found["modules"].__contains__, names):
        parts += found["versions"].get(name) or _digests(*found["modules"][name])
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()


def _digests(origin: str, folders: Sequence[str]) -> list[str]:
    files = [file for folder in folders for file in files_below(Path(folder))]
    sources = [file for file in files if file.suffix == ".py"] if folders else [Path(origin)]
    return [Program.read(file).digest for file in sorted(sources) if file.is_file()]


def _packages(program: Program, allowed: Sequence[str]) -> tuple[str, ...]:
    if not allowed:
        return ()
    beside = {Path(helper.filename).parts[0].removesuffix(".py") for helper in program.helpers}
    used = program.imported - beside
    return tuple(name for name in allowed if name.partition(".")[0] in used)


def available(allowed: Sequence[str], folders: Iterable[Path]) -> tuple[str, ...]:
    """The allowed names that a program in one of the folders could import."""
    places, tops = set(folders), top_names(allowed)
    beside = {top for top in tops if any(helper_files(place, top) for place in places)}
    return tuple(
        name
        for name in allowed
        if (top := name.partition(".")[0]) in beside or _is_installed(top, tops)
    )


def refuse_missing(allowed: Sequence[str], folders: Iterable[Path]) -> None:
    if missing := sorted(set(allowed).difference(available(allowed, folders))):
        raise GenplanError(
            f"allow-import: no module {missing[0]} is installed or lies beside a program; "
            "give the name that follows `import`"
        )


def _is_installed(name: str, among: tuple[str, ...] = ()) -> bool:
    """The names in `among` are looked up together, since each search starts a process."""
    return name in sys.stdlib_module_names or name in find_installed(among or (name,))["modules"]
