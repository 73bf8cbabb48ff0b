"""The typed result of one case: a program, a task and a shuffle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, Self, get_args

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.faults import (
    BadOutput,
    Crashed,
    Frame,
    Malfunction,
    PlannerFailed,
    ProgramFault,
    Raised,
)
from pytest_genplan.language.model import Step
from pytest_genplan.validation.faults import (
    PlanFault,
    UnknownAction,
    UnknownObject,
    UnmetGoal,
    UnmetPrecondition,
    ValOpinion,
    Verdict,
    WrongArity,
    WrongType,
)

Fault = PlanFault | ProgramFault | PlannerFailed | Malfunction

_FAULTS_BY_NAME = {kind.__name__: kind for kind in get_args(Fault)}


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
    plan: tuple[Step, ...] | None = None
    cost: int | float | None = None
    fault: Fault | None = None  # None if solved or skipped
    output: str = ""  # the end of what it printed
    val: ValOpinion = ValOpinion.NOT_ASKED

    @classmethod
    def of_plan(
        cls, plan: tuple[Step, ...], verdict: Verdict, shuffle: int, seconds: float, output: str
    ) -> Self:
        fault: Fault | None = verdict.fault
        if verdict.disagreement:
            outcome, fault = Outcome.ERROR, Malfunction(verdict.disagreement)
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
        detail = _detail(self.fault)
        return f"{self.outcome}: {detail}" if detail else str(self.outcome)

    def require_verdict(self, task_name: str) -> None:
        """For callers that have no way to report a fault of ours but to stop."""
        if isinstance(self.fault, Malfunction):
            raise GenplanError(f"task {task_name}: no verdict: {self.fault.describe()}")

    def to_json(self) -> dict[str, Any]:
        """Plain data, without the fields that have their default."""
        data: dict[str, Any] = {
            "outcome": self.outcome.value,
            "shuffle": self.shuffle,
            "seconds": self.seconds,
        }
        if self.plan is not None:
            data["plan"] = "\n".join(map(" ".join, self.plan))
        if self.cost is not None:
            data["cost"] = self.cost
        if self.fault is not None:
            values = {f.name: _plain(getattr(self.fault, f.name)) for f in fields(self.fault)}
            data["fault"] = {"is": type(self.fault).__name__, **values}
        if self.output:
            data["output"] = self.output
        if self.val is not ValOpinion.NOT_ASKED:
            data["val"] = self.val.value
        return data

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        plan = None
        if "plan" in data:
            plan = tuple(tuple(line.split(" ")) for line in data["plan"].split("\n") if line)
        return cls(
            Outcome(data["outcome"]),
            data["shuffle"],
            data["seconds"],
            plan,
            data.get("cost"),
            _fault_from_json(data["fault"]) if "fault" in data else None,
            data.get("output", ""),
            ValOpinion(data.get("val", ValOpinion.NOT_ASKED)),
        )


def _detail(fault: Fault | None) -> str:
    match fault:
        case UnknownAction():
            return "unknown action"  # its name is the program's text, and may hold an object's
        case WrongArity():
            return f"{fault.step[0]} has the wrong number of arguments"
        case UnknownObject():
            return f"{fault.step[0]} has an unknown object"
        case WrongType():
            return f"{fault.step[0]} has the wrong type for {fault.parameter}"
        case UnmetPrecondition():
            return f"{fault.step[0]} needs {_first_predicate(fault.static or fault.changeable)}"
        case UnmetGoal():
            if fault.missing:
                return f"{_first_predicate(fault.missing)} is missing"
            return f"{_first_predicate(fault.forbidden)} must be false"
        case Raised():
            # Which line of a runaway recursion meets the limit is a matter of chance.
            placed = fault.frames and fault.type != "RecursionError"
            return f"{fault.type} in line {fault.frames[-1].line}" if placed else fault.type
        case Crashed():
            return fault.ending
        case BadOutput():
            return fault.kind
        case PlannerFailed():
            return fault.status
    return ""


def _first_predicate(conditions: Sequence[str]) -> str:
    """One only, so that a smaller task with fewer unmet conditions can have the same cause."""
    heads = []
    for condition in conditions:
        words = condition.replace("(", " ").replace(")", " ").split()
        heads.append(" ".join(words[: 2 if words[:1] == ["not"] else 1]))
    return min(heads, default="a condition")


def _plain(value: object) -> object:
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


def _fault_from_json(data: Mapping[str, Any]) -> Fault:
    values = {
        name: tuple(Frame(*item) if isinstance(item, list) else item for item in value)
        if isinstance(value, list)
        else value
        for name, value in data.items()
    }
    fault: Fault = _FAULTS_BY_NAME[data["is"]](**{n: v for n, v in values.items() if n != "is"})
    return fault
