"""The task generators that models wrote: one for each domain and model in `synthesized/`."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pytest_genplan.domains.folders import DomainFolder
from pytest_genplan.evaluation.evaluator import Limits
from pytest_genplan.evaluation.program import Program
from pytest_genplan.language.model import Domain
from pytest_genplan.language.writer import format_domain
from pytest_genplan.paths import natural_order
from pytest_genplan.search.derived import examples_of
from pytest_genplan.search.written import WrittenGenerator
from pytest_genplan.settings import Settings
from pytest_genplan.store.programs import FOLDER, GENERATOR_FILE
from pytest_genplan.store.provenance import Provenance, read_provenance


def hash_domain(domain: Domain) -> str:
    return hashlib.sha256(format_domain(domain).encode()).hexdigest()


def written_for(path: Path, domain: Domain) -> Provenance | None:
    """The provenance of the generator at `path`, if there is one for this very domain."""
    made = read_provenance(path) if path.is_file() else None
    return made if made and made.domain_hash == hash_domain(domain) else None


def find_generator(
    folder: DomainFolder, project: Path, warn: Callable[[str], None]
) -> Program | None:
    """The generator of the first model by name that has one; None if the folder has its own."""
    if folder.generator:
        return None
    paths = (project / FOLDER / folder.name).glob(f"*/{GENERATOR_FILE}")
    for path in sorted(paths, key=natural_order):
        shown = str(path.relative_to(project))
        if written_for(path, folder.domain):
            return replace(Program.read(path), filename=shown)
        warn(
            f"{shown} is not used, since no provenance says that it was written for this domain; "
            "`genplan synthesize --generator` replaces it"
        )
    return None


def open_generator(code: Program, folder: DomainFolder, settings: Settings) -> WrittenGenerator:
    """Not for synthesis: this learns the family from any of the folder's tasks."""
    examples = partial(examples_of, folder, settings.tasks)
    return WrittenGenerator(
        code, folder.domain, examples, Limits(settings.timeout, settings.memory)
    )
