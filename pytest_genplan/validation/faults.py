"""The ways in which a plan can be wrong, and the verdict on a plan."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple, Self

from pytest_genplan.language.formulas import (
    Comparison,
    Formula,
    Literal,
    Not,
    Term,
    bracketed,
    negate,
    terms,
)
from pytest_genplan.language.model import Step
from pytest_genplan.language.numbers import MAX_DIGITS
from pytest_genplan.wording import counted, listed, shortened

_MOST_LISTED = 20
_LONGEST_STEP = 300


@dataclass(frozen=True)
class TermCondition:
    """What a step's effects need of a function, and PDDL has no formula for."""

    words: ClassVar[str]
    term: Term

    def __str__(self) -> str:
        return bracketed(self.term) + self.words


class HasValue(TermCondition):
    words = " has a value"


class SetOnce(TermCondition):
    words = " is changed by one effect only, unless all are increases or decreases"


Condition = Formula | TermCondition


class Reading(NamedTuple):
    """The value of a function where a plan failed, as PDDL text."""

    term: Term
    value: str | None

    def __str__(self) -> str:
        if self.value is None:
            return f"{bracketed(self.term)} has no value"
        return f"{bracketed(self.term)} = {self.value}"


@dataclass(frozen=True)
class Fault(ABC):
    """Why a case is not solved. Its tag and fields are stored, and users' templates read them."""

    tag: ClassVar[str]  # Also the name of its feedback template.
    condition_fields: ClassVar[tuple[str, ...]] = ()
    kinds: ClassVar[list[type["Fault"]]] = []

    def __init_subclass__(cls) -> None:
        if "tag" in vars(cls):
            cls.kinds.append(cls)

    @abstractmethod
    def describe(self) -> str: ...

    @property
    def cause(self) -> str:
        """Equal for faults of the same kind, whatever the objects and step numbers."""
        return ""

    def with_conditions(self, convert: Callable[[Any], Any]) -> Self:
        """With each condition converted: files and templates get them as PDDL text."""
        fields: dict[str, Any] = {
            name: tuple(map(convert, getattr(self, name))) for name in self.condition_fields
        }
        return replace(self, **fields)


@dataclass(frozen=True)
class StepFault(Fault):
    number: int  # from 1
    step: Step

    def _about_step(self, cause: str) -> str:
        return f"step {self.number}, ({shortened(' '.join(self.step), _LONGEST_STEP)}): {cause}"


@dataclass(frozen=True)
class UnknownAction(StepFault):
    tag = "unknown-action"
    cause = "unknown action"  # Without its name, which is the program's text.
    known: tuple[str, ...] = ()

    def describe(self) -> str:
        known = f"; its actions are {_listed(self.known)}" if self.known else ""
        name = shortened("".join(self.step[:1]), _LONGEST_STEP)
        return self._about_step(f"the domain has no action {name}{known}")


@dataclass(frozen=True)
class WrongArity(StepFault):
    tag = "wrong-arity"
    expected: int

    def describe(self) -> str:
        expected = counted(self.expected, "argument")
        return self._about_step(f"{self.step[0]} takes {expected}, not {len(self.step) - 1}")

    @property
    def cause(self) -> str:
        return f"{_pattern(self.step[0])} has the wrong number of arguments"


@dataclass(frozen=True)
class UnknownObject(StepFault):
    tag = "unknown-object"
    name: str

    def describe(self) -> str:
        return self._about_step(f"the task has no object {shortened(self.name, _LONGEST_STEP)}")

    @property
    def cause(self) -> str:
        return f"{_pattern(self.step[0])} names an unknown object"


@dataclass(frozen=True)
class WrongType(StepFault):
    tag = "wrong-type"
    name: str
    actual: str
    parameter: str
    expected: str

    def describe(self) -> str:
        return self._about_step(
            f"{self.name} has type {self.actual}, but {self.parameter} needs type {self.expected}"
        )

    @property
    def cause(self) -> str:
        return f"{_pattern(self.step[0])} has the wrong type for {self.parameter}"


@dataclass(frozen=True)
class UnmetPrecondition(StepFault):
    """The ground conditions that did not hold. No action changes the static ones."""

    tag = "unmet-precondition"
    condition_fields = ("changeable", "static")
    changeable: tuple[Condition, ...]
    static: tuple[Condition, ...]
    values: tuple[Reading, ...] = ()

    def describe(self) -> str:
        causes = []
        if self.changeable:
            causes.append(f"unmet precondition: {_listed(self.changeable)}")
        if self.static:
            static = _listed(self.static)
            causes.append(f"unmet static precondition, which no action can make true: {static}")
        return self._about_step("; ".join(causes + _where(self.values)))

    @property
    def cause(self) -> str:
        return f"{_outline(self.step)} needs {_first_outline(self.static or self.changeable)}"


@dataclass(frozen=True)
class ValueTooLarge(StepFault):
    """No fault of the plan by PDDL's rules, but the end of what can be worked out exactly."""

    tag = "value-too-large"
    term: Term

    def describe(self) -> str:
        return self._about_step(
            f"the exact value of {bracketed(self.term)} needs more than the limit of {MAX_DIGITS} "
            "digits, so the plan cannot be judged"
        )

    @property
    def cause(self) -> str:
        return f"{_outline(self.term)} grows too large"


@dataclass(frozen=True)
class UnmetGoal(Fault):
    """The goals that do not hold at the end, and the facts that hold but must not."""

    tag = "unmet-goal"
    condition_fields = ("missing", "forbidden")
    missing: tuple[Formula, ...]
    forbidden: tuple[Formula, ...]
    values: tuple[Reading, ...] = ()

    def describe(self) -> str:
        causes = ["the goal is not reached"]
        if self.missing:
            causes.append(f"missing: {_listed(self.missing)}")
        if self.forbidden:
            causes.append(f"must be false: {_listed(self.forbidden)}")
        return "; ".join(causes + _where(self.values))

    @property
    def cause(self) -> str:
        return f"the goal needs {_first_outline(self.missing or map(negate, self.forbidden))}"


def _listed(items: Iterable[object]) -> str:
    return listed(map(str, items), _MOST_LISTED)


def _where(values: tuple[Reading, ...]) -> list[str]:
    return [f"values: {_listed(values)}"] if values else []


def _outline(atom: Term) -> str:
    """Without its objects: `(at ...)`."""
    return _pattern(atom[0]) if atom[1:] else bracketed(atom)


def _pattern(name: str) -> str:
    return f"({name} ...)"


def _first_outline(conditions: Iterable[Condition]) -> str:
    """Only one, so that a smaller task with fewer unmet conditions can have the same cause."""

    def outline(condition: Condition) -> str:
        match condition:
            case Literal(fact, positive):
                return _outline(fact) if positive else f"(not {_outline(fact)})"
            case HasValue(term):
                return f"a value for {_outline(term)}"
            case TermCondition(term):
                return f"a single change of {_outline(term)}"
            case Comparison():
                functions = sorted(set(map(_outline, terms(condition)))) or ["numbers"]
                return f"a comparison of {', '.join(functions)} to hold"
            case Not(Comparison() as part):
                return outline(part).removesuffix("hold") + "fail"
            case Not(part):
                return f"(not {outline(part)})"
        return _pattern(condition.keyword)

    return min(map(outline, conditions), default="a condition")


class ValOpinion(StrEnum):
    """VAL's part in a verdict."""

    NOT_ASKED = "not-asked"
    AGREED = "agreed"
    DECIDED = "decided"  # It accepted the plan, and the simulator did not run.
    NO_VERDICT = "no-verdict"
    ROUNDED = "rounded"  # Its floating point gives another verdict than exact arithmetic.
    DISAGREED = "disagreed"


@dataclass(frozen=True)
class Verdict:
    """The verdict on a plan. It must not be used if `disagreement` or `refusal` is set."""

    fault: Fault | None
    cost: int | float | None = None  # of a valid plan, unless its metric has no value
    val: ValOpinion = ValOpinion.NOT_ASKED

    @property
    def valid(self) -> bool:
        return self.fault is None

    @property
    def refusal(self) -> str | None:
        return self.fault.describe() if isinstance(self.fault, ValueTooLarge) else None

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
