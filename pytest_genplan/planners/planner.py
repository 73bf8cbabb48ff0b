"""What all planners share: how one is run under our own limits, and what comes of it."""

import json
import subprocess
import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import ClassVar

from pytest_genplan.errors import GenplanError
from pytest_genplan.language.model import Plan, Task
from pytest_genplan.language.plans import parse_plan
from pytest_genplan.language.writer import format_domain, format_task
from pytest_genplan.progress import working

_SUPERVISOR = Path(__file__).with_name("supervisor.py")


class PlannerStatus(Enum):
    SOLVED = "found a plan"
    UNSOLVABLE = "proved that the task has no plan"
    GAVE_UP = "gave up without a plan"
    TIMEOUT = "reached the time limit"
    MEMORY = "reached the memory limit"
    UNSUPPORTED = "does not support this task"
    CRASHED = "crashed"


@dataclass(frozen=True)
class PlannerResult:
    planner: str
    status: PlannerStatus
    plan: Plan | None  # not validated yet
    seconds: float
    output: str  # the end of its error output
    rounds: bool = False  # whether it worked with floats, so that its proofs need not hold

    def describe(self) -> str:
        if self.rounds and self.status is PlannerStatus.UNSOLVABLE:
            return f"{self.planner} found that the task has no plan, unless rounding hid one"
        sentence = f"{self.planner} {self.status.value}"
        needs_detail = self.status in (PlannerStatus.UNSUPPORTED, PlannerStatus.CRASHED)
        return f"{sentence}: {self.output}" if needs_detail and self.output else sentence


class Planner(ABC):
    """Making one raises GenplanError, with what to install, if it is missing."""

    title: ClassVar[str]
    extra: ClassVar[str]  # the optional extra that installs it
    # None stands for a run that we ended. Any other exit code is a crash.
    codes: ClassVar[Mapping[PlannerStatus, tuple[int | None, ...]]]

    @staticmethod
    @abstractmethod
    def installed() -> bool: ...

    @abstractmethod
    def solve(self, task: Task, seconds: float, memory_mib: int) -> PlannerResult: ...

    def solve_well(self, task: Task, seconds: float, memory_mib: int) -> PlannerResult:
        """The best plan that it can give."""
        return self.solve(task, seconds, memory_mib)

    def _run(
        self, command: list[str], task: Task, seconds: float, memory_mib: int
    ) -> PlannerResult:
        """`command` reads domain.pddl and task.pddl in its folder, and writes the file plan."""
        job = {
            "command": command,
            "domain": format_domain(task.domain),
            "task": format_task(task),
            "seconds": seconds,
            "memory_mib": memory_mib,
        }
        # In a session of its own, the supervisor survives whatever ends us, and can clean up.
        with (
            working(f"{self.title} has up to {seconds:g} s for {task.name}"),
            subprocess.Popen(
                [sys.executable, "-I", "-S", _SUPERVISOR],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,
            ) as supervisor,
        ):
            assert supervisor.stdin
            assert supervisor.stdout
            try:
                supervisor.stdin.write(json.dumps(job).encode() + b"\n")
                supervisor.stdin.flush()
                answer = supervisor.stdout.read()
            finally:
                supervisor.stdin.close()
                supervisor.stdout.close()
                supervisor.wait()
        if supervisor.returncode != 0:
            raise GenplanError(f"{self.title} could not be run: {answer.decode() or 'killed'}")
        report = json.loads(answer)
        status = next(
            (s for s in self.codes if report["code"] in self.codes[s]), PlannerStatus.CRASHED
        )
        solved = status is PlannerStatus.SOLVED
        plan = tuple(parse_plan(report["plan"], task=task)) if solved else None
        return PlannerResult(self.title, status, plan, report["seconds"], report["output"])
