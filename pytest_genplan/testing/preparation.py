"""Before collection, on the controller: synthesis, then the programs, the seed and the suite."""

from collections.abc import Callable, Sequence
from pathlib import Path

import pytest

from pytest_genplan.domains.catalog import find_domains
from pytest_genplan.domains.folders import DomainFolder
from pytest_genplan.planners.fast_downward import Planner
from pytest_genplan.settings import Settings, memory_ceiling
from pytest_genplan.testing.arguments import Arguments
from pytest_genplan.testing.subjects import Subject, find_subjects, no_program_error
from pytest_genplan.testing.suite import Brief, Suite
from pytest_genplan.wording import counted

_LAST_SEED = "genplan/seed"


def prepare(
    config: pytest.Config,
    settings: Settings,
    arguments: Arguments,
    typed: tuple[str, ...],
    dry: bool,
    progress: Callable[[str], None],
) -> tuple[Suite, list[str]]:
    """The suite, and the lines of the header.

    A `dry` run spends nothing: it lists the programs that are there already.
    """
    folders = find_domains(settings.domains, settings.project)
    for search in settings.planners:
        Planner(search)  # Says what to install, before anything is spent.
    pending = _to_synthesize(settings, folders)
    made = []
    if pending and not dry:
        from pytest_genplan.synthesis.campaign import synthesize

        made = synthesize(settings, pending, progress)
    subjects = find_subjects(settings, folders, made)

    notes = []
    tested = {subject.domain for subject in subjects}
    if dry and pending:
        notes.append(f"a real run would first synthesize for {_names(pending)}")
        tested |= {folder.name for folder in pending}
    if bare := [folder for folder in folders if folder.name not in tested]:
        named = {Path(spec).name for spec in settings.domains}
        if refused := [folder for folder in bare if not tested or folder.name in named]:
            raise no_program_error(refused, settings)
        notes.append(f"left out, for want of a program: {_names(bare)}")

    seed = _choose_seed(config, settings, subjects)
    here, root = config.invocation_params.dir, config.rootpath
    suite = Suite(Brief(settings, seed, tuple(subjects), arguments, typed, here, root), folders)
    suite.check_selectors()
    if not dry and hasattr(config, "cache"):
        config.cache.set(_LAST_SEED, seed)
    shard = f", shard {settings.shard}" if settings.shard else ""
    limits = f"{settings.timeout:g} s and {settings.memory} MiB a case"
    if settings.memory == memory_ceiling():
        limits += " (ulimit allows no more)"
    warnings = [f"warning: {text}" for folder in folders for text in folder.domain.warnings]
    conditions = f"seed {seed}, {counted(settings.shuffles, 'shuffle')}, {limits}{shard}"
    return suite, [*notes, *warnings, conditions]


def _names(folders: Sequence[DomainFolder]) -> str:
    return ", ".join(folder.name for folder in folders)


def _to_synthesize(settings: Settings, folders: list[DomainFolder]) -> list[DomainFolder]:
    if settings.synthesize or settings.replay:
        return folders
    if settings.programs or not (settings.models or settings.relay):
        return []
    from pytest_genplan.synthesis.planned_runs import needs_synthesis

    return needs_synthesis(settings, folders)


def _choose_seed(config: pytest.Config, settings: Settings, subjects: Sequence[Subject]) -> int:
    if settings.seed is not None:
        return settings.seed
    checks = any(subject.known for subject in subjects)
    seed = config.getoption("randomly_seed", None)
    if checks or settings.update or settings.shard or not isinstance(seed, int):
        return 0
    # Under a fresh seed, the cases that failed last time would be other cases.
    fresh = getattr(config.known_args_namespace, "randomly_seed", None) == "default"
    if fresh and config.getoption("lf", False):
        last = config.cache.get(_LAST_SEED, None)
        return last if isinstance(last, int) else seed
    return seed
