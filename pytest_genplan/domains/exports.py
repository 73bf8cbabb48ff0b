"""Write a domain folder, or freshly generated tasks, as PDDL files for other tools."""

import os
import random
from collections.abc import Callable
from pathlib import Path

from pytest_genplan.domains.folders import DomainFolder, TaskSource
from pytest_genplan.domains.layouts import place_in_layout
from pytest_genplan.domains.pairing import DOMAIN_FILE
from pytest_genplan.errors import GenplanError, LeftOut
from pytest_genplan.files import read_bytes, write_text
from pytest_genplan.language.model import Task
from pytest_genplan.language.plans import format_plan
from pytest_genplan.language.writer import format_domain, format_task


def write_folder(folder: DomainFolder, out: Path) -> list[Path]:
    """Write a domain, usually a variant, with the same split of its tasks. Returns the files."""
    description = " ".join(folder.description.split())
    texts = {out / DOMAIN_FILE: f"; {description}\n{format_domain(folder.domain)}"}
    debugging = {source.file for source in folder.debugging}
    for place, source in _places(folder).items():
        task, file = source.load(), out / place
        texts[file] = format_task(task)
        if task.own_domain:
            texts[file.with_stem(f"{file.stem}-domain")] = format_domain(task.domain)
        plan = source.plan() if source.file in debugging and place.parts[0] != "eval" else None
        if plan is not None:
            texts[file.with_suffix(".plan")] = format_plan(plan)
    return _write_new(texts)


def _places(folder: DomainFolder) -> dict[Path, TaskSource]:
    """A folder with training or test tasks keeps its subfolders. Any other gets our layout."""
    if folder.other or folder.spare:
        sources = (*folder.evaluation, *folder.other)
        return {place_in_layout(folder, source.file): source for source in sources if source.file}
    return {
        **{Path("debug", f"{source.name}.pddl"): source for source in folder.debugging},
        **{Path("eval", s.subfolder, f"{s.name}.pddl"): s for s in folder.evaluation},
    }


def write_generated(
    folder: DomainFolder,
    out: Path,
    *,
    size: int,
    count: int,
    seed: int,
    generate: Callable[[int, random.Random, str], Task] | None = None,
    warn: Callable[[str], None] = lambda line: None,
) -> list[Path]:
    """Write `count` tasks of one size. A larger count gives the same tasks and more."""
    generate = generate or folder.require_generator().generate
    if size < 1:
        raise GenplanError(f"a task's size must be 1 or more, not {size}")
    if count < 1:
        raise GenplanError(f"the count of tasks must be 1 or more, not {count}")
    rng = random.Random(seed)
    texts = {}
    for name in (f"size{size}-seed{seed}-{number}" for number in range(1, count + 1)):
        try:
            texts[out / f"{name}.pddl"] = format_task(generate(size, rng, name))
        except LeftOut as error:
            warn(f"{name} is left out: {error}")
    return _write_new(texts)


def _write_new(texts: dict[Path, str]) -> list[Path]:
    """Write all the files, or none if one of them exists with other content."""
    for path, text in texts.items():
        if os.path.exists(path) and read_bytes(path) != text.encode():  # noqa: PTH110
            raise GenplanError(f"{path}: exists with other content; remove it, or write elsewhere")
    for path, text in texts.items():
        write_text(path, text)
    return list(texts)
