"""The ways in which a plan can be wrong, and the verdict on a plan."""

from dataclasses import dataclass
from enum import StrEnum

from pytest_genplan.language.model import Step
from pytest_genplan.wording import counted, listed, shortened

_MOST_LISTED = 20
_LONGEST_STEP = 300


@dataclass(frozen=True)
class StepFault:
    number: int  # from 1
    step: Step

    def _about_step(self, cause: str) -> str:
        return f"step {self.number}, ({shortened(' '.join(self.step), _LONGEST_STEP)}): {cause}"


@dataclass(frozen=True)
class UnknownAction(StepFault):
    known: tuple[str, ...] = ()

    def describe(self) -> str:
        known = f"; its actions are {listed(self.known, _MOST_LISTED)}" if self.known else ""
        name = shortened("".join(self.step[:1]), _LONGEST_STEP)
        return self._about_step(f"the domain has no action {name}{known}")


@dataclass(frozen=True)
class WrongArity(StepFault):
    expected: int

    def describe(self) -> str:
        expected = counted(self.expected, "argument")
        return self._about_step(f"{self.step[0]} takes {expected}, not {len(self.step) - 1}")


@dataclass(frozen=True)
class UnknownObject(StepFault):
    name: str

    def describe(self) -> str:
        return self._about_step(f"the task has no object {shortened(self.name, _LONGEST_STEP)}")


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
            causes.append(f"unmet precondition: {listed(self.changeable, _MOST_LISTED)}")
        if self.static:
            static = listed(self.static, _MOST_LISTED)
            causes.append(f"unmet static precondition, which no action can make true: {static}")
        return self._about_step("; ".join(causes))


@dataclass(frozen=True)
class UnmetGoal:
    """As PDDL: the goals that do not hold at the end, and the facts that hold but must not."""

    missing: tuple[str, ...]
    forbidden: tuple[str, ...]

    def describe(self) -> str:
        causes = ["the goal is not reached"]
        if self.missing:
            causes.append(f"missing: {listed(self.missing, _MOST_LISTED)}")
        if self.forbidden:
            causes.append(f"must be false: {listed(self.forbidden, _MOST_LISTED)}")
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
