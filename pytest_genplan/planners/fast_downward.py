"""Fast Downward, the optional extra `planner`, run as a process under our own limits."""

import json
import subprocess
import sys
from dataclasses import dataclass
from enum import Enum
from importlib.util import find_spec
from pathlib import Path

from pytest_genplan.errors import GenplanError
from pytest_genplan.language.model import Plan, Task
from pytest_genplan.language.plans import parse_plan
from pytest_genplan.language.writer import format_domain, format_task

SEARCHES = {"lm": "astar(lmcut())", "ff": "eager_greedy([ff()])"}

_SUPERVISOR = Path(__file__).with_name("supervisor.py")


class PlannerStatus(Enum):
    SOLVED = "found a plan"
    UNSOLVABLE = "proved that the task has no plan"
    TIMEOUT = "reached the time limit"
    MEMORY = "reached the memory limit"
    UNSUPPORTED = "does not support this task"
    CRASHED = "crashed"


# Fast Downward's exit codes; None stands for a run that we ended. Any other code is a crash.
_CODES = {
    PlannerStatus.SOLVED: (0,),
    PlannerStatus.UNSOLVABLE: (10, 11, 12),  # 12 is "incomplete", but our searches are complete
    PlannerStatus.TIMEOUT: (None, 21, 23),
    PlannerStatus.MEMORY: (20, 22),
    PlannerStatus.UNSUPPORTED: (31, 34),  # 31: its parser refuses PDDL that ours has accepted
}


@dataclass(frozen=True)
class PlannerResult:
    status: PlannerStatus
    plan: Plan | None  # not validated yet
    seconds: float
    output: str  # the end of its error output

    def describe(self) -> str:
        sentence = f"Fast Downward {self.status.value}"
        needs_detail = self.status in (PlannerStatus.UNSUPPORTED, PlannerStatus.CRASHED)
        return f"{sentence}: {self.output}" if needs_detail and self.output else sentence


def _driver() -> Path | None:
    # The package is only located: importing it would need unified-planning.
    spec = find_spec("up_fast_downward")
    if spec is None or spec.origin is None:
        return None
    return Path(spec.origin).parent / "downward" / "fast-downward.py"


def planner_installed() -> bool:
    return _driver() is not None


class Planner:
    """`lm` is A* with LM-cut, whose plans are optimal; `ff` is greedy search with FF."""

    def __init__(self, name: str) -> None:
        if name not in SEARCHES:
            raise GenplanError(f"unknown planner {name!r}; choose {' or '.join(SEARCHES)}")
        driver = _driver()
        if driver is None:
            raise GenplanError(
                f"the planner {name} needs Fast Downward: install pytest-genplan with its "
                "`planner` extra, in a checkout with pip install '.[planner]' "
                "(on Linux, it exists for x86-64 with glibc only)"
            )
        self.name = name
        self._driver = driver

    def solve(self, task: Task, seconds: float, memory_mib: int) -> PlannerResult:
        return self._search(SEARCHES[self.name], task, seconds, memory_mib)

    def solve_optimally(self, task: Task, seconds: float, memory_mib: int) -> PlannerResult:
        """As `lm`, or else blindly. LM-cut refuses derived predicates and conditional effects,
        also those that Fast Downward's translator adds to a plain domain, as it does to beluga."""
        result = self._search(SEARCHES["lm"], task, seconds, memory_mib)
        if result.status is PlannerStatus.UNSUPPORTED:
            return self._search("astar(blind())", task, seconds, memory_mib)
        return result

    def _search(self, search: str, task: Task, seconds: float, memory_mib: int) -> PlannerResult:
        if task.numeric:
            return PlannerResult(PlannerStatus.UNSUPPORTED, None, 0.0, "it is numeric")
        job = {
            "driver": str(self._driver),
            "search": search,
            "domain": format_domain(task.domain),
            "task": format_task(task),
            "seconds": seconds,
            "memory_mib": memory_mib,
        }
        # In a session of its own, the supervisor survives whatever ends us, and can clean up.
        with subprocess.Popen(
            [sys.executable, "-I", "-S", _SUPERVISOR],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        ) as supervisor:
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
            raise GenplanError(f"Fast Downward could not be run: {answer.decode() or 'killed'}")
        report = json.loads(answer)
        status = next((s for s in _CODES if report["code"] in _CODES[s]), PlannerStatus.CRASHED)
        solved = status is PlannerStatus.SOLVED
        plan = tuple(parse_plan(report["plan"], task=task)) if solved else None
        return PlannerResult(status, plan, report["seconds"], report["output"])
