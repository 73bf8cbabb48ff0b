"""Counterexamples: shrunk from a failure, saved in `counterexamples/`, and tested from then on."""

from dataclasses import replace

from pytest_genplan.domains.folders import format_standalone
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
from pytest_genplan.store.saved import FOLDER, made_from, with_parents
from pytest_genplan.testing.slots import Slot
from pytest_genplan.wording import counted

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
        return with_parents(pddl, _parents(slot, settings)), text
    hint = "to test this task from now on, add --genplan-save-counterexamples"
    return pddl if len(pddl) <= _LONGEST_KEPT else "", f"{text}\n\n{hint}"


def spelt_out(task: Task) -> str:
    return f"the task:\n{format_standalone(task).rstrip()}"


def _extent(task: Task) -> str:
    goals = len(conjuncts(task.goal))
    return f"{counted(len(task.objects), 'object')} and {counted(goals, 'goal')}"


def _parents(slot: Slot, settings: Settings) -> dict[str, str] | None:
    """The folder's tasks that it stems from. A program repaired with it is not scored on those."""
    if slot.source.file is None:
        examples = examples_of(slot.folder, settings.tasks) if slot.story else []
        return {t.digest: t.name for t in examples if f"derived from {t.name} by " in slot.story}
    if settings.project / FOLDER in slot.source.file.parents:
        return made_from(slot.source.file)
    return {slot.original().digest: slot.source.name}
