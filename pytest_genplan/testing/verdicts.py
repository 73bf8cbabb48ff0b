"""From a case and its expectation to what pytest is told."""

from dataclasses import dataclass
from enum import Enum, auto

from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.reporting.report import Case
from pytest_genplan.settings import Settings


class Status(Enum):
    PASSED = auto()
    FAILED = auto()
    XFAILED = auto()
    SKIPPED = auto()
    ERROR = auto()


@dataclass(frozen=True)
class Verdict:
    case: Case
    status: Status
    text: str = ""
    arcs: tuple[tuple[int, int], ...] = ()  # Of the program, and new to this process.
    warnings: tuple[str, ...] = ()  # From reading the task.


def status_of(case: Case, settings: Settings, *, planner: bool) -> tuple[Status, str]:
    """The status, and the reason where it needs one."""
    if case.outcome is Outcome.SOLVED:
        return Status.PASSED, ""
    if case.outcome is Outcome.ERROR:
        return Status.ERROR, ""
    if case.outcome is Outcome.SKIPPED:
        return Status.SKIPPED, "an earlier shuffle of this task timed out"
    if planner:
        excuse = "a baseline is measured, not checked"
    elif case.may_fail:
        excuse = "known failure"
    elif settings.update:
        excuse = "recorded as a known failure"
    elif settings.fail_under is not None:
        excuse = "coverage decides"
    else:
        return Status.FAILED, ""
    return Status.XFAILED, f"{excuse}: {case.cause}"
