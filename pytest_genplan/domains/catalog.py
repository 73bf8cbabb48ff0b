"""From what a user typed (a name, a path, `all`, a variant) to domain folders."""

import os
import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from pathlib import Path

from pytest_genplan.domains.folders import DomainFolder
from pytest_genplan.domains.generators import GENERATOR_FILE, Generator
from pytest_genplan.domains.layouts import open_folder
from pytest_genplan.domains.namesakes import borrowed_generator
from pytest_genplan.domains.pairing import DOMAIN_FILE, is_pddl
from pytest_genplan.domains.places import Place, place_at, places_in
from pytest_genplan.domains.variants import KINDS, make_variant
from pytest_genplan.errors import GenplanError
from pytest_genplan.language.reader import read_domain
from pytest_genplan.paths import absolute, natural_order, search_path

_FOLDER_NAME = re.compile(r"\w[\w.+-]*")
_MOST_REASONS = 5

Tell = Callable[[str], None]
_Entries = dict[str, Place | GenplanError]


def find_domains(
    specs: Sequence[str], project: Path, tell: Tell = lambda note: None
) -> list[DomainFolder]:
    """Each domain once, in the order asked for. `tell` hears of each folder that is left out."""
    found: dict[str, DomainFolder] = {}
    for spec in specs:
        for folder in _resolve(spec, project, tell):
            first = found.setdefault(folder.name, folder)
            if _identity(first) != _identity(folder):
                raise GenplanError(
                    f"{first.place.address} and {folder.place.address} are both named "
                    f"{folder.name}, and a domain's name picks its programs and its scores; run "
                    "them one at a time"
                )
    return list(found.values())


def find_domain(spec: str, project: Path) -> DomainFolder:
    """For the commands that take exactly one domain."""
    folders = find_domains([spec], project)
    if len(folders) != 1:
        names = ", ".join(folder.name for folder in folders)
        raise GenplanError(f"{spec} stands for {len(folders)} domains; name one of: {names}")
    return folders[0]


def _identity(folder: DomainFolder) -> tuple[Path, Path]:
    return folder.path.resolve(), folder.place.file.resolve()


def _resolve(spec: str, project: Path, tell: Tell) -> list[DomainFolder]:
    if folders := _locate(spec, project, tell):
        return folders
    base, _, kind = spec.rstrip("/").rpartition("-")
    if kind in KINDS and (folders := _locate(base, project, tell)):
        return [make_variant(folder, kind) for folder in folders]
    raise GenplanError(_not_found(spec, project))


def _locate(spec: str, project: Path, tell: Tell) -> list[DomainFolder]:
    if not spec:
        return []
    if spec == "all":
        return _open_each(_named_domains(project), tell)
    path = _as_path(spec, project)
    entry = place_at(path) or (None if "/" in spec else _named_domains(project).get(spec))
    if isinstance(entry, Place):
        return [_open(entry)]
    folders = _open_each(places_in(path), tell)
    if entry and not folders:
        raise entry
    return folders


def _as_path(spec: str, project: Path) -> Path:
    path = Path(os.path.expanduser(spec))  # noqa: PTH111 (pathlib raises for an unknown user)
    return absolute(path if os.path.lexists(path) else project / path)


def _named_domains(project: Path) -> _Entries:
    """A user's folder hides the bundled one of its name even if it is broken."""
    entries: _Entries = {}
    for root in reversed(search_path(project, "domains")):
        entries |= places_in(root)
    return entries


def _open_each(entries: _Entries, tell: Tell) -> list[DomainFolder]:
    folders = []
    for name in sorted(entries, key=natural_order):
        entry = entries[name]
        try:
            if isinstance(entry, GenplanError):
                raise entry
            folders.append(_open(entry))
        except GenplanError as error:
            if isinstance(entry, Place) and entry.file.name == DOMAIN_FILE:
                raise  # This folder is surely meant to be a domain.
            tell(f"left out: {error}")
    return folders


def _not_found(spec: str, project: Path) -> str:
    path = _as_path(spec, project)
    if spec and os.path.lexists(path):
        reasons: list[str] = []
        _open_each(places_in(path), reasons.append)
        problem = (
            f"{path}: not a folder with a {DOMAIN_FILE} or another domain file, nor a folder of "
            "such folders, nor a domain file; for tasks that lie apart from their domain, add "
            "--genplan-tasks to --genplan-domain=FILE.pddl"
        )
        return "\n  ".join([problem, *reasons[:_MOST_REASONS]])
    is_path = "/" in spec.rstrip("/")
    if is_pddl(path):
        return f"{path}: no such file"
    entries = places_in(path.parent) if is_path else _named_domains(project)
    names = sorted(
        (name for name in entries if isinstance(entries[name], Place)), key=natural_order
    )
    wanted = path.name.lower()
    variants = [f"{name}-{kind}" for name in names for kind in KINDS if "-" in wanted]
    problem = f"{path}: no such folder" if is_path else f"unknown domain {spec!r}"
    if nearest := get_close_matches(wanted, names + variants):
        return f"{problem}; did you mean {' or '.join(nearest)}?"
    return f"{problem}; there are: {', '.join(names)}" if names else problem


def _open(place: Place) -> DomainFolder:
    domain = read_domain(place.file)
    name = place.path.name
    if place.is_chosen_file:  # Its folder may be any, such as Downloads.
        name = domain.name if _FOLDER_NAME.fullmatch(domain.name) else place.file.stem
    own = place.path / GENERATOR_FILE
    generator = Generator(own, domain) if own.is_file() else borrowed_generator(name, domain)
    return open_folder(name, place, domain, generator)
