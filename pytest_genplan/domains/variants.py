"""A domain under other names: `anonymized`, or `costumed` as another story."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from pytest_genplan.domains.folders import DomainFolder, Listing, TaskSource, Training
from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_toml
from pytest_genplan.language.formulas import TOTAL_COST, TOTAL_TIME, Exists, Forall, subformulas
from pytest_genplan.language.model import Domain, Step, Task
from pytest_genplan.language.renaming import Renaming
from pytest_genplan.language.writer import format_domain

KINDS = ("anonymized", "costumed")

_NAME = re.compile(r"[a-z][a-z0-9_-]*")
_STEM = re.compile(r"[a-z]*")


@dataclass(frozen=True)
class Variant:
    description: str
    domain: Domain  # renamed
    names: Renaming  # of all that the domain file holds, constants included
    name_objects: Callable[[Task, Renaming], Mapping[str, str]]
    all_names: Callable[[], Renaming]  # `names`, and those in the tasks' own domain files

    def task(self, task: Task) -> Task:
        domain = self.all_names().domain(task.domain) if task.own_domain else self.domain
        return replace(self._renaming(task).task(task, domain), name="task")

    def plan(self, task: Task, steps: Iterable[Step]) -> list[Step]:
        """A plan for `task`, as one for `self.task(task)`."""
        return self._renaming(task).plan(steps)

    def _renaming(self, task: Task) -> Renaming:
        quantified = [
            variable.name
            for part, _ in subformulas(task.goal)
            if isinstance(part, Exists | Forall)
            for variable in part.variables
        ]
        names = self.all_names() if task.own_domain else self.names
        objects = {**self.name_objects(task, names), **names.objects}
        return replace(names, objects=objects, variables=_numbered("?goal_", quantified))


def variant_kinds(folder: DomainFolder) -> tuple[str, ...]:
    return KINDS if _costume_file(folder) else KINDS[:1]


def load_variant(folder: DomainFolder, kind: str) -> Variant:
    if kind not in KINDS:
        raise GenplanError(f"unknown variant {kind!r}; choose {' or '.join(KINDS)}")
    if kind == "anonymized":
        return _anonymized(folder)
    file = _costume_file(folder)
    if file is None:
        raise GenplanError(f"{folder.path}: {folder.name} has no costume.toml to be costumed in")
    return _costumed(folder.domain, file)


def make_variant(folder: DomainFolder, kind: str) -> DomainFolder:
    """The folder as seen through the renaming. Nothing is copied, and tasks stay lazy."""
    variant = load_variant(folder, kind)
    generator = folder.generator and folder.generator.then(variant.task)

    def load(source: TaskSource) -> Task:
        return variant.task(source.load())

    def plan(source: TaskSource) -> list[Step] | None:
        steps = source.plan()
        return None if steps is None else variant.plan(source.load(), steps)

    def renamed(sources: tuple[TaskSource, ...]) -> tuple[TaskSource, ...]:
        # No file holds the renamed task, so it has no path.
        return tuple(
            replace(s, path=None, load=partial(load, s), plan=partial(plan, s), generator=generator)
            for s in sources
        )

    def choose_training() -> Training:
        debugging, spare = renamed(folder.debugging), renamed(folder.spare)
        return replace(folder.training, debugging=debugging, spare=spare)

    def list_tasks() -> Listing:
        own = folder.listing.own_domains
        return replace(
            folder.listing,
            evaluation=renamed(folder.evaluation),
            other=renamed(folder.other),
            choose_training=choose_training,
            own_domains=own and (lambda: list(map(variant.all_names().domain, own()))),
        )

    return replace(
        folder,
        name=f"{folder.name}-{kind}",
        variant=kind,
        domain=variant.domain,
        description=variant.description,
        generator=generator,
        list_tasks=list_tasks,
    )


def _numbered(prefix: str, names: Iterable[str]) -> dict[str, str]:
    return {name: f"{prefix}{number}" for number, name in enumerate(dict.fromkeys(names), 1)}


def _variables(domain: Domain) -> list[str]:
    return re.findall(r"\?[^\s()]+", format_domain(domain))


def _own_functions(domain: Domain) -> dict[str, None]:
    return {name: None for name in domain.functions if (name,) not in (TOTAL_COST, TOTAL_TIME)}


def _anonymized(folder: DomainFolder) -> Variant:
    names = _anonymous_names([folder.domain])

    @cache
    def all_names() -> Renaming:
        own = folder.listing.own_domains
        return _anonymous_names([folder.domain, *(own() if own else [])])

    def name_objects(task: Task, names: Renaming) -> dict[str, str]:
        # Numbers in the old names' order would still tell kinds and neighbours apart.
        objects = task.objects.keys() - names.objects.keys()
        return _numbered("object_", sorted(objects, key=_scrambled))

    description = "A domain whose names say nothing about it."
    return Variant(description, names.domain(folder.domain), names, name_objects, all_names)


def _anonymous_names(domains: list[Domain]) -> Renaming:
    def numbered(prefix: str, names_in: Callable[[Domain], Iterable[str]]) -> dict[str, str]:
        return _numbered(prefix, (name for domain in domains for name in names_in(domain)))

    return Renaming(
        name="anonymized",
        types=numbered("type_", lambda domain: domain.types),
        predicates=numbered("predicate_", lambda domain: domain.predicates),
        actions=numbered("action_", lambda domain: domain.actions),
        functions=numbered("function_", _own_functions),
        variables=numbered("?variable_", _variables),
        objects=numbered("constant_", lambda domain: [*domain.constants, *domain.undeclared]),
    )


def _scrambled(name: str) -> bytes:
    return hashlib.sha256(name.encode()).digest()


def _costume_file(folder: DomainFolder) -> Path | None:
    """The folder's own, or that of the bundled domain whose generator it borrows."""
    if folder.variant:
        return None
    homes = [folder.path, *([folder.generator.path.parent] if folder.generator else [])]
    return next((file for home in homes if (file := home / "costume.toml").is_file()), None)


def _costumed(domain: Domain, file: Path) -> Variant:
    costume = read_toml(file)
    name, story = costume.get("name"), costume.get("story")
    if not (isinstance(name, str) and _NAME.fullmatch(name) and isinstance(story, str)):
        raise GenplanError(f'{file}: needs name = "a-pddl-name" and story = "one sentence"')
    stems = _table(costume, "objects", file)

    def dress(objects: Iterable[str]) -> dict[str, str]:
        dressed = {old: _STEM.sub(lambda m: stems.get(m[0], m[0]), old, count=1) for old in objects}
        _refuse_clashes(dressed, "objects", file)
        return dressed

    # A costume may leave the functions of action costs as they are.
    functions = _own_functions(domain) if domain.numeric or "functions" in costume else {}
    names = Renaming(
        name=name,
        types=_table(costume, "types", file, domain.types),
        predicates=_table(costume, "predicates", file, domain.predicates),
        actions=_table(costume, "actions", file, domain.actions),
        functions=_table(costume, "functions", file, functions),
        variables=_numbered("?x", _variables(domain)),  # ?car would give the old story away
        objects=dress([*domain.constants, *domain.undeclared]),
    )
    return Variant(
        story, names.domain(domain), names, lambda task, _: dress(task.objects), lambda: names
    )


def _table(
    costume: dict[str, Any], part: str, file: Path, covered: Mapping[str, object] | None = None
) -> dict[str, str]:
    table = costume.get(part, {})
    if not isinstance(table, dict):
        raise GenplanError(f'{file}: [{part}] must be a table of old = "new"')
    for old, new in table.items():
        if not isinstance(new, str) or not _NAME.fullmatch(new):
            raise GenplanError(f"{file}: [{part}] {old}: {new!r} is not a lower-case PDDL name")
    if covered is not None:
        if missing := sorted(covered.keys() - table.keys()):
            raise GenplanError(f"{file}: [{part}] has no new name for {', '.join(missing)}")
        if unknown := sorted(table.keys() - covered.keys()):
            raise GenplanError(f"{file}: [{part}] names {', '.join(unknown)}, not in the domain")
        _refuse_clashes(table, part, file)
    return table


def _refuse_clashes(names: Mapping[str, str], part: str, file: Path) -> None:
    for new, uses in Counter(names.values()).items():
        if uses > 1:
            olds = " and ".join(sorted(old for old in names if names[old] == new))
            raise GenplanError(f"{file}: [{part}] turns both {olds} into {new}")
