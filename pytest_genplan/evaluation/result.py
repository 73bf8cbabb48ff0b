"""The typed result of one case: a program, a task and a shuffle."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.faults import NoVerdict
from pytest_genplan.language.model import Plan
from pytest_genplan.validation.faults import Fault, UnmetGoal, ValOpinion, Verdict


class Outcome(StrEnum):
    SOLVED = "solved"
    TIMEOUT = "timeout"
    MEMORY = "memory"
    EXCEPTION = "exception"
    CRASH = "crash"
    BAD_OUTPUT = "bad-output"
    INVALID_STEP = "invalid-step"
    GOAL_UNMET = "goal-unmet"
    SKIPPED = "skipped"
    ERROR = "error"


@dataclass(frozen=True)
class Result:
    outcome: Outcome
    shuffle: int = 0
    seconds: float = 0.0  # the program's own
    plan: Plan | None = None
    cost: int | float | None = None
    fault: Fault | None = None  # None if solved or skipped
    output: str = ""  # the end of what it printed
    val: ValOpinion = ValOpinion.NOT_ASKED

    @classmethod
    def of_plan(
        cls, plan: Plan, verdict: Verdict, shuffle: int = 0, seconds: float = 0, output: str = ""
    ) -> Self:
        fault = verdict.fault
        if verdict.disagreement:
            outcome, fault = Outcome.ERROR, NoVerdict(verdict.disagreement)
        elif verdict.refusal:
            outcome = Outcome.ERROR
        elif fault is None:
            outcome = Outcome.SOLVED
        else:
            outcome = Outcome.GOAL_UNMET if isinstance(fault, UnmetGoal) else Outcome.INVALID_STEP
        return cls(outcome, shuffle, seconds, plan, verdict.cost, fault, output, verdict.val)

    @property
    def solved(self) -> bool:
        return self.outcome is Outcome.SOLVED

    @property
    def cause(self) -> str:
        """Equal for results that fail in the same way, whatever the objects and step numbers."""
        detail = self.fault.cause if self.fault else ""
        return f"{self.outcome}: {detail}" if detail else str(self.outcome)

    def require_verdict(self, task_name: str) -> None:
        """Raise GenplanError if the case has no verdict, for callers that cannot report that."""
        if isinstance(self.fault, NoVerdict):
            raise GenplanError(f"task {task_name}: no verdict: {self.fault.describe()}")
