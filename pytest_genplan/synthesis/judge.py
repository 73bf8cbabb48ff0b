"""Running programs for synthesis. What they did is recorded, since machines differ in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.evaluation.faults import Raised
from pytest_genplan.evaluation.imports import with_helpers
from pytest_genplan.evaluation.program import Program
from pytest_genplan.evaluation.result import Result
from pytest_genplan.language.model import Plan, Task
from pytest_genplan.language.writer import format_domain
from pytest_genplan.llm.recording import Recording
from pytest_genplan.store.codec import decode
from pytest_genplan.store.observations import decode_result, encode_result
from pytest_genplan.store.provenance import Score
from pytest_genplan.synthesis.spec import RunSpec

SHUFFLES = range(4)

T = TypeVar("T")


@dataclass(frozen=True)
class Trial:
    """How a program did on one debugging task: its first failure, or else its first plan."""

    number: int  # The task's, from 1.
    task: Task
    result: Result
    order_dependent: bool = False
    cost: float = 0  # Of its worst shuffle, if all are solved.


@dataclass(frozen=True)
class Version:
    program: Program
    strategy: str
    trials: tuple[Trial, ...]

    @property
    def failures(self) -> list[Trial]:
        return [trial for trial in self.trials if not trial.result.solved]

    @property
    def successes(self) -> list[Trial]:
        return [trial for trial in self.trials if trial.result.solved]

    @property
    def score(self) -> Score:
        return Score(len(self.successes), len(self.trials))

    @property
    def cost(self) -> float:
        return sum(trial.cost for trial in self.successes)


@dataclass(frozen=True)
class _Observed:
    result: Any
    order_dependent: bool
    cost: float | None = None  # The first release did not record it.


def cost_of(result: Result) -> float:
    """The cost of a valid plan: the value of the task's metric, or else the number of steps."""
    return len(result.plan or ()) if result.cost is None else result.cost


def for_model(result: Result) -> Result:
    """The result without time and output, which vary, and without advice meant for the user."""
    fault = replace(result.fault, advice="") if isinstance(result.fault, Raised) else result.fault
    return replace(result, fault=fault, seconds=0.0, output="")


class Judge:
    def __init__(self, spec: RunSpec, evaluator: Evaluator, recording: Recording) -> None:
        self.evaluator = evaluator
        self._recording = recording
        self._domain = spec.folder.domain
        self._imports = spec.imports
        self._conditions = [format_domain(self._domain), spec.number, spec.timeout, spec.memory]
        if spec.unconfined:  # Only then, so that the keys of confined runs stay as they were.
            self._conditions.append("unconfined")
        if spec.imports:
            self._conditions.append(list(spec.imports))

    def observe(
        self, kind: str, key: object, compute: Callable[[], Any], read: Callable[[Any], T]
    ) -> T:
        """As `Recording.observe`, with the domain, seed, limits and allowed imports in the key."""
        return self._recording.observe(kind, [key, self._conditions], compute, read)

    def version(self, program: Program, strategy: str, tasks: Sequence[Task]) -> Version:
        program = with_helpers(program, self._recording.folder.parent, self._imports)

        def read(content: object) -> Version:
            trials: list[Trial] = []
            for task, seen in zip(tasks, decode(list[_Observed], content), strict=True):
                result = decode_result(seen.result, self._domain)
                cost = cost_of(result) if seen.cost is None else seen.cost
                trials.append(Trial(len(trials) + 1, task, result, seen.order_dependent, cost))
            return Version(program, strategy, tuple(trials))

        key = [program.digest, [task.digest for task in tasks]]
        return self.observe("trials", key, lambda: [self._try(program, t) for t in tasks], read)

    def plan(self, program: Program, task: Task, shuffle: int) -> Plan | None:
        def run() -> object:
            return encode_result(for_model(self.results(program, task, [shuffle])[0]))

        read = partial(decode_result, domain=self._domain)
        return self.observe("result", [program.digest, task.digest, shuffle], run, read).plan

    def results(
        self, program: Program, task: Task, shuffles: Sequence[int], seconds: float | None = None
    ) -> list[Result]:
        """Run without recording. An error of ours raises, so the model is never blamed for it."""
        results = self.evaluator.run(program, task, shuffles, seconds=seconds)
        for result in results:
            result.require_verdict(task.name)
        return results

    def _try(self, program: Program, task: Task) -> _Observed:
        results = self.results(program, task, SHUFFLES)
        shown = next((result for result in results if not result.solved), results[0])
        order_dependent = not shown.solved and any(result.solved for result in results)
        cost = max(map(cost_of, results)) if shown.solved else None
        return _Observed(encode_result(for_model(shown)), order_dependent, cost)
