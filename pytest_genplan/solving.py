"""A validated plan for one task: from the best program that finds one, or else from a planner."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from pytest_genplan.domains.namesakes import misfit
from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.baselines import run_planner
from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.evaluation.imports import read_program, without_helpers
from pytest_genplan.evaluation.result import Outcome, Result
from pytest_genplan.language.goals import check_expansion
from pytest_genplan.language.model import Task
from pytest_genplan.planners.choice import planner_for
from pytest_genplan.settings import Settings
from pytest_genplan.store.programs import (
    FOLDER,
    beside,
    check_imports,
    find_programs,
    program_files,
)
from pytest_genplan.store.provenance import read_provenance
from pytest_genplan.warm import kept

Tell = Callable[[str], None]


def candidates(settings: Settings, domain_name: str, tell: Tell) -> list[Path]:
    """The programs that the user named, or else the domain's own, best first."""
    check_imports(settings, [domain_name])
    paths = program_files(settings.programs) or sorted(
        find_programs(domain_name, settings.project), key=partial(_promise, tell), reverse=True
    )
    if not paths:
        tell(f"synthesized/ has no program for {domain_name}")
    return without_helpers(paths, settings)


def kept_candidates(settings: Settings, domain_name: str, tell: Tell) -> list[Path]:
    """The domain's own programs are found and ranked again only when files have come or gone."""
    if settings.programs:
        return candidates(settings, domain_name, tell)

    def find() -> tuple[list[Path], list[str]]:
        notes: list[str] = []
        return candidates(settings, domain_name, notes.append), notes

    def folders(found: tuple[list[Path], list[str]]) -> set[Path]:
        home = settings.project / FOLDER / domain_name
        return {home, *home.glob("*/"), *(path.parent for path in found[0])}

    paths, notes = kept((settings, domain_name), find, folders)
    for note in notes:
        tell(note)
    return paths


def solve(
    evaluator: Evaluator,
    paths: Sequence[Path],
    task: Task,
    settings: Settings,
    tell: Tell,
    with_planner: bool,
) -> Result | None:
    """`tell` gets a line for each failed attempt, and one that names who solved the task."""
    attempts = _by_programs(evaluator, paths, task, settings, tell)
    if with_planner:
        attempts = chain(attempts, _by_planner(evaluator, task, settings, tell))
    for who, result in attempts:
        if result.solved:
            tell(f"solved by {who}")
            return result
        tell(f"{who}: {result.outcome}: {result.fault.describe() if result.fault else ''}")
    return None


def _by_programs(
    evaluator: Evaluator, paths: Sequence[Path], task: Task, settings: Settings, tell: Tell
) -> Iterator[tuple[str, Result]]:
    try:
        check_expansion(task)
    except GenplanError as refusal:
        tell(str(refusal))
        return
    notes = {""}
    for path in paths:
        program = read_program(path, settings.imports)
        if (note := _misfit(path, task)) not in notes:
            notes.add(note)
            tell(f"trying programs {note}")
        for shuffle in range(settings.shuffles):
            (result,) = evaluator.run(program, task, [shuffle], seconds=settings.timeout)
            yield f"{program.filename}, shuffle {shuffle}", result
            if result.outcome in (Outcome.TIMEOUT, Outcome.MEMORY):
                break


def _by_planner(
    evaluator: Evaluator, task: Task, settings: Settings, tell: Tell
) -> Iterator[tuple[str, Result]]:
    planner = planner_for(task)
    if planner.installed():
        limits = replace(evaluator.limits, seconds=settings.timeout)
        yield planner.title, run_planner(planner(), task, evaluator.validator, limits)
    else:
        extra = f"the `{planner.extra}` extra"
        tell(f"{planner.title}, which would be tried next, is not installed ({extra})")


def _misfit(path: Path, task: Task) -> str:
    with suppress(GenplanError):  # A damaged provenance is reported where programs are ranked.
        file = beside(path, "provenance.json")
        if made := kept(file, partial(read_provenance, path), lambda _: [file]):
            return misfit(made.domain, made.debugging_digests, task.domain)
    return ""


def _promise(tell: Tell, path: Path) -> tuple[bool, float, bool, int]:
    """Programs that synthesis tried on fresh tasks come first, by the share that they solved.

    Among equals, one whose plans were optimized comes first.
    """
    try:
        if (provenance := read_provenance(path)) is None:
            return False, 0.0, False, 0
    except GenplanError as damage:
        tell(f"{damage}; its program is tried last")
        return False, 0.0, False, 0
    seen = provenance.seen
    fresh, share = seen.total > provenance.debugging.total, seen.solved / max(seen.total, 1)
    optimized = any(entry.stage == "optimized" for entry in provenance.story)
    return fresh, share, optimized, seen.total
