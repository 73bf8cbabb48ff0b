"""Write a domain folder, or freshly generated tasks, as PDDL files for other tools."""

import random
from pathlib import Path

from pytest_genplan.domains.folders import DOMAIN_FILE, DomainFolder
from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_bytes, write_text
from pytest_genplan.language.plans import format_plan
from pytest_genplan.language.writer import format_domain, format_task


def write_folder(folder: DomainFolder, out: Path) -> list[Path]:
    """Write a domain, usually a variant, in our layout. Returns the files."""
    description = " ".join(folder.description.split())
    texts = {out / DOMAIN_FILE: f"; {description}\n{format_domain(folder.domain)}"}
    for part, sources in (("debug", folder.debugging), ("eval", folder.evaluation)):
        for source in sources:
            texts[out / part / f"{source.name}.pddl"] = format_task(source.load())
            if part == "debug" and (plan := source.plan()) is not None:
                texts[out / part / f"{source.name}.plan"] = format_plan(plan)
    return _write_new(texts)


def write_generated(
    folder: DomainFolder, out: Path, *, size: int, count: int, seed: int
) -> list[Path]:
    """Write `count` tasks of one size. A larger count gives the same tasks and more."""
    generator = folder.require_generator()
    if count < 1:
        raise GenplanError(f"the count of tasks must be 1 or more, not {count}")
    rng = random.Random(seed)
    names = [f"size{size}-seed{seed}-{number}" for number in range(1, count + 1)]
    return _write_new(
        {out / f"{name}.pddl": format_task(generator.generate(size, rng, name)) for name in names}
    )


def _write_new(texts: dict[Path, str]) -> list[Path]:
    """All of the files, or none if that would lose what one of them holds now."""
    for path, text in texts.items():
        if path.exists() and read_bytes(path) != text.encode():
            raise GenplanError(f"{path}: exists with other content; remove it, or write elsewhere")
    for path, text in texts.items():
        write_text(path, text)
    return list(texts)
