"""Runs a program on a task in the sandbox, and has the plans judged."""

import hashlib
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from threading import Lock
from typing import Self

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.faults import (
    BadOutput,
    Crashed,
    NoVerdict,
    OutOfMemory,
    Raised,
    TimedOut,
)
from pytest_genplan.evaluation.head_starts import SHARE_OF_LIMIT, HeadStarts
from pytest_genplan.evaluation.imports import packages_of
from pytest_genplan.evaluation.inputs import inputs_key, packed_inputs
from pytest_genplan.evaluation.program import Program
from pytest_genplan.evaluation.readout import Readout, read_arcs
from pytest_genplan.evaluation.result import Outcome, Result
from pytest_genplan.language.goals import check_expansion
from pytest_genplan.language.model import Task
from pytest_genplan.sandbox.capacity import cores, programs_at_once
from pytest_genplan.sandbox.client import Call, Exit, ServerError, ServerKind
from pytest_genplan.sandbox.pool import Pool
from pytest_genplan.settings import Settings
from pytest_genplan.validation.faults import Fault
from pytest_genplan.validation.validator import Validator

_OUTCOMES = {
    TimedOut: Outcome.TIMEOUT,
    OutOfMemory: Outcome.MEMORY,
    Raised: Outcome.EXCEPTION,
    Crashed: Outcome.CRASH,
    BadOutput: Outcome.BAD_OUTPUT,
}


@dataclass(frozen=True)
class Limits:
    seconds: float = 45
    memory_mib: int = 4096
    confined: bool = True
    skip_after_timeout: bool = True
    imports: tuple[str, ...] = ()


class Evaluator:
    """A context manager that any thread may use. Its servers start with the first case."""

    def __init__(
        self,
        validator: Validator,
        limits: Limits = Limits(),
        seed: int = 0,
    ) -> None:
        if not hasattr(os, "fork"):
            raise GenplanError(
                "programs can be run on Linux and macOS only, since each case is forked; "
                "on Windows, use WSL"
            )
        self.validator = validator
        self.limits = limits
        self.seed = seed
        # Unconfined programs get no head start: they could share a file, or repeat a side effect.
        self.has_idle_cores = limits.confined and cores() > 1
        self._pool = Pool(limits.confined, limits.memory_mib)
        self._early = HeadStarts(programs_at_once(limits.memory_mib))
        self._slow: set[str] = set()  # Programs that outlasted a head start on their latest task.

    @classmethod
    def of(cls, settings: Settings, seed: int) -> Self:
        confined, skip = not settings.unconfined, not settings.run_timeouts
        limits = Limits(settings.timeout, settings.memory, confined, skip, settings.imports)
        return cls(Validator(settings.validator, settings.val), limits, seed)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._pool.close()  # This ends the cases that head starts wait for.
        self._early.close()

    @property
    def confinement(self) -> str:
        from pytest_genplan.sandbox.confinement import describe  # Windows cannot import it

        allowed = ", ".join(self.limits.imports)
        return describe(self.limits.confined) + (f"; may import {allowed}" if allowed else "")

    def begin(self, program: Program, task: Task, shuffles: Sequence[int]) -> None:
        """Give a later `run` a head start on idle cores. This is for one thread only."""
        key = program.digest, task, *shuffles
        if self.has_idle_cores and program.digest not in self._slow and key not in self._early:
            seconds = SHARE_OF_LIMIT * self.limits.seconds
            launch = self._launcher(program, task, shuffles, seconds)
            self._early.begin(key, shuffles, launch, partial(self.judge, program, task, seconds))

    def run(
        self,
        program: Program,
        task: Task,
        shuffles: Sequence[int],
        *,
        seconds: float | None = None,
        validator: Validator | None = None,
    ) -> list[Result]:
        """One result for each of `shuffles`, in order. The keywords replace our own settings."""
        results = {}
        if seconds is None:
            seconds = self.limits.seconds
            results = self._early.take((program.digest, task, *shuffles))
        if late := [shuffle for shuffle in dict.fromkeys(shuffles) if shuffle not in results]:
            results |= self._run_alone(program, task, late, seconds, validator)
        if any(result.seconds > SHARE_OF_LIMIT * seconds for result in results.values()):
            self._slow.add(program.digest)
        else:
            self._slow.discard(program.digest)
        return [results[shuffle] for shuffle in shuffles]

    def _run_alone(
        self,
        program: Program,
        task: Task,
        shuffles: Sequence[int],
        seconds: float,
        validator: Validator | None,
    ) -> dict[int, Result]:
        self._early.wait()
        launch = self._launcher(program, task, shuffles, seconds)
        exits: dict[int, Exit] = {}
        results = {shuffle: Result(Outcome.SKIPPED, shuffle) for shuffle in shuffles}
        for shuffle in shuffles:
            try:
                exits[shuffle] = launch(shuffle)
            except ServerError as error:
                results[shuffle] = Result(Outcome.ERROR, shuffle, fault=NoVerdict(str(error)))
                continue
            if exits[shuffle].timed_out and self.limits.skip_after_timeout:
                break
        return results | self.judge(program, task, seconds, exits, validator)

    def judge(
        self,
        program: Program,
        task: Task,
        seconds: float,
        exits: Mapping[int, Exit],
        validator: Validator | None = None,
    ) -> dict[int, Result]:
        reader = Readout(program, task, seconds, self.limits.memory_mib, self.limits.imports)
        found = {shuffle: reader.read(exit) for shuffle, exit in exits.items()}
        plans = [each for each in found.values() if isinstance(each, tuple)]
        verdicts = iter((validator or self.validator).judge(task, plans) if plans else ())
        results = {}
        for shuffle, each in found.items():
            took, output = exits[shuffle].seconds, exits[shuffle].output
            if isinstance(each, tuple):
                results[shuffle] = Result.of_plan(each, next(verdicts), shuffle, took, output)
            else:
                outcome = _OUTCOMES[type(each)]
                results[shuffle] = Result(outcome, shuffle, took, fault=each, output=output)
        return results

    def strings(self, program: Program, task: Task, most_bytes: int) -> list[str] | Fault:
        """What a program returns, neither parsed nor judged."""
        limits = self.limits
        reader = Readout(program, task, limits.seconds, limits.memory_mib, limits.imports)
        return reader.strings(self._launcher(program, task, [0], limits.seconds)(0), most_bytes)

    def arcs(
        self, program: Program, task: Task, shuffle: int, *, seconds: float | None = None
    ) -> set[tuple[int, int]]:
        """Run the case again, traced. Returns its arcs for coverage.py, also if it fails."""
        seconds = self.limits.seconds if seconds is None else seconds
        self._early.wait()
        return read_arcs(self._launcher(program, task, [shuffle], seconds, traced=True)(shuffle))

    def _launcher(
        self,
        program: Program,
        task: Task,
        shuffles: Sequence[int],
        seconds: float,
        traced: bool = False,
    ) -> Callable[[int], Exit]:
        """A function that runs one of the shuffles, in any thread."""
        self._pool.warm(self._server_kind(program, shuffle) for shuffle in shuffles)
        source = program.code, {helper.filename: helper.code for helper in program.helpers}
        check_expansion(task)  # before a server is lent
        task_key, pack, lock = inputs_key(task), cache(partial(packed_inputs, task)), Lock()

        def inputs() -> bytes:
            with lock:  # or two threads would pack them
                return pack()

        def launch(shuffle: int) -> Exit:
            seed = input_seed(self.seed, task, shuffle)
            call = Call(program.digest, source, task_key, inputs, seed, seconds, traced)
            return self._pool.run(self._server_kind(program, shuffle), call)

        return launch

    def _server_kind(self, program: Program, shuffle: int) -> ServerKind:
        return ServerKind(hash_seed(self.seed, shuffle), packages_of(program, self.limits.imports))


def input_seed(seed: int, task: Task, shuffle: int) -> int:
    """It gives the order of a case's inputs, and seeds the program's `random`."""
    return _number(f"shuffle {seed} {task.digest} {shuffle}")


def hash_seed(seed: int, shuffle: int) -> int:
    return _number(f"hash seed {seed} {shuffle}") % 2**32


def _number(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8])
