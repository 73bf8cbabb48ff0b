"""From a program's failure on a task to a small task on which it fails in the same way.

The generator gets up to two thirds of the tries, and pruning the rest. The budget counts tries and
not seconds, so the result is the same on every machine, unless a try times out. The result runs
once more, with VAL and the full time limit; if it then fails in another way, the original stays.
"""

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
from pytest_genplan.validation.validator import Validator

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
    forms with the `examples`. No task to `avoid` is tried. The first of `shuffles` gave `result`.

    If the program failed on `rename_objects(sample.load(), rename_seed)`, pass that seed: every
    candidate is then renamed too, and so is the task that comes back.
    """
    if result.outcome in _AT_A_LIMIT:
        tries = min(tries, _TRIES_AFTER_A_LIMIT)
    trial, task, used = _Trial(evaluator, program, result, shuffles), sample.load(), 0
    failing: dict[str, int] = {}  # A shuffle in which each task fails, by its digest.

    def as_run(task: Task) -> Task:
        return task if rename_seed is None else rename_objects(task, rename_seed)

    def fails(task: Task) -> bool:
        nonlocal used
        used += 1
        work.detail = f"try {used} of at most {tries}"
        if not avoid(task) and (shuffle := trial.failing_shuffle(as_run(task))) is not None:
            failing[task.digest] = shuffle
        return task.digest in failing

    with working(f"shrinking {sample.name}") as work:
        if tries:
            trial.compare_shuffles(as_run(task))
        small = shrink(sample, fails, tries - tries // 3)
        if used < tries and trial.limits_hit < _LIMITS_HIT:
            family = Family.of([*examples, task, small])
            small = prune(small, family, fails, tries - used, _stored_plans(sample))
        if small.digest in failing:
            work.detail = "confirming the result"
            (found,) = evaluator.run(program, as_run(small), [failing[small.digest]])
            if found.cause == result.cause:
                return Counterexample(as_run(small), found)
    return Counterexample(as_run(task), result)


class _Trial:
    """A quick test for one failure: without VAL, and in one shuffle until the order matters."""

    def __init__(
        self, evaluator: Evaluator, program: Program, result: Result, shuffles: Sequence[int]
    ) -> None:
        self.limits_hit = 0
        self._evaluator = evaluator
        self._program = program
        self._cause = result.cause
        # To compare the shuffles would use up the few tries that may hit a limit.
        first = len(shuffles) if result.outcome in _AT_A_LIMIT else 1
        self._shuffles, self._others = shuffles[:first], shuffles[first:]
        needed = 0.0 if result.outcome is Outcome.TIMEOUT else 3 * result.seconds
        self._seconds = min(evaluator.limits.seconds, max(_SHORT_SECONDS, needed))

    def failing_shuffle(self, task: Task) -> int | None:
        for shuffle in self._shuffles:
            if self.limits_hit >= _LIMITS_HIT:
                raise Spent
            if (tried := self._run(task, shuffle)).cause == self._cause:
                self.compare_shuffles(task)
                return shuffle
            if tried.outcome in _AT_A_LIMIT:
                break
        return None

    def compare_shuffles(self, task: Task) -> None:
        """Run a failing task in the other shuffles. If one differs, use them all from here on."""
        if any(self._run(task, shuffle).cause != self._cause for shuffle in self._others):
            self._shuffles, self._others = [*self._shuffles, *self._others], []

    def _run(self, task: Task, shuffle: int) -> Result:
        (tried,) = self._evaluator.run(
            self._program, task, [shuffle], seconds=self._seconds, validator=Validator("builtin")
        )
        self.limits_hit += tried.outcome in _AT_A_LIMIT
        return tried


def _stored_plans(sample: TaskSource) -> list[list[Step]]:
    """A plan only saves a search, so one that cannot be read is no loss."""
    try:
        return [sample.plan() or []]
    except GenplanError:
        return []
