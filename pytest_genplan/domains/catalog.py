"""From what a user typed (a name, a path, `all`, a variant) to domain folders."""

import os
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from pytest_genplan.domains.folders import DOMAIN_FILE, DomainFolder
from pytest_genplan.domains.generators import Generator
from pytest_genplan.domains.layouts import open_folder
from pytest_genplan.domains.variants import KINDS, make_variant
from pytest_genplan.errors import GenplanError
from pytest_genplan.language.formulas import conjuncts
from pytest_genplan.language.model import Action, Domain
from pytest_genplan.language.reader import read_domain
from pytest_genplan.language.renaming import Renaming
from pytest_genplan.paths import BUNDLED, absolute, natural_order, search_path

_GENERATOR_FILE = "generator.py"


def find_domains(specs: Sequence[str], project: Path) -> list[DomainFolder]:
    """Each domain once, in the order asked for. Only the domain files are read."""
    found: dict[str, DomainFolder] = {}
    for spec in specs:
        for folder in _resolve(spec, project):
            first = found.setdefault(folder.name, folder)
            if first.path.resolve() != folder.path.resolve():
                raise GenplanError(
                    f"{first.path} and {folder.path} are both named {folder.name}, and a domain's "
                    "name picks its programs and its scores; run them one at a time"
                )
    return list(found.values())


def find_domain(spec: str, project: Path) -> DomainFolder:
    """For the commands that take exactly one domain."""
    folders = find_domains([spec], project)
    if len(folders) != 1:
        names = ", ".join(folder.name for folder in folders)
        raise GenplanError(f"{spec} stands for {len(folders)} domains; name one of: {names}")
    return folders[0]


def _resolve(spec: str, project: Path) -> list[DomainFolder]:
    if paths := _locate(spec, project):
        return [_open(path) for path in paths]
    base, _, kind = spec.rstrip("/").rpartition("-")
    if kind in KINDS and (paths := _locate(base, project)):
        return [make_variant(_open(path), kind) for path in paths]
    raise GenplanError(_not_found(spec, project))


def _locate(spec: str, project: Path) -> list[Path]:
    if not spec:
        return []
    named = _named_domains(project)
    if spec == "all":
        return list(named.values())
    path = _as_path(spec, project)
    if _is_domain(path):
        return [path]
    if spec in named:
        return [named[spec]]
    if path.name == DOMAIN_FILE and _is_domain(path.parent):
        return [path.parent]
    return _domains_in(path)


def _as_path(spec: str, project: Path) -> Path:
    path = Path(os.path.expanduser(spec))  # noqa: PTH111 (pathlib raises for an unknown user)
    return absolute(path if os.path.lexists(path) else project / path)


def _named_domains(project: Path) -> dict[str, Path]:
    roots = reversed(search_path(project, "domains"))
    paths = {path.name: path for root in roots for path in _domains_in(root)}
    return {name: paths[name] for name in sorted(paths, key=natural_order)}


def _is_domain(path: Path) -> bool:
    return os.path.lexists(path / DOMAIN_FILE)


def _domains_in(folder: Path) -> list[Path]:
    try:
        children = [child for child in folder.iterdir() if not child.name.startswith(".")]
    except OSError:
        return []
    return sorted(filter(_is_domain, children), key=natural_order)


def _not_found(spec: str, project: Path) -> str:
    path = _as_path(spec, project)
    if spec and os.path.lexists(path):
        return f"{path}: not a folder with a {DOMAIN_FILE}, nor a folder of such folders"
    is_path = "/" in spec.rstrip("/")
    names = [p.name for p in _domains_in(path.parent)] if is_path else [*_named_domains(project)]
    wanted = path.name.lower()
    variants = [f"{name}-{kind}" for name in names for kind in KINDS if "-" in wanted]
    problem = f"{path}: no such folder" if is_path else f"unknown domain {spec!r}"
    if nearest := get_close_matches(wanted, names + variants):
        return f"{problem}; did you mean {' or '.join(nearest)}?"
    return f"{problem}; there are: {', '.join(names)}" if names else problem


def _open(path: Path) -> DomainFolder:
    domain = read_domain(path / DOMAIN_FILE)
    if (path / _GENERATOR_FILE).is_file():
        return open_folder(path, domain, Generator(path / _GENERATOR_FILE, domain))
    return open_folder(path, domain, _borrowed_generator(path.name, domain))


def _borrowed_generator(name: str, domain: Domain) -> Generator | None:
    """The bundled generator of that name, if its tasks are sure to be solvable in `domain` too."""
    bundled = BUNDLED / "domains" / name
    if not (bundled / _GENERATOR_FILE).is_file():
        return None
    ours = read_domain(bundled / DOMAIN_FILE)
    if _signature(ours) != _signature(domain):
        return None
    return Generator(bundled / _GENERATOR_FILE, ours).then(lambda t: replace(t, domain=domain))


def _signature(domain: Domain) -> object:
    """What a domain means, apart from the names of variables and the order of conditions."""
    arities = {name: len(parameters) for name, parameters in domain.predicates.items()}
    actions = {name: _meaning(domain, action) for name, action in domain.actions.items()}
    return domain.types, domain.constants, domain.rules, arities, actions


def _meaning(domain: Domain, action: Action) -> object:
    numbered = {parameter.name: f"?{n}" for n, parameter in enumerate(action.parameters)}
    alone = replace(domain, actions={action.name: action})
    action = Renaming(variables=numbered).domain(alone).actions[action.name]
    return action.parameters, set(conjuncts(action.precondition)), set(action.effects)
