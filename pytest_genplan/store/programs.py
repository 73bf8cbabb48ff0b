"""The layout of `synthesized/`: `<domain>/<model>/<configuration>-run<N>.py` and its companions."""

import os
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.imports import refuse_missing
from pytest_genplan.paths import absolute, files_below, search_path
from pytest_genplan.settings import Settings

FOLDER = "synthesized"
# Python, but under a name that nothing imports or takes for a program.
GENERATOR_FILE = "task-generator.txt"

_NOT_PROGRAMS = ("__init__.py", "conftest.py", "test_*.py")


def model_folder(domain_name: str, model: str) -> Path:
    """Relative to `synthesized/`. Models have names like `Qwen/Qwen3:8b`; no two may collide."""
    name = quote(model, safe="")
    return Path(domain_name, name.replace(".", "%2E", 1) if name.startswith(".") else name)


def beside(program_path: Path, kind: str) -> Path:
    return program_path.with_name(f"{program_path.stem}.{kind}")


def recordings_beside(program_path: Path) -> Path:
    return program_path.with_name("recordings")


def find_programs(domain_name: str, project: Path) -> list[Path]:
    """A program of the project's own hides the bundled one of the same name."""
    found: dict[Path, Path] = {}
    for root in search_path(project, FOLDER):
        for path in filter(_is_program, _stored_files(root / domain_name)):
            found.setdefault(path.relative_to(root), path)
    return list(found.values())


def lacking_programs(folder: Path) -> list[Path]:
    """The programs that are not in or below `folder`, though files that belong to them are."""
    files = _stored_files(folder)
    owners = (
        file.with_name(f"{file.name.removesuffix(ending)}.py")
        for file in files
        for ending in (".provenance.json", ".expected.json")
        if file.name.endswith(ending) and file != beside(file.with_name(GENERATOR_FILE), ending[1:])
    )
    return [path for path in dict.fromkeys(owners) if not os.path.lexists(path)]


def _stored_files(folder: Path) -> list[Path]:
    """The files below `folder`. An unreadable folder is an error, since it may hold programs."""
    try:
        if not folder.parent.is_dir() or folder.name not in os.listdir(folder.parent):  # noqa: PTH208
            return []
        files = [] if folder.is_file() else files_below(folder)
    except OSError as error:
        raise GenplanError(f"{error.filename}: cannot be listed: {error.strerror}") from None
    # A broken link like `last.log` is harmless, but `gpt-4.1` may have been a folder of programs.
    ours = (f for f in files if f.suffix in (".py", ".json") or not f.suffix[1:].isalpha())
    if broken := next((file for file in ours if not os.path.exists(file)), None):  # noqa: PTH110
        raise GenplanError(f"{broken}: is a link to nothing, or cannot be reached")
    return files


def program_files(paths: Iterable[Path]) -> list[Path]:
    """The programs that a user named: files, and the files in folders."""
    files = []
    for path in map(absolute, paths):
        if not path.is_dir():
            files.append(path)
            continue
        found = list(filter(_is_program, files_below(path)))
        if not found:
            raise GenplanError(f"{path}: holds no program (no .py file)")
        files += found
    return files


def check_imports(settings: Settings, domain_names: Iterable[str]) -> None:
    """Refuse a name in `--genplan-allow-import` that no program of this command could import."""
    if settings.imports:
        folders = [path.parent for path in program_files(settings.programs)]
        folders += [absolute(settings.original).parent] if settings.original else []
        for name in domain_names:
            folders += [path.parent for path in find_programs(name, settings.project)]
            folders += (settings.project / FOLDER / name).glob("*/")  # Where programs will be.
        refuse_missing(settings.imports, folders)


def _is_program(file: Path) -> bool:
    return file.suffix == ".py" and not any(map(file.match, _NOT_PROGRAMS))
