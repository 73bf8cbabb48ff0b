"""From what a child left behind to steps or a fault. Nothing in a report is trusted."""

import io
import re
import sys
import tokenize
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.faults import (
    BREAKPOINT,
    BadOutput,
    Crashed,
    Frame,
    OutOfMemory,
    Raised,
    Scope,
    TimedOut,
)
from pytest_genplan.evaluation.imports import top_names
from pytest_genplan.evaluation.program import Program
from pytest_genplan.language.model import Plan, Step, Task
from pytest_genplan.language.plans import parse_step
from pytest_genplan.sandbox import protocol
from pytest_genplan.sandbox.client import Exit
from pytest_genplan.validation.faults import Fault
from pytest_genplan.wording import shortened

_LONGEST_STEP = 10_000
_LONGEST_QUOTE = 200
_LONGEST_VALUE = 240
_LONGEST_FAULT_REPORT = 2**16
_SEPARATOR = protocol.SEPARATOR.encode()
_PLAN = protocol.PLAN.encode()
_PLACE = re.compile(
    f'File "{protocol.FILENAME}/?([^"]{{0,999}})", line ([0-9]{{1,9}}) in (.{{1,80}})'
)
_LOCAL = re.compile(r"local ([0-9]{1,3}) (\S{1,80}) (.*)", re.DOTALL)
_ARC = re.compile(rb"arc (-?[0-9]{1,9}) (-?[0-9]{1,9})\n")
_NO_DEBUGGER = "the program asked for a debugger, and this run has none"
_TO_DEBUG = (
    "to stop there, add --pdb to the pytest command (without -n), or type "
    "`genplan debug PROGRAM DOMAIN TASK`; both run the program unconfined"
)
_ADDRESS = re.compile(r" at 0x[0-9a-f]{6,}")


class Readout:
    """Reads the exits of one program on one task, and parses each step and each plan once."""

    def __init__(
        self, program: Program, task: Task, seconds: float, memory_mib: int, allowed: Sequence[str]
    ) -> None:
        self._allowed = allowed
        self._program = program
        self._task = task
        self._seconds = seconds
        self._memory_mib = memory_mib
        self._steps: dict[str, Step] = {}
        self._plans: dict[bytes, Plan | BadOutput] = {}

    def read(self, exit: Exit) -> Plan | Fault:
        if fault := self._fault(exit):
            return fault
        if exit.report not in self._plans:
            self._plans[exit.report] = self._plan(exit.report)
        return self._plans[exit.report]

    def strings(self, exit: Exit, most_bytes: int) -> list[str] | Fault:
        """The result as it was returned, for code whose strings are no steps."""
        if fault := self._fault(exit):
            return fault
        if len(exit.report) > most_bytes:
            return BadOutput("too long", f"the result is over the limit of {most_bytes:,} bytes")
        return _text(exit.report).split(protocol.SEPARATOR)[1:]

    def _fault(self, exit: Exit) -> Fault | None:
        # Unwinding a MemoryError needs memory too. Python then retries for ever, or crashes.
        if exit.near_memory_limit and (exit.timed_out or exit.exit_code < 0):
            return OutOfMemory(self._memory_mib, self._dumped_frames(exit))
        if exit.timed_out:
            own = self._frames(place for place in _dumped_places(exit) if not place[0])
            loops = _loops_around(own, self._program)
            return TimedOut(self._seconds, self._dumped_frames(exit), loops)
        if exit.exit_code != 0 or not exit.ended:
            return Crashed(exit.exit_code, self._dumped_frames(exit))
        if exit.report == _PLAN or exit.report.startswith(_PLAN + _SEPARATOR):
            return None
        match _text(exit.report[:_LONGEST_FAULT_REPORT]).split(protocol.SEPARATOR):
            case [protocol.RAISED, kind, _, _, *places] if kind in (BREAKPOINT, "BdbQuit"):
                frames = self._reported_frames(places)
                return Raised(BREAKPOINT, _NO_DEBUGGER, frames, _TO_DEBUG, _scopes(frames, places))
            case [protocol.RAISED, kind, message, missing, *places]:
                frames, message = self._reported_frames(places), _ADDRESS.sub("", message)
                return Raised(kind, message, frames, self._advice(missing), _scopes(frames, places))
            case [protocol.MEMORY, *places]:
                return OutOfMemory(self._memory_mib, self._reported_frames(places))
            case [protocol.NO_PLAN, kind, detail]:
                return BadOutput(kind, detail)
        return Crashed(exit.exit_code)

    def _plan(self, report: bytes) -> Plan | BadOutput:
        if len(report) > protocol.MAX_PLAN_BYTES or report.count(_SEPARATOR) > protocol.MAX_STEPS:
            return BadOutput("too long", "the result is larger than the limit")
        texts = _text(report).split(protocol.SEPARATOR)[1:]
        steps: list[Step] = []
        known = self._steps
        try:
            for text in texts:
                steps.append(known.get(text) or known.setdefault(text, _parse(text, self._task)))
        except GenplanError as error:
            return BadOutput("not one action", f"step {len(steps) + 1}: {error}")
        return tuple(steps)

    def _reported_frames(self, places: list[str]) -> tuple[Frame, ...]:
        return self._frames(match.groups() for match in map(_PLACE.fullmatch, places) if match)

    def _dumped_frames(self, exit: Exit) -> tuple[Frame, ...]:
        return self._frames(_dumped_places(exit))

    def _frames(self, places: Iterable[tuple[str, ...]]) -> tuple[Frame, ...]:
        """A frame in a helper has the number of the program's line that led there."""
        helpers = {helper.filename: helper for helper in self._program.helpers}
        frames: list[Frame] = []
        for file, line, function in places:
            if not file:
                frames.append(_frame(self._program, int(line), function))
            elif file in helpers:
                frame = _frame(helpers[file], int(line), f"{function} ({file}:{line})")
                frames.append(frame._replace(line=frames[-1].line if frames else 0))
        return tuple(frames)

    def _advice(self, missing: str) -> str:
        if not missing.isidentifier() or missing in sys.stdlib_module_names:
            return ""
        if missing in top_names(self._allowed):
            return (
                f"{missing} is allowed, but it must also be installed or lie beside the program, "
                "and be named in an import statement"
            )
        return (
            "only the standard library can be imported; allow an installed package, or a module "
            f"beside the program, with --genplan-allow-import={missing} (for the genplan command "
            "--allow-import, in Python allow_import)"
        )


def _scopes(frames: tuple[Frame, ...], fields: list[str]) -> tuple[Scope, ...]:
    found: dict[int, list[tuple[str, str]]] = {}
    for match in map(_LOCAL.fullmatch, fields):
        if match and int(match[1]) < len(frames):
            value = shortened(_ADDRESS.sub("", match[3]), _LONGEST_VALUE)
            found.setdefault(int(match[1]), []).append((match[2], value))

    def scope(frame: Frame, variables: list[tuple[str, str]]) -> Scope:
        in_line = set(re.findall(r"\w+", frame.text))
        return Scope(frame, tuple(sorted(variables, key=lambda each: each[0] not in in_line)))

    first = min(found, default=len(frames))
    return tuple(scope(frames[n], found.get(n, [])) for n in range(first, len(frames)))


def _dumped_places(exit: Exit) -> list[tuple[str, ...]]:
    """From faulthandler's dump, which has the innermost call first."""
    return _PLACE.findall(_text(exit.report[-_LONGEST_FAULT_REPORT:]))[::-1]


def read_arcs(exit: Exit) -> set[tuple[int, int]]:
    arcs = exit.report.partition(protocol.ENDED)[0]
    return {(int(start), int(end)) for start, end in _ARC.findall(arcs)}


def _parse(text: str, task: Task) -> Step:
    if len(text) > _LONGEST_STEP:
        raise GenplanError(f"it is longer than the limit of {_LONGEST_STEP:,} characters")
    return parse_step(text, task)


def _text(data: bytes) -> str:
    return data.decode(errors="replace")


def _frame(program: Program, line: int, function: str) -> Frame:
    return Frame(line, function, shortened(program.line(line).strip(), _LONGEST_QUOTE))


def _loops_around(frames: tuple[Frame, ...], program: Program) -> tuple[Frame, ...]:
    statements = list(_statement_starts(program))
    loops: list[Frame] = []
    for frame in frames:
        around = []
        outer = float("inf")
        for token in reversed(statements):
            line, column = token.start
            if line <= frame.line and column < outer:
                outer = column
                if token.string in ("for", "while"):
                    around.append(_frame(program, line, frame.function))
                elif token.string == "def":
                    break
        loops += reversed(around)
    return tuple(dict.fromkeys(loops))


def _statement_starts(program: Program) -> Iterator[tokenize.TokenInfo]:
    """By tokens, since `ast.parse` would raise the program's warnings in this process."""
    layout = (tokenize.NL, tokenize.COMMENT, tokenize.INDENT, tokenize.DEDENT)
    at_start = True
    with suppress(SyntaxError, tokenize.TokenError, UnicodeError):
        for token in tokenize.generate_tokens(io.StringIO("\n".join(program.lines)).readline):
            if token.type not in layout:
                if at_start:
                    yield token
                at_start = token.type == tokenize.NEWLINE
