"""A folder that has the name of a bundled domain need not hold the same domain."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from pathlib import Path

from pytest_genplan.domains.generators import GENERATOR_FILE, Generator
from pytest_genplan.domains.pairing import DOMAIN_FILE
from pytest_genplan.language.differences import first_difference
from pytest_genplan.language.model import Domain
from pytest_genplan.language.reader import read_domain, read_task
from pytest_genplan.paths import BUNDLED


def borrowed_generator(name: str, domain: Domain) -> Generator | None:
    """The bundled generator of that name, if its tasks are sure to be solvable in `domain` too."""
    path, bundled = _home(name) / GENERATOR_FILE, _bundled(name)
    if bundled is None or not path.is_file() or first_difference(bundled, domain):
        return None
    return Generator(path, bundled).then(lambda task: replace(task, domain=domain))


def misfit(name: str, seen: Collection[str], domain: Domain) -> str:
    """How a program does not fit `domain`, if it was written for the bundled domain `name`.

    The digests of the tasks that its synthesis has `seen` tell whether it was.
    """
    bundled = _bundled(name)
    if bundled is None or not (difference := first_difference(bundled, domain)):
        return ""
    if not any(
        read_task(file, bundled).digest in seen for file in _home(name).glob("debug/*.pddl")
    ):
        return ""
    return f"written for the bundled {name}, which is another domain: {difference}"


def _home(name: str) -> Path:
    return BUNDLED / "domains" / name


@cache
def _bundled(name: str) -> Domain | None:
    file = _home(name) / DOMAIN_FILE
    return read_domain(file) if file.is_file() else None
