"""Tasks from a generator that a model wrote. Neither its code nor its tasks are trusted."""

import random
import weakref
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import islice
from typing import Literal, NamedTuple

from pytest_genplan.domains.folders import TaskSource, readable
from pytest_genplan.errors import GenplanError, LeftOut
from pytest_genplan.evaluation.evaluator import Evaluator, Limits
from pytest_genplan.evaluation.faults import Crashed, OutOfMemory, Raised, TimedOut
from pytest_genplan.evaluation.program import Program
from pytest_genplan.language.formulas import And
from pytest_genplan.language.goals import check_expansion
from pytest_genplan.language.model import Domain, Plan, Task
from pytest_genplan.language.plans import parse_plan
from pytest_genplan.language.reader import parse_task
from pytest_genplan.search.family import Family
from pytest_genplan.search.fuzzing import size_range
from pytest_genplan.search.proofs import NoProof, prove
from pytest_genplan.validation.faults import Fault
from pytest_genplan.validation.simulator import simulate
from pytest_genplan.validation.validator import Validator
from pytest_genplan.wording import one_line, shortened

LARGEST = 30  # As in a hand-written generator: fuzzing goes up to twice this size.
MOST_BYTES = 2_000_000

_MOST_SECONDS = 10
_MOST_TIMEOUTS = 2
_MOST_RULES = 3
_FIRST_TASKS = 10
_LONGEST_DETAIL = 2000

# With this at its end, a generator is a program like any other to the sandbox.
_CALL = """

def generate_solution(objects, init, goal):
    import random
    random.seed({seed})
    match generate({size}, random.Random({seed})):
        case str(task), list() | None as plan:
            return [task, "\\n".join(plan or ())]
    raise TypeError("generate must return a task's text and a list of actions")
"""


class Proven(NamedTuple):
    task: Task
    plan: Plan


class Rejected(NamedTuple):
    kind: Literal["failed", "malformed", "alien", "unproven"]
    detail: str
    task: Task | None = None


_REASONS = {
    "failed": "the generator gave no task",
    "malformed": "the generated task is not well formed",
    "alien": "the generated task is not of the domain's family",
    "unproven": "the generated task is not shown to be solvable",
}


class WrittenGenerator:
    """A model's generator. It is always confined, and the evaluator's seed does not affect it."""

    def __init__(
        self, code: Program, domain: Domain, examples: Callable[[], Sequence[Task]], limits: Limits
    ) -> None:
        self.code = code
        self._domain = domain
        self._examples = examples  # Read only when the first task is checked.
        confined = Limits(min(limits.seconds, _MOST_SECONDS), limits.memory_mib)
        self._evaluator = Evaluator(Validator("builtin"), confined)
        self._too_slow: list[int] = []  # The sizes at which it has timed out.
        self._latest = lru_cache(maxsize=1)(self.attempt)
        weakref.finalize(self, self._evaluator.close)

    @cached_property
    def _family(self) -> Family:
        return Family.of(self._examples(), lenient=True)

    def fuzz_tasks(self, count: int, seed: int | str) -> list[TaskSource]:
        """Loading one raises `LeftOut`, unless it is of the family and has a proof."""
        rng = random.Random(f"fuzz {seed}")
        return [
            self._sample(rng.randint(*size_range(n, LARGEST)), rng.getrandbits(32), f"fuzz-{n}")
            for n in range(1, count + 1)
        ]

    def good_tasks(self, count: int, seed: int | str) -> list[TaskSource]:
        """Those of `fuzz_tasks` that pass. They are kept, since a second call might not pass."""
        good = readable(self.fuzz_tasks(count, seed))
        return [replace(source, load=partial(replace, task)) for task, source in good]

    def uselessness(self, seed: int | str) -> str:
        """Why none of its first tasks passes; empty if one does."""
        reasons = []
        for sample in self.fuzz_tasks(_FIRST_TASKS, seed):
            try:
                sample.load()
            except LeftOut as reason:
                reasons.append(one_line(str(reason)))
            else:
                return ""
        return f"none of its first {_FIRST_TASKS} tasks passed; fuzz-1: {reasons[0]}"

    def generate(self, size: int, rng: random.Random, name: str) -> Task:
        return self._sample(size, rng.getrandbits(32), name).load()

    def _sample(self, size: int, seed: int, name: str) -> TaskSource:
        def proven() -> Proven:
            if isinstance(found := self._latest(size, seed), Rejected):
                raise LeftOut(f"{_REASONS[found.kind]}: {found.detail}")
            return found

        return TaskSource(
            name=name,
            path=None,
            load=lambda: replace(proven().task, name=name),
            plan=lambda: list(proven().plan),
        )

    def attempt(self, size: int, seed: int) -> Proven | Rejected:
        texts = self._call(size, seed)
        if isinstance(texts, str):
            return Rejected("failed", shortened(texts, _LONGEST_DETAIL))
        try:
            task = parse_task(texts[0], self._domain, "task")
            check_expansion(task)
            witness = parse_plan(texts[1], "plan", task)
        except GenplanError as error:
            return Rejected("malformed", str(error))
        if broken := [text for text, _ in islice(self._family.breaches(task), _MOST_RULES)]:
            return Rejected("alien", ". Also, ".join(dict.fromkeys(broken)), task)
        if not (fault := simulate(task, witness).fault):
            return Proven(task, tuple(witness))
        if isinstance(proof := prove(task, [witness]), NoProof):
            detail = f"{proof.value}, and the generator's plan is invalid: {fault.describe()}"
            return Rejected("unproven", shortened(detail, _LONGEST_DETAIL), task)
        return Proven(task, proof)

    def _call(self, size: int, seed: int) -> list[str] | str:
        """The texts of a task and its plan, or why there are none."""
        if sum(slow <= size for slow in self._too_slow) >= _MOST_TIMEOUTS:
            return "it was not called, as it keeps reaching the time limit"
        program = Program(self.code.code + _CALL.format(size=size, seed=seed))
        no_inputs = Task("none", self._domain, {}, frozenset(), And(()))
        found = self._evaluator.strings(program, no_inputs, MOST_BYTES)
        if isinstance(found, TimedOut):
            self._too_slow.append(size)
        if isinstance(found, Fault):
            return _without_our_call(found).describe()
        return found if len(found) == 2 else "its result was tampered with"


def _without_our_call(fault: Fault) -> Fault:
    if isinstance(fault, Raised):
        fault = replace(fault, advice="")  # No option lets a generator import more.
    if isinstance(fault, Raised | TimedOut | OutOfMemory | Crashed):
        own = tuple(frame for frame in fault.frames if frame.function != "generate_solution")
        return replace(fault, frames=own)
    return fault
