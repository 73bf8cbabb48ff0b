"""The ways in which a case can end without a plan to judge. No description holds a file path."""

import signal
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from pytest_genplan.validation.faults import Fault

BREAKPOINT = "Breakpoint"  # The type of what a confined program raises when it asks for a debugger.

_MOST_FRAMES_SHOWN = 12
_MOST_LOCALS_SHOWN = 12


class Frame(NamedTuple):
    """A place in the program. Lists of frames begin with the outermost call."""

    line: int
    function: str
    text: str


class Scope(NamedTuple):
    """The local variables of a frame, by name and as text. Those in its line come first."""

    frame: Frame
    variables: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class TimedOut(Fault):
    tag = "timed-out"
    limit: float
    frames: tuple[Frame, ...] = ()
    loops: tuple[Frame, ...] = ()  # the headers of the loops that it was in, outermost first

    def describe(self) -> str:
        return (
            f"the time limit of {self.limit:g} s was reached"
            + _listing("the program was at", self.frames)
            + _listing(f"inside the loop{'s' * (len(self.loops) > 1)} at", self.loops)
        )


@dataclass(frozen=True)
class OutOfMemory(Fault):
    tag = "out-of-memory"
    limit_mib: int
    frames: tuple[Frame, ...] = ()

    def describe(self) -> str:
        place = _listing("the program was at", self.frames)
        return f"the memory limit of {self.limit_mib} MiB was reached{place}"


@dataclass(frozen=True)
class Raised(Fault):
    tag = "raised"
    type: str
    message: str
    frames: tuple[Frame, ...] = ()
    advice: str = ""  # For the user, and never for a model.
    scopes: tuple[Scope, ...] = ()  # of the last few frames

    @property
    def is_breakpoint(self) -> bool:
        return self.type == BREAKPOINT

    @property
    def locals(self) -> tuple[tuple[str, str], ...]:
        """The first few variables of the function that raised, and of its comprehensions."""
        found: dict[str, str] = {}
        for frame, variables in reversed(self.scopes):
            found |= {name: text for name, text in variables if name not in found}
            if not frame.function.startswith("<"):
                break
        return tuple(found.items())[:_MOST_LOCALS_SHOWN]

    def describe(self) -> str:
        headline = f"{self.type}: {self.message}" if self.message else self.type
        advice = f"\n{self.advice}" if self.advice else ""
        return headline + advice + _listing("traceback, most recent call last", self.frames)

    @property
    def cause(self) -> str:
        # Which line of a runaway recursion meets the limit is a matter of chance.
        placed = self.frames and self.type != "RecursionError"
        return f"{self.type} in line {self.frames[-1].line}" if placed else self.type


@dataclass(frozen=True)
class Crashed(Fault):
    tag = "crashed"
    exit_code: int  # negative for a signal
    frames: tuple[Frame, ...] = ()

    @property
    def cause(self) -> str:
        if self.exit_code >= 0:
            return f"exit status {self.exit_code}"
        names = {known.value: known.name for known in signal.Signals}
        return f"signal {names.get(-self.exit_code, -self.exit_code)}"

    ending = cause  # Its name in templates.

    def describe(self) -> str:
        place = _listing("it was at", self.frames)
        return f"the program's process ended with {self.cause} and gave no result{place}"


@dataclass(frozen=True)
class BadOutput(Fault):
    tag = "bad-output"
    kind: str  # a few fixed words, such as "not a list"
    detail: str

    def describe(self) -> str:
        return self.detail

    @property
    def cause(self) -> str:
        return self.kind


class PlannerFailed(BadOutput):
    """A planner gave no plan."""

    tag = "planner-failed"


@dataclass(frozen=True)
class NoVerdict(Fault):
    """Something went wrong that says nothing about the program."""

    tag = "no-verdict"
    detail: str

    def describe(self) -> str:
        return self.detail

    @property
    def cause(self) -> str:
        return self.detail.partition("\n\n")[0]


def _listing(title: str, frames: tuple[Frame, ...]) -> str:
    lines = []
    for frame, run in groupby(frames):
        repeated = " (repeated)" if len(list(run)) > 1 else ""
        lines.append(f"  line {frame.line}, in {frame.function}{repeated}: {frame.text}")
    if len(lines) > _MOST_FRAMES_SHOWN:
        lines[_MOST_FRAMES_SHOWN // 2 : -_MOST_FRAMES_SHOWN // 2] = ["  ..."]
    return "\n".join(["", f"{title}:", *lines]) if lines else ""
