"""Kairos, the optional extra `numeric-planner`, for numeric and classical tasks.

It was chosen over ENHSP, the usual numeric baseline. On 38 tasks of the IPC 2023 numeric track, at
5 s of processor time, they solve 24 and 23, all with valid plans. But Kairos is 4 MB, needs no
Java, and solves small tasks in under 0.1 s, where ENHSP takes over 1 s.
"""

from dataclasses import replace
from importlib import metadata

from pytest_genplan.errors import GenplanError
from pytest_genplan.language.model import Task
from pytest_genplan.planners.planner import Planner, PlannerResult, PlannerStatus


def _executable() -> str | None:
    """The executable in the kairos-planner package. It need not be on the PATH."""
    try:
        files = metadata.files("kairos-planner") or []
    except metadata.PackageNotFoundError:
        return None
    return next((str(file.locate()) for file in files if file.name == "kairos"), None)


class Kairos(Planner):
    """It stops at its first plan, which need not be a cheap one."""

    title = "Kairos"
    extra = "numeric-planner"
    codes = {  # noqa: RUF012
        PlannerStatus.SOLVED: (0,),
        PlannerStatus.UNSOLVABLE: (10,),
        PlannerStatus.GAVE_UP: (14,),
        PlannerStatus.TIMEOUT: (None, 11),
        PlannerStatus.MEMORY: (12,),
        PlannerStatus.UNSUPPORTED: (2, 13),
    }

    def __init__(self) -> None:
        executable = _executable()
        if executable is None:
            raise GenplanError(
                "the planner kairos needs Kairos: install pytest-genplan with its "
                "`numeric-planner` extra, in a checkout with pip install '.[numeric-planner]' "
                "(it exists for Linux with glibc only)"
            )
        self._executable = executable

    @staticmethod
    def installed() -> bool:
        return _executable() is not None

    def solve(self, task: Task, seconds: float, memory_mib: int) -> PlannerResult:
        # It shares the time among its searches, so it must know the limit.
        limits = ["--timeout", f"{seconds:f}", "--memory", str(memory_mib), "--threads", "1"]
        files = ["domain.pddl", "task.pddl", "--output", "plan"]
        command = [self._executable, *files, "--no-anytime", *limits]
        return replace(self._run(command, task, seconds, memory_mib), rounds=task.numeric)
