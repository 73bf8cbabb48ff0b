"""Runs a program on a task in the sandbox, and has the plans judged."""

import hashlib
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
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
from pytest_genplan.evaluation.imports import packages_of
from pytest_genplan.evaluation.inputs import inputs_key, packed_inputs
from pytest_genplan.evaluation.program import Program
from pytest_genplan.evaluation.readout import Readout, read_arcs
from pytest_genplan.evaluation.result import Outcome, Result
from pytest_genplan.language.goals import check_expansion
from pytest_genplan.language.model import Plan, Task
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
        self._pool = Pool(limits.confined, limits.memory_mib)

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
        self._pool.close()

    @property
    def confinement(self) -> str:
        from pytest_genplan.sandbox.confinement import describe  # Windows cannot import it

        allowed = ", ".join(self.limits.imports)
        return describe(self.limits.confined) + (f"; may import {allowed}" if allowed else "")

    def run(
        self, program: Program, task: Task, shuffles: Sequence[int], *, seconds: float | None = None
    ) -> list[Result]:
        """One result for each of `shuffles`, in order. `seconds` replaces the time limit."""
        seconds = self.limits.seconds if seconds is None else seconds
        self._pool.warm(self._server_kind(program, shuffle) for shuffle in shuffles)
        launch = self._launcher(program, task, seconds)
        reader = Readout(program, task, seconds, self.limits.memory_mib, self.limits.imports)
        results: dict[int, Result] = {}
        planned: dict[int, tuple[Plan, float, str]] = {}
        skipping = False
        for shuffle in dict.fromkeys(shuffles):
            if skipping:
                results[shuffle] = Result(Outcome.SKIPPED, shuffle)
                continue
            try:
                run = launch(shuffle)
            except ServerError as error:
                results[shuffle] = Result(Outcome.ERROR, shuffle, fault=NoVerdict(str(error)))
                continue
            found = reader.read(run)
            if isinstance(found, tuple):
                planned[shuffle] = (found, run.seconds, run.output)
            else:
                outcome = _OUTCOMES[type(found)]
                results[shuffle] = Result(
                    outcome, shuffle, run.seconds, fault=found, output=run.output
                )
                skipping = run.timed_out and self.limits.skip_after_timeout
        if planned:
            verdicts = self.validator.judge(task, [plan for plan, _, _ in planned.values()])
            for (shuffle, (plan, took, output)), verdict in zip(
                planned.items(), verdicts, strict=True
            ):
                results[shuffle] = Result.of_plan(plan, verdict, shuffle, took, output)
        return [results[shuffle] for shuffle in shuffles]

    def strings(self, program: Program, task: Task, most_bytes: int) -> list[str] | Fault:
        """What a program returns, neither parsed nor judged."""
        limits = self.limits
        reader = Readout(program, task, limits.seconds, limits.memory_mib, limits.imports)
        return reader.strings(self._launcher(program, task, limits.seconds)(0), most_bytes)

    def arcs(
        self, program: Program, task: Task, shuffle: int, *, seconds: float | None = None
    ) -> set[tuple[int, int]]:
        """Run the case again, traced, for coverage.py's `add_arcs`: all up to where it ended."""
        seconds = self.limits.seconds if seconds is None else seconds
        return read_arcs(self._launcher(program, task, seconds, traced=True)(shuffle))

    def _launcher(
        self, program: Program, task: Task, seconds: float, traced: bool = False
    ) -> Callable[[int], Exit]:
        source = program.code, {helper.filename: helper.code for helper in program.helpers}
        check_expansion(task)  # before a server is lent
        task_key, inputs = inputs_key(task), cache(partial(packed_inputs, task))

        def launch(shuffle: int) -> Exit:
            seed = _number(f"shuffle {self.seed} {task.digest} {shuffle}")
            call = Call(program.digest, source, task_key, inputs, seed, seconds, traced)
            return self._pool.run(self._server_kind(program, shuffle), call)

        return launch

    def _server_kind(self, program: Program, shuffle: int) -> ServerKind:
        hash_seed = _number(f"hash seed {self.seed} {shuffle}") % 2**32
        return ServerKind(hash_seed, packages_of(program, self.limits.imports))


def _number(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8])
