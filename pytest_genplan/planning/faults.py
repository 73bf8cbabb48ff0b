"""The ways in which a plan can be wrong, and the verdict on a plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from pytest_genplan.planning.model import Step

_MOST_LISTED = 20
_LONGEST_STEP = 300


@dataclass(frozen=True)
class StepFault:
    number: int  # from 1
    step: Step

    def _about_step(self, cause: str) -> str:
        return f"step {self.number}, ({_shorten(' '.join(self.step))}): {cause}"


@dataclass(frozen=True)
class UnknownAction(StepFault):
    known: tuple[str, ...] = ()

    def describe(self) -> str:
        known = f"; its actions are {_listing(self.known)}" if self.known else ""
        name = _shorten("".join(self.step[:1]))
        return self._about_step(f"the domain has no action {name}{known}")


@dataclass(frozen=True)
class WrongArity(StepFault):
    expected: int

    def describe(self) -> str:
        noun = "argument" if self.expected == 1 else "arguments"
        return self._about_step(
            f"{self.step[0]} takes {self.expected} {noun}, not {len(self.step) - 1}"
        )


@dataclass(frozen=True)
class UnknownObject(StepFault):
    name: str

    def describe(self) -> str:
        return self._about_step(f"the task has no object {_shorten(self.name)}")


@dataclass(frozen=True)
class WrongType(StepFault):
    name: str
    actual: str
    parameter: str
    expected: str

    def describe(self) -> str:
        return self._about_step(
            f"{self.name} has type {self.actual}, but {self.parameter} needs type {self.expected}"
        )


@dataclass(frozen=True)
class UnmetPrecondition(StepFault):
    """The ground conditions that did not hold, as PDDL. No action changes the static ones."""

    changeable: tuple[str, ...]
    static: tuple[str, ...]

    def describe(self) -> str:
        causes = []
        if self.changeable:
            causes.append(f"unmet precondition: {_listing(self.changeable)}")
        if self.static:
            causes.append(
                f"unmet static precondition, which no action can make true: {_listing(self.static)}"
            )
        return self._about_step("; ".join(causes))


@dataclass(frozen=True)
class UnmetGoal:
    """As PDDL: the goals that do not hold at the end, and the facts that hold but must not."""

    missing: tuple[str, ...]
    forbidden: tuple[str, ...]

    def describe(self) -> str:
        causes = ["the goal is not reached"]
        if self.missing:
            causes.append(f"missing: {_listing(self.missing)}")
        if self.forbidden:
            causes.append(f"must be false: {_listing(self.forbidden)}")
        return "; ".join(causes)


MalformedStep = UnknownAction | WrongArity | UnknownObject | WrongType
PlanFault = MalformedStep | UnmetPrecondition | UnmetGoal


class ValOpinion(StrEnum):
    """VAL's part in a verdict."""

    NOT_ASKED = "not-asked"
    AGREED = "agreed"
    NO_VERDICT = "no-verdict"
    DISAGREED = "disagreed"


@dataclass(frozen=True)
class Verdict:
    """The verdict on a plan. It must not be used if `disagreement` is set."""

    fault: PlanFault | None
    cost: int | float | None = None  # of a valid plan
    val: ValOpinion = ValOpinion.NOT_ASKED

    @property
    def valid(self) -> bool:
        return self.fault is None

    @property
    def disagreement(self) -> str | None:
        """What the two validators said, if they differ."""
        if self.val is not ValOpinion.DISAGREED:
            return None
        if self.fault is None:
            return "the validators disagree: VAL rejects a plan that the built-in one accepts"
        return (
            "the validators disagree: VAL accepts a plan that the built-in one rejects: "
            + self.fault.describe()
        )


def _listing(items: Sequence[str]) -> str:
    rest = len(items) - _MOST_LISTED
    return ", ".join(items[:_MOST_LISTED]) + (f" and {rest} more" if rest > 0 else "")


def _shorten(text: str) -> str:
    return text if len(text) <= _LONGEST_STEP else text[:_LONGEST_STEP] + "..."
