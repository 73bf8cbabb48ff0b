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
from pytest_genplan.language.formulas import conjuncts
from pytest_genplan.language.model import Task
from pytest_genplan.search.counterexamples import minimize
from pytest_genplan.search.derived import examples_of
from pytest_genplan.settings import Settings
from pytest_genplan.testing.slots import Slot
from pytest_genplan.wording import counted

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
            examples=examples_of(slot.folder, settings.tasks),
            tries=settings.shrink,
            rename_seed=slot.rename_seed,
        )
    except GenplanError as error:
        return "", f"could not be shrunk: {error}"
    task, pddl = slot.load(), format_standalone(replace(small, name="counterexample"))
    if small.size < task.size:
        heading = f"shrunk from {_extent(task)} to {_extent(small)}, it fails in the same way"
        text = f"{heading}:\n{pddl}\n{explain(found, 'counterexample', program, small)}"
    elif slot.kind.is_of_folder:
        return "", ""  # It is in a file already.
    else:
        text = spelt_out(replace(small, name="counterexample"))
    if settings.save_counterexamples:
        return pddl, text
    hint = "to test this task from now on, add --genplan-save-counterexamples"
    return pddl if len(pddl) <= _LONGEST_KEPT else "", f"{text}\n\n{hint}"


def spelt_out(task: Task) -> str:
    return f"the task:\n{format_standalone(task).rstrip()}"


def _extent(task: Task) -> str:
    goals = len(conjuncts(task.goal))
    return f"{counted(len(task.objects), 'object')} and {counted(goals, 'goal')}"


def saved_tasks(folder: DomainFolder, project: Path) -> tuple[TaskSource, ...]:
    place = project / _FOLDER / folder.name
    return folder.tasks_at(task_files(place)) if place.is_dir() else ()


def saved_path(pddl: str, domain: str, project: Path) -> Path:
    """Named by its content, so that finding the same task again adds nothing."""
    name = f"counterexample-{hashlib.sha256(pddl.encode()).hexdigest()[:8]}.pddl"
    return project / _FOLDER / domain / name
