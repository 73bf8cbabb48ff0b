"""From a program's failure on a task to a small task on which it fails in the same way."""

from collections.abc import Sequence
from typing import NamedTuple

from pytest_genplan.domains.folders import TaskSource
from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.evaluation.program import Program
from pytest_genplan.evaluation.result import Outcome, Result
from pytest_genplan.language.model import Task
from pytest_genplan.search.renamed import rename_objects
from pytest_genplan.search.shrinking import shrink

DEFAULT_TRIES = 200

# A try that hits a limit is slow, so tries get a short time limit, and only a few may hit one.
_SHORT_SECONDS = 1.0
_LIMITS_HIT = 5
_TRIES_AFTER_A_LIMIT = 40
_AT_A_LIMIT = (Outcome.TIMEOUT, Outcome.MEMORY)


class Counterexample(NamedTuple):
    task: Task
    result: Result


def minimize(
    evaluator: Evaluator,
    program: Program,
    sample: TaskSource,
    result: Result,
    *,
    shuffles: Sequence[int],
    tries: int = DEFAULT_TRIES,
    rename_seed: int | str | None = None,
) -> Counterexample:
    """Shrink the sample on which the program gave `result`; at worst, return those two.

    If the program failed on `rename_objects(sample.load(), rename_seed)`, pass that seed: every
    candidate is then renamed too, and so is the task that comes back.
    """
    full = evaluator.limits.seconds
    needed = 0.0 if result.outcome is Outcome.TIMEOUT else 3 * result.seconds
    short = min(full, max(_SHORT_SECONDS, needed))
    failures: dict[str, Result] = {}
    limits_hit = 0

    def as_run(task: Task) -> Task:
        return task if rename_seed is None else rename_objects(task, rename_seed)

    def fails(task: Task) -> bool:
        nonlocal limits_hit
        shown = as_run(task)
        for shuffle in shuffles:
            if limits_hit >= _LIMITS_HIT:
                break
            (tried,) = evaluator.run(program, shown, [shuffle], seconds=short)
            limits_hit += tried.outcome in _AT_A_LIMIT
            if tried.cause == result.cause:
                failures[task.digest] = tried
                return True
            if tried.outcome in _AT_A_LIMIT:
                break
        return False

    if result.outcome in _AT_A_LIMIT:
        tries = min(tries, _TRIES_AFTER_A_LIMIT)
    small = shrink(sample, fails, tries)
    if small.digest in failures:
        found = failures[small.digest]
        if found.outcome is Outcome.TIMEOUT and short < full:
            (found,) = evaluator.run(program, as_run(small), [found.shuffle])
        if found.cause == result.cause:
            return Counterexample(as_run(small), found)
    return Counterexample(as_run(sample.load()), result)
