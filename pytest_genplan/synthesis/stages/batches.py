"""The fresh tasks that guided synthesis tries a program on, and the small ones that break it."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from itertools import islice
from typing import NamedTuple

from pytest_genplan.domains.debugging import usable_spare
from pytest_genplan.domains.folders import TaskSource, format_standalone, parse_standalone, readable
from pytest_genplan.evaluation.program import Program
from pytest_genplan.evaluation.result import Outcome, Result
from pytest_genplan.language.fingerprint import fingerprint
from pytest_genplan.language.model import Task
from pytest_genplan.llm.protocol import key_of
from pytest_genplan.search.counterexamples import minimize
from pytest_genplan.search.derived import derive, read_examples
from pytest_genplan.search.fuzzing import fuzz_tasks
from pytest_genplan.search.renamed import rename_objects
from pytest_genplan.search.written import LARGEST
from pytest_genplan.store.codec import decode
from pytest_genplan.store.provenance import Score
from pytest_genplan.synthesis.judge import SHUFFLES, cost_of
from pytest_genplan.synthesis.run import Run
from pytest_genplan.synthesis.stages.generator import generator_for_rounds

# An endless loop would cost the whole time limit on each of hundreds of tasks.
FULL_TIMEOUTS = 2
SHORT_SECONDS = 1.0
_COUNTEREXAMPLES = 3
_SAMPLES_PER_TASK = 3

Failures = Sequence[tuple[int, str]]  # Position and cause.


class _Probe(NamedTuple):
    source: TaskSource
    rename_seed: str | None
    shuffle: int

    def as_run(self, task: Task) -> Task:
        return task if self.rename_seed is None else rename_objects(task, self.rename_seed)


@dataclass(frozen=True)
class BatchResult:
    """How a program did on a batch."""

    solved: int
    failures: tuple[tuple[int, str], ...]  # Position and cause, smallest task first.
    left_out: int = 0  # The tasks of a model's generator that failed their checks.
    cost: float = 0  # Of all valid plans.
    steps: int = 0  # The first release recorded these in place of the cost.

    @property
    def score(self) -> Score:
        return Score(self.solved, self.solved + len(self.failures))


class Batches:
    """Numbered batches. What they show is recorded, so that replay generates and runs nothing."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._folder = run.folder
        self._written = generator_for_rounds(run)
        self.opened = 0  # The number of batches that a program has run on.
        self._left_out: dict[int, int] = {}  # By batch.
        self._probes: Callable[[int], list[_Probe]] = cache(self._make_probes)
        self._load: Callable[[TaskSource], Task] = cache(lambda source: source.load())
        self._fresh: Callable[[int], dict[int, int]] = cache(self._find_fresh)
        self._held_out_of: Callable[[int], set[int]] = cache(self._find_held_out)

    @cached_property
    def spare(self) -> dict[str, TaskSource]:
        """The training tasks beyond the debugging ones that the batches hold, by digest."""
        if self._folder.generator:
            return {}
        return usable_spare(self._folder, self._run.configuration.guided_tasks // 2)

    def survey(self, program: Program, batch: int) -> BatchResult:
        self.opened = max(self.opened, batch)
        return self._run.judge.observe(
            "survey",
            self._key(program, batch),
            partial(self._survey, program, batch),
            partial(decode, BatchResult),
        )

    def lost(self, program: Program, rival: Program, batch: int) -> Failures:
        """Some of the tasks that only the rival solves, if there are any."""
        failures = self.survey(program, batch).failures
        shared = dict(self.survey(rival, batch).failures) if failures else {}
        if not (own := [failure for failure in failures if failure[0] not in shared]):
            return ()
        return self._run.judge.observe(
            "lost",
            [*self._key(program, batch), rival.digest],
            lambda: list(islice(self._confirmed(program, batch, own), _COUNTEREXAMPLES)),
            lambda found: decode(tuple[tuple[int, str], ...], found),
        )

    def counterexamples(
        self, program: Program, batch: int, known: Sequence[Task], among: Failures = ()
    ) -> list[Task]:
        """A few of the tasks that the program fails, shrunk. None is a `known` one renamed."""
        return self._run.judge.observe(
            "counterexamples",
            [*self._key(program, batch), *(position for position, _ in among)],
            partial(self._counterexamples, program, batch, known, among),
            lambda texts: [
                parse_standalone(text, self._folder) for text in decode(tuple[str, ...], texts)
            ],
        )

    def generated(self, batch: int) -> list[TaskSource]:
        """The batch's tasks without the folder's own, smallest first."""
        sources = (self._probes(batch)[position].source for position in self._fresh(batch).values())
        return [source for source in sources if source not in self.spare.values()]

    @property
    def largest_size(self) -> int:
        """The generator's largest usual size; 0 if there is no generator."""
        if generator := self._folder.generator:
            return generator.largest
        return LARGEST if self._written else 0

    def generate(self, size: int, rng: random.Random) -> Task:
        generator = self._folder.generator or self._written
        assert generator
        return generator.generate(size, rng, "generated")

    def identity(self, batch: int) -> list[object]:
        size = self._run.configuration.guided_tasks
        return [self._run.seed(f"batch {batch}"), size, self._origin]

    def _key(self, program: Program, batch: int) -> list[object]:
        return [program.digest, *self.identity(batch)]

    @cached_property
    def _origin(self) -> str:
        """A hash of whatever the tasks are made from."""
        if generator := self._folder.generator:
            return key_of(generator.lines)
        maker = self._written.code.digest if self._written else "derived"
        return key_of([maker, *(task.digest for task in self._run.tasks), *self.spare])

    @cached_property
    def _examples(self) -> list[Task]:
        return read_examples((*self._folder.debugging, *self.spare.values()))

    def _make_probes(self, batch: int) -> list[_Probe]:
        """Every second task is renamed, to catch a program that leans on names."""
        seed, size = self._run.seed(f"batch {batch}"), self._run.configuration.guided_tasks
        sources: list[TaskSource]
        if self._folder.generator:
            # The samples after the first `size` stand in for those that turn out to be repeats.
            samples = fuzz_tasks(self._folder, _SAMPLES_PER_TASK * size, seed)
            sources = [*sorted(samples[:size], key=lambda sample: sample.size), *samples[size:]]
        elif self._written:
            good = self._written.good_tasks(size, seed)
            sources, self._left_out[batch] = [*self.spare.values(), *good], size - len(good)
        else:
            derived = islice(derive(self._examples, seed), size)
            sources = [*self.spare.values(), *(each.source() for each in derived)]
        return [
            _Probe(source, seed if position % 2 else None, position // 2 % len(SHUFFLES))
            for position, source in enumerate(sources)
        ]

    def _find_fresh(self, batch: int) -> dict[int, int]:
        """By fingerprint, the position of each task that repeats no other, smallest first."""
        seen = {fingerprint(task) for task in self._run.tasks}
        seen.update(*map(self._fresh, range(1, batch)))
        found = []
        tick = self._run.ticker(f"making batch {batch}", self._run.configuration.guided_tasks)
        for position, probe in enumerate(self._probes(batch)):
            task = self._load(probe.source)
            if (mark := fingerprint(task)) not in seen and not self.is_held_out(task):
                tick()
                seen.add(mark)
                found.append((task.size, position, mark))
            if len(found) == self._run.configuration.guided_tasks:
                break
        return {mark: position for _, position, mark in sorted(found)}

    def _survey(self, program: Program, batch: int) -> BatchResult:
        short = min(SHORT_SECONDS, self._run.judge.evaluator.limits.seconds)
        costs, failures, timeouts = [], [], 0
        positions = self._fresh(batch).values()
        tick = self._run.ticker(f"running batch {batch}", len(positions))
        for position in positions:
            tick()
            probe = self._probes(batch)[position]
            seconds = short if timeouts >= FULL_TIMEOUTS else None
            result = self._result(program, probe, seconds)
            timeouts += result.outcome is Outcome.TIMEOUT
            if result.solved:
                costs.append(cost_of(result))
            else:
                failures.append((position, result.cause))
        return BatchResult(len(costs), tuple(failures), self._left_out.get(batch, 0), sum(costs))

    def _confirmed(
        self, program: Program, batch: int, failures: Failures
    ) -> Iterator[tuple[int, str]]:
        """A timeout may have been at the shortened limit, so it is tried again at the full one."""
        for position, cause in failures:
            if cause != Outcome.TIMEOUT:
                yield position, cause
            elif not self._result(program, self._probes(batch)[position]).solved:
                yield position, cause
                return

    def _result(self, program: Program, probe: _Probe, seconds: float | None = None) -> Result:
        task = probe.as_run(self._load(probe.source))
        return self._run.judge.results(program, task, [probe.shuffle], seconds)[0]

    def _counterexamples(
        self, program: Program, batch: int, known: Sequence[Task], among: Failures
    ) -> list[str]:
        self._run.say(f"shrinking the failures of batch {batch}")
        shown = {fingerprint(task) for task in known}
        found: dict[int, Task] = {}
        for position in _worth_showing(among or self.survey(program, batch).failures):
            task = self._shrunk(program, self._probes(batch)[position], shown)
            if task and (mark := fingerprint(task)) not in shown:
                found.setdefault(mark, replace(task, name="counterexample"))
        return list(map(format_standalone, found.values()))

    def _shrunk(self, program: Program, probe: _Probe, shown: set[int]) -> Task | None:
        result = self._result(program, probe)
        if result.solved:  # It failed only the shortened time limit.
            return None
        return minimize(
            self._run.judge.evaluator,
            program,
            probe.source,
            result,
            shuffles=[probe.shuffle],
            examples=self._examples,
            rename_seed=probe.rename_seed,
            avoid=lambda task: fingerprint(task) in shown or self.is_held_out(task),
        ).task

    def is_held_out(self, task: Task) -> bool:
        """A task that we make can be an evaluation task by chance, above all a tiny one."""
        return task.digest not in self.spare and fingerprint(task) in self._held_out_of(task.size)

    def _find_held_out(self, size: int) -> set[int]:
        return {fingerprint(s.load()) for s, other in self._evaluation_sizes if other == size}

    @cached_property
    def _evaluation_sizes(self) -> list[tuple[TaskSource, int]]:
        return [(source, task.size) for task, source in readable(self._folder.evaluation)]


def _worth_showing(failures: Failures) -> list[int]:
    """The smallest failure of each cause, and then larger ones, which may have other causes."""
    smallest: dict[str, int] = {}
    for position, cause in failures:
        smallest.setdefault(cause, position)
    quick = [position for position, cause in failures if cause != Outcome.TIMEOUT]
    larger = [quick[len(quick) // 2], quick[len(quick) * 3 // 4]] if quick else []
    return list(dict.fromkeys([*smallest.values(), *larger]))[:_COUNTEREXAMPLES]
