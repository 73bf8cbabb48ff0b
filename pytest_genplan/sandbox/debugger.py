"""pdb for an attached case: it shows only the program's frames, and its time is not counted."""

import faulthandler
import pdb
import pkgutil
import resource
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from types import FrameType, TracebackType
from typing import Any

from pytest_genplan.sandbox.protocol import REPORT_FD

_OURS = "pytest_genplan.sandbox."


class Debugger:
    """Making one takes over `breakpoint()` and Ctrl-C."""

    def __init__(self, class_name: str, leave: Callable[[], None]) -> None:
        self._waited = 0.0
        at_prompt = self._at_prompt

        class ProgramDebugger(pkgutil.resolve_name(class_name)):  # type: ignore[misc]
            def interaction(self, *arguments: Any) -> None:
                with at_prompt():
                    super().interaction(*arguments)

            def get_stack(self, *arguments: Any) -> tuple[list[Any], int]:
                stack = [e for e in super().get_stack(*arguments)[0] if not is_ours(e[0])]
                return stack, max(len(stack) - 1, 0)

            def set_quit(self) -> None:
                leave()  # BdbQuit could be caught by the program, or pass for its failure.

        self._pdb = ProgramDebugger(skip=[f"{_OURS}*"])
        self._pdb.nosigint = True
        if sys.stdin and not sys.stdin.isatty():  # Leave the later commands to the later cases.
            sys.stdin._CHUNK_SIZE = 1  # type: ignore[union-attr]
        vars(pdb)["set_trace"] = lambda **_: self.set_trace(sys._getframe(1))
        _end_at_ctrl_c()

    def clock(self) -> float:
        return monotonic() - self._waited

    def set_trace(self, frame: FrameType) -> None:
        self._pdb.set_trace(frame)

    def post_mortem(self, traceback: TracebackType | None) -> None:
        self._pdb.reset()
        self._pdb.interaction(None, traceback)

    @contextmanager
    def _at_prompt(self) -> Iterator[None]:
        """Here Ctrl-C only clears the line, and neither memory nor time is limited."""
        # Only the main thread may set signal handlers.
        if is_main := threading.current_thread() is threading.main_thread():
            faulthandler.unregister(signal.SIGINT)
            signal.signal(signal.SIGINT, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0)
        memory, start = resource.getrlimit(resource.RLIMIT_AS), monotonic()
        resource.setrlimit(resource.RLIMIT_AS, (memory[1], memory[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_AS, memory)
            self._waited += monotonic() - start
            if is_main:
                _end_at_ctrl_c()


def is_ours(frame: FrameType) -> bool:
    is_start = frame.f_back is None and frame.f_code.co_filename == "<string>"
    return is_start or str(frame.f_globals.get("__name__")).startswith(_OURS)


def stack_of(frame: FrameType | None) -> TracebackType | None:
    traceback = None
    while frame:
        traceback = TracebackType(traceback, frame, frame.f_lasti, frame.f_lineno)
        frame = frame.f_back
    return traceback


def _end_at_ctrl_c() -> None:
    """Let Ctrl-C dump the stack and end the process. Python's handler would wait for a C call."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    faulthandler.register(signal.SIGINT, REPORT_FD, all_threads=False, chain=True)
