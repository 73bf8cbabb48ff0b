"""The jumps between lines that a program makes, in the form that coverage.py calls arcs."""

from __future__ import annotations

import opcode
import sys
from os import write
from types import FrameType

from pytest_genplan.sandbox.protocol import FILENAME, REPORT_FD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _typeshed import TraceFunction

_RESUME = opcode.opmap["RESUME"]
# Bytes from a yielding frame's `f_lasti` to its RESUME. In Python 3.13 it points at the RESUME.
_TO_RESUME = 0 if sys.version_info[:2] == (3, 13) else 2

_reported: set[tuple[int, int]] = set()


def start() -> None:
    import threading

    threading.settrace(_enter)
    sys.settrace(_enter)


def _report(arc: tuple[int, int]) -> None:
    # At once, so that it outlives a timeout or a crash.
    if arc not in _reported:
        _reported.add(arc)
        write(REPORT_FD, b"arc %d %d\n" % arc)


def _enter(frame: FrameType, _event: str, _argument: object) -> TraceFunction | None:
    code = frame.f_code
    if code.co_filename != FILENAME:
        return None
    outside = -code.co_firstlineno
    resumed = code.co_code[frame.f_lasti + 1] != 0
    previous = frame.f_lineno if resumed else outside

    def follow(frame: FrameType, event: str, _argument: object) -> TraceFunction:
        nonlocal previous
        if event == "line":
            _report((previous, frame.f_lineno))
            previous = frame.f_lineno
        elif event == "return":
            following = frame.f_lasti + _TO_RESUME
            if following >= len(code.co_code) or code.co_code[following] != _RESUME:
                _report((previous, outside))
        return follow

    return follow
