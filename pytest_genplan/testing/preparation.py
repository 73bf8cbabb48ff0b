"""Before collection, on the controller: synthesis, then the programs, the seed and the suite."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

import pytest

from pytest_genplan.domains.catalog import find_domains
from pytest_genplan.domains.folders import DomainFolder
from pytest_genplan.evaluation.program import Program
from pytest_genplan.planners.choice import planner_named
from pytest_genplan.progress import hidden, shown, working
from pytest_genplan.reporting.report import Remark
from pytest_genplan.search.derived import Derived, derive, examples_of
from pytest_genplan.settings import Settings
from pytest_genplan.store.generators import find_generator, open_generator
from pytest_genplan.store.programs import FOLDER, check_imports
from pytest_genplan.testing import omissions, seeds
from pytest_genplan.testing.arguments import Arguments
from pytest_genplan.testing.selection import find_subjects, no_program_error, unmatched
from pytest_genplan.testing.suite import Brief, Suite


def prepare(
    config: pytest.Config,
    settings: Settings,
    arguments: Arguments,
    typed: tuple[str, ...],
    dry: bool,
    progress: Callable[[str], None],
) -> tuple[Suite, list[Remark]]:
    """A `dry` run spends nothing: it lists the programs that are there already."""
    _show_long_work(config)
    progress = hidden()(progress)
    left_out: list[str] = []
    folders = find_domains(settings.domains, settings.project, left_out.append)
    for search in settings.planners:
        planner_named(search)  # Says what to install, before anything is spent.
    if "imports" in typed and not arguments.own_tests:  # Else it may be for other programs.
        check_imports(settings, (folder.name for folder in folders))
    pending = _to_synthesize(settings, folders)
    made, remarks = _synthesize(settings, pending, progress) if pending and not dry else ([], [])
    subjects = find_subjects(settings, folders, made)

    tested = {subject.domain for subject in subjects}
    if dry and pending:
        remarks.append(Remark(f"a real run would first synthesize for {_names(pending)}"))
        tested |= {folder.name for folder in pending}
    if bare := [folder for folder in folders if folder.name not in tested]:
        named = {Path(spec).name for spec in settings.domains}
        if refused := [folder for folder in bare if not tested or folder.name in named]:
            raise no_program_error(refused, settings)
        remarks.append(Remark(f"left out, for want of a program: {_names(bare)}"))
    remarks += () if dry and pending else unmatched(settings, subjects)
    if not settings.tasks:
        left_out += [note for each in folders if each.name in tested for note in each.listing.notes]
    remarks += map(Remark, left_out)
    remarks += dict.fromkeys(
        Remark(f"{each.domain} is tested with programs {each.misfit}")
        for each in subjects
        if each.misfit
    )
    remarks += omissions.of_programs(settings, folders)
    remarks += omissions.of_runs(settings, folders)
    remarks += omissions.of_domains(settings, folders, subjects)
    remarks += [Remark(text) for folder in folders for text in folder.domain.warnings]

    seed = seeds.choose(config, settings, subjects)
    here, root = config.invocation_params.dir, config.rootpath
    fuzzed = [folder for folder in folders if settings.fuzz and folder.name in tested]
    unused: list[str] = []
    written = {
        folder.name: code
        for folder in fuzzed
        if (code := _working_generator(settings, folder, seed, unused.append))
    }
    derived = {
        folder.name: _derive(settings, folder, seed)
        for folder in fuzzed
        if not folder.generator and folder.name not in written
    }
    remarks += map(Remark, unused)
    remarks += omissions.of_derived(settings, derived)
    brief = Brief(settings, seed, tuple(subjects), arguments, typed, here, root, written, derived)
    suite = Suite(brief, folders)
    suite.check_selectors()
    return suite, [*remarks, *seeds.not_repeated(config, suite)]


def _show_long_work(config: pytest.Config) -> None:
    """Show progress on the controller only, since workers' lines would mix with its own."""
    if config.pluginmanager.has_plugin("terminalreporter"):
        writer, stack = config.get_terminal_writer(), ExitStack()
        config.add_cleanup(stack.close)
        quiet = config.get_verbosity() < 0
        stack.enter_context(shown(quiet=quiet, mid_line=lambda: writer.width_of_current_line > 0))


def _working_generator(
    settings: Settings, folder: DomainFolder, seed: int, warn: Callable[[str], None]
) -> Program | None:
    """A model's generator, unless it gives no good task at all."""
    if code := find_generator(folder, settings.project, warn):
        with working(f"trying {code.filename}"):
            reason = open_generator(code, folder, settings).uselessness(seed)
        if not reason:
            return code
        warn(f"{code.filename} is not used, and tasks are derived instead: {reason}")
    return None


def _derive(settings: Settings, folder: DomainFolder, seed: int) -> list[Derived]:
    """Made before collection, since nobody knows beforehand how many there can be."""
    made: list[Derived] = []
    with working(f"deriving tasks for {folder.name}") as work:
        for each in islice(derive(examples_of(folder, settings.tasks), seed), settings.fuzz):
            made.append(each)
            work.detail = f"{len(made)} of {settings.fuzz}"
    return made


def _names(folders: Sequence[DomainFolder]) -> str:
    return ", ".join(folder.name for folder in folders)


def _to_synthesize(settings: Settings, folders: list[DomainFolder]) -> list[DomainFolder]:
    if settings.synthesize or settings.replay:
        return folders
    if settings.programs or not (settings.models or settings.relay):
        return []
    from pytest_genplan.synthesis.planned_runs import needs_synthesis

    return needs_synthesis(settings, folders)


def _synthesize(
    settings: Settings, folders: list[DomainFolder], progress: Callable[[str], None]
) -> tuple[list[Path], list[Remark]]:
    from pytest_genplan.synthesis.campaign import synthesize
    from pytest_genplan.synthesis.planned_runs import planned_runs

    made = synthesize(settings, folders, progress)
    planned = {
        s.program_path(settings.project / FOLDER): s for s in planned_runs(settings, folders)
    }
    return made, [
        Remark(f"{spec} ({spec.model}) gave no program; the one tested is an earlier run's", True)
        for path, spec in planned.items()
        if path not in made and path.exists()
    ]
