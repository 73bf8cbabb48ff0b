"""From a program's failure on a task to a small task on which it fails in the same way."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pytest_genplan.domains.folders import TaskSource
from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.evaluation.program import Program
from pytest_genplan.evaluation.result import Outcome, Result
from pytest_genplan.language.model import Step, Task
from pytest_genplan.progress import working
from pytest_genplan.search.effort import Spent
from pytest_genplan.search.family import Family
from pytest_genplan.search.pruning import prune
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
    examples: Sequence[Task] = (),
    tries: int = DEFAULT_TRIES,
    rename_seed: int | str | None = None,
    avoid: Callable[[Task], bool] = lambda task: False,
) -> Counterexample:
    """Shrink the sample on which the program gave `result`; at worst, return those two.

    Its generator goes first, if it has one. Then the task is pruned, within the family that it
    forms with the `examples`. No task to `avoid` is tried.

    If the program failed on `rename_objects(sample.load(), rename_seed)`, pass that seed: every
    candidate is then renamed too, and so is the task that comes back.
    """
    full = evaluator.limits.seconds
    needed = 0.0 if result.outcome is Outcome.TIMEOUT else 3 * result.seconds
    short = min(full, max(_SHORT_SECONDS, needed))
    failures: dict[str, Result] = {}
    limits_hit = used = 0

    def as_run(task: Task) -> Task:
        return task if rename_seed is None else rename_objects(task, rename_seed)

    def fails(task: Task) -> bool:
        nonlocal limits_hit, used
        used += 1
        work.detail = f"try {used} of at most {tries}"
        if avoid(task):
            return False
        shown = as_run(task)
        for shuffle in shuffles:
            if limits_hit >= _LIMITS_HIT:
                raise Spent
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
    task = sample.load()
    with working(f"shrinking {sample.name}") as work:
        small = shrink(sample, fails, tries - tries // 3)
        if used < tries and limits_hit < _LIMITS_HIT:
            family = Family.of([*examples, task, small])
            small = prune(small, family, fails, tries - used, _stored_plans(sample))
    if small.digest in failures:
        found = failures[small.digest]
        if found.outcome is Outcome.TIMEOUT and short < full:
            (found,) = evaluator.run(program, as_run(small), [found.shuffle])
        if found.cause == result.cause:
            return Counterexample(as_run(small), found)
    return Counterexample(as_run(task), result)


def _stored_plans(sample: TaskSource) -> list[list[Step]]:
    """A plan only saves a search, so one that cannot be read is no loss."""
    try:
        return [sample.plan() or []]
    except GenplanError:
        return []
