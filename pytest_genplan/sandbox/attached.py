"""One case in a process that has the user's terminal: unconfined, and with no time limit.

It reports as a confined case does. The client then judges the report, and may ask for a look at
the program's last frame.
"""

import faulthandler
import fcntl
import linecache
import marshal
import os
import resource
import signal
import socket
import sys
from contextlib import AbstractContextManager, suppress
from types import CodeType, FrameType, TracebackType
from typing import Any, NamedTuple, NoReturn

from pytest_genplan.sandbox import child, protocol
from pytest_genplan.sandbox.debugger import Debugger, is_ours, stack_of
from pytest_genplan.sandbox.imports import Helpers, address_space
from pytest_genplan.sandbox.inputs import Inputs

# What this process tells the client, and the client's one request.
REPORTED, QUIT, INSPECT = b"r", b"q", b"i"

_PROFILED_LINES = 25


class AttachedCall(NamedTuple):
    sources: dict[str, tuple[str, str]]  # path and text; the program under "", helpers by file
    inputs: bytes
    seed: int
    memory: int
    seeds_numpy: bool
    trace: bool
    profile: bool
    stop_after: float  # seconds; 0 for never
    debugger: str  # `module:Class`


def main(control_fd: int, report_fd: int) -> None:
    away = fcntl.fcntl(control_fd, fcntl.F_DUPFD_CLOEXEC, protocol.REPORT_FD + 1)
    control = socket.socket(fileno=away)
    os.dup2(report_fd, protocol.REPORT_FD, inheritable=False)
    (length,) = protocol.LENGTH.unpack(protocol.receive(control, protocol.LENGTH.size))
    request = AttachedCall(*marshal.loads(protocol.receive(control, length)))
    if sys.platform == "linux":
        from pytest_genplan.sandbox.kernel import die_with_parent

        die_with_parent()
    faulthandler.enable(protocol.REPORT_FD)
    sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")  # type: ignore[union-attr]
    sys.argv = [protocol.FILENAME]
    child.watch_threads()
    _Case(request, control).run()


class _Case:
    def __init__(self, request: AttachedCall, control: socket.socket) -> None:
        self._request = request
        self._control = control
        self._debugger = Debugger(request.debugger, lambda: self._end(QUIT))
        self._entry: FrameType | None = None
        self._failure: BaseException | None = None

    def run(self) -> NoReturn:
        request = self._request
        code = {file: _compile(file, *source) for file, source in request.sources.items()}
        program = code.pop("")
        Helpers(code).install()
        if request.seeds_numpy:
            with suppress(ImportError):
                __import__("numpy.random").random.seed(request.seed % 2**32)
        if request.stop_after:
            signal.signal(signal.SIGALRM, self._stop)
            signal.setitimer(signal.ITIMER_REAL, request.stop_after)
        inputs = _WatchedInputs(request.inputs, request.seed)
        inputs.on_call = self._on_call
        _limit_memory(request.memory)
        child.run(program, inputs, self._call, self._debugger.clock)
        self._control.sendall(REPORTED)
        if self._control.recv(1) == INSPECT:
            self._inspect()
        self._end()

    def _call(self, program: CodeType | str, inputs: Inputs) -> object:
        try:
            if not self._request.profile:  # Not `nullcontext`, which a debugger would step into.
                return child.call(program, inputs)
            with _Profile():
                return child.call(program, inputs)
        except BaseException as error:
            self._failure = error
            raise
        finally:
            sys.settrace(None)
            signal.setitimer(signal.ITIMER_REAL, 0)

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        """Keeps the frame of the program's function, and with it the locals after its return."""
        if frame.f_code.co_filename not in child.stand_ins:
            return None
        sys.settrace(None)
        self._entry = frame
        if self._request.trace:
            self._debugger.set_trace(frame)
        return frame.f_trace

    def _stop(self, _signal: int, frame: FrameType | None) -> None:
        print(f"genplan: after {self._request.stop_after:g} s, the program is here")
        self._debugger.post_mortem(stack_of(frame))
        self._end()

    def _inspect(self) -> None:
        traceback = self._failure and self._failure.__traceback__
        while traceback and is_ours(traceback.tb_frame):
            traceback = traceback.tb_next
        if self._failure is None and (frame := self._entry):
            print("genplan: the program has returned; its locals are as they were then")
            traceback = TracebackType(None, frame, frame.f_lasti, frame.f_lineno)
        if traceback:
            self._debugger.post_mortem(traceback)
        else:
            print("genplan: the program has no frame to look at")

    def _end(self, word: bytes = b"") -> NoReturn:
        """As in a confined case, the program's threads end with it."""
        with suppress(Exception):
            self._control.sendall(word)
            sys.stdout.flush()
        os._exit(0)


class _WatchedInputs(Inputs):
    on_call: Any

    def pass_to(self, function: Any) -> object:
        if sys.gettrace() is None:  # Else a debugger or a profiler is at work already.
            sys.settrace(self.on_call)
        return super().pass_to(function)


class _Profile(AbstractContextManager[None]):
    def __enter__(self) -> None:
        import cProfile

        self._profile = cProfile.Profile()
        self._profile.enable()

    def __exit__(self, *_exception: object) -> None:
        self._profile.disable()
        import pstats

        table = pstats.Stats(self._profile, stream=sys.stderr)
        table.strip_dirs().sort_stats("tottime").print_stats(_PROFILED_LINES)


def _compile(file: str, path: str, source: str) -> CodeType | str:
    """Under its real path, which debuggers and profilers show."""
    child.stand_ins[path] = protocol.helper_filename(file) if file else protocol.FILENAME
    lines = [f"{line}\n" for line in source.split("\n")]
    linecache.cache[path] = (len(source), None, lines, path)  # The file may be edited meanwhile.
    try:
        return child.compile_program(source, path)
    except (SyntaxError, ValueError, RecursionError):
        return source


def _limit_memory(memory: int) -> None:
    """A program that ran out of memory must not take the machine with it when it is debugged."""
    if sys.platform == "linux":
        wanted = memory + address_space()
        for kind in (resource.RLIMIT_AS, resource.RLIMIT_STACK):
            hard = resource.getrlimit(kind)[1]
            resource.setrlimit(kind, (wanted if hard < 0 else min(wanted, hard), hard))
