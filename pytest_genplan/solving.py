"""A validated plan for one task: from the domain's best program, or else from whoever has one."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from pytest_genplan.domains.namesakes import misfit
from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.baselines import run_planner
from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.evaluation.imports import read_program, without_helpers
from pytest_genplan.evaluation.program import Program
from pytest_genplan.evaluation.result import Outcome, Result
from pytest_genplan.language.goals import check_expansion
from pytest_genplan.language.model import Task
from pytest_genplan.planners.choice import planner_for
from pytest_genplan.settings import Settings
from pytest_genplan.store.programs import check_imports, find_programs, program_files
from pytest_genplan.store.provenance import read_provenance

Tell = Callable[[str], None]


def solve(settings: Settings, domain_name: str, task: Task, tell: Tell) -> Result | None:
    """`tell` hears of each attempt that failed, and of who answered."""
    check_imports(settings, [domain_name])
    paths = program_files(settings.programs) or sorted(
        find_programs(domain_name, settings.project), key=partial(_promise, tell), reverse=True
    )
    paths = without_helpers(paths, settings)
    programs = [read_program(path, settings.imports) for path in paths]
    if not programs:
        tell(f"synthesized/ has no program for {domain_name}")
    for note in dict.fromkeys(filter(None, (_misfit(path, task) for path in paths))):
        tell(f"trying programs {note}")
    with Evaluator.of(settings, seed=0) as evaluator:
        for who, result in _attempts(evaluator, programs, task, settings.shuffles, tell):
            if result.solved:
                tell(f"solved by {who}")
                return result
            tell(f"{who}: {result.outcome}: {result.fault.describe() if result.fault else ''}")
    return None


def _attempts(
    evaluator: Evaluator, programs: list[Program], task: Task, shuffles: int, tell: Tell
) -> Iterator[tuple[str, Result]]:
    try:
        check_expansion(task)
    except GenplanError as refusal:
        tell(str(refusal))
        programs = []
    for program in programs:
        for shuffle in range(shuffles):
            (result,) = evaluator.run(program, task, [shuffle])
            yield f"{program.filename}, shuffle {shuffle}", result
            if result.outcome in (Outcome.TIMEOUT, Outcome.MEMORY):
                break
    planner = planner_for(task)
    if planner.installed():
        yield planner.title, run_planner(planner(), task, evaluator.validator, evaluator.limits)
    else:
        extra = f"the `{planner.extra}` extra"
        tell(f"{planner.title}, which would be tried next, is not installed ({extra})")


def _misfit(path: Path, task: Task) -> str:
    with suppress(GenplanError):  # A damaged provenance is reported where programs are ranked.
        if made := read_provenance(path):
            return misfit(made.domain, made.debugging_digests, task.domain)
    return ""


def _promise(tell: Tell, path: Path) -> tuple[bool, float, int]:
    """Programs that synthesis tried on fresh tasks come first, by the share that they solved."""
    try:
        if (provenance := read_provenance(path)) is None:
            return False, 0.0, 0
    except GenplanError as damage:
        tell(f"{damage}; its program is tried last")
        return False, 0.0, 0
    seen = provenance.seen
    return seen.total > provenance.debugging.total, seen.solved / max(seen.total, 1), seen.total
