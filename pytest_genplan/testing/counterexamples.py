"""Counterexamples: shrunk from a failure, saved in `counterexamples/`, and tested from then on."""

import hashlib
from dataclasses import replace
from pathlib import Path

from pytest_genplan.domains.folders import DomainFolder, TaskSource, format_standalone, task_files
from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.evaluation.explanation import explain
from pytest_genplan.evaluation.program import Program
from pytest_genplan.evaluation.result import Result
from pytest_genplan.search.counterexamples import minimize
from pytest_genplan.settings import Settings
from pytest_genplan.testing.slots import Slot

_FOLDER = "counterexamples"
_LONGEST_KEPT = 100_000  # Characters of PDDL, unless the task is to be saved.


def shrink_failure(
    evaluator: Evaluator, program: Program, slot: Slot, result: Result, settings: Settings
) -> tuple[str, str]:
    """The counterexample as PDDL, and what the failure says of it."""
    try:
        small, found = minimize(
            evaluator,
            program,
            slot.source,
            result,
            shuffles=sorted(range(settings.shuffles), key=lambda n: n != result.shuffle),
            tries=settings.shrink,
            rename_seed=slot.rename_seed,
        )
    except GenplanError as error:
        return "", f"could not be shrunk: {error}"
    size, pddl = slot.load().size, format_standalone(replace(small, name="counterexample"))
    if small.size < size:
        heading = f"shrunk from size {size} to {small.size}, it fails in the same way"
        text = f"{heading}:\n{pddl}\n{explain(found, 'counterexample', program)}"
    elif slot.kind.is_of_folder:
        return "", ""  # It is in a file already.
    else:
        text = f"the task:\n{pddl.rstrip()}"
    if settings.save_counterexamples:
        return pddl, text
    hint = "to test this task from now on, add --genplan-save-counterexamples"
    return pddl if len(pddl) <= _LONGEST_KEPT else "", f"{text}\n\n{hint}"


def saved_tasks(folder: DomainFolder, project: Path) -> tuple[TaskSource, ...]:
    place = project / _FOLDER / folder.name
    return folder.tasks_at(task_files(place)) if place.is_dir() else ()


def saved_path(pddl: str, domain: str, project: Path) -> Path:
    """Named by its content, so that finding the same task again adds nothing."""
    name = f"counterexample-{hashlib.sha256(pddl.encode()).hexdigest()[:8]}.pddl"
    return project / _FOLDER / domain / name
