"""The warm process that forks a child for each case. No result stays in its memory.

It has one thread and imports little, since a fork costs more the more memory there is.
"""

import builtins
import faulthandler
import gc
import io
import marshal
import os
import signal
import socket
import sys
from contextlib import suppress
from types import CodeType

from pytest_genplan.sandbox import child, protocol, tracing
from pytest_genplan.sandbox.confinement import Confinement
from pytest_genplan.sandbox.imports import Helpers, Packages
from pytest_genplan.sandbox.inputs import Inputs, import_what_unpacks
from pytest_genplan.sandbox.watch import STOP_SIGNAL, Watch

# Imported here, once, as soon as a program mentions them.
_USUAL_MODULES = frozenset(
    {"bisect", "copy", "dataclasses", "enum", "fractions", "functools", "heapq", "itertools"}
    | {"json", "operator", "queue", "re", "string", "typing"}
)
_NEAR_THE_LIMIT_BYTES = 16 * 2**20

_Program = tuple[CodeType | str, Helpers | None]


def main(confined: bool, memory: int, allowed: str) -> None:
    """Serve the socket on standard input until its other end closes, however that comes about."""
    null = os.open(os.devnull, os.O_RDONLY)
    assert null == protocol.REPORT_FD  # held open, for each child to put its pipe here
    packages = Packages(*marshal.loads(bytes.fromhex(allowed)) if allowed else ({}, [], []))
    # What the packages map is not the program's memory.
    spare = child.RESERVE_BYTES + packages.install()
    control = socket.socket(fileno=os.dup(0))
    os.dup2(null, 0)
    _prepare_interpreter()
    confinement = Confinement(confined, memory + spare, packages.readable)
    os.environ.update(packages.environment)
    with suppress(ConnectionError):
        _Server(control, confinement, confinement.memory - spare).serve()
    os._exit(0)


def _prepare_interpreter() -> None:
    # These write the stack from C, so they work even while the program is stuck in a C call.
    signal.signal(STOP_SIGNAL, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_SETMASK, [])
    faulthandler.enable(protocol.REPORT_FD)
    faulthandler.register(STOP_SIGNAL, protocol.REPORT_FD, chain=True)
    assert isinstance(sys.stdout, io.TextIOWrapper)
    sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")
    vars(builtins).update(exit=sys.exit, quit=sys.exit)  # `site` would have added them
    child.watch_threads()
    sys.argv = [protocol.FILENAME]


class _Server:
    def __init__(self, control: socket.socket, confinement: Confinement, memory: int) -> None:
        self._control = control
        self._confinement = confinement
        self._near_limit_kib = (memory - _NEAR_THE_LIMIT_BYTES) / 1024
        self._programs: dict[str, _Program] = {}
        self._tasks: dict[str, bytes] = {}
        # SIGCHLD as a descriptor, to wait for the child and the client at once.
        self._wakeup, notify = os.pipe()
        os.set_blocking(notify, False)
        signal.set_wakeup_fd(notify)
        signal.signal(signal.SIGCHLD, lambda _number, _frame: None)

    def serve(self) -> None:
        while True:
            (length,) = protocol.LENGTH.unpack(
                protocol.receive(self._control, protocol.LENGTH.size)
            )
            request = marshal.loads(protocol.receive(self._control, length))
            forget, program, source, task, inputs, seed, seconds, traced = request
            if forget:
                self._programs.clear()
                self._tasks.clear()
            if source is not None:
                self._programs[program] = _prepare_program(*source)
            if inputs is not None:
                self._tasks[task] = inputs
                import_what_unpacks(inputs)
            self._run(self._programs[program], self._tasks[task], seed, seconds, traced)

    def _run(self, program: _Program, task: bytes, seed: int, seconds: float, traced: bool) -> None:
        # The writing ends stay open here: SIGCHLD tells when a case is over.
        pipes = [*os.pipe(), *os.pipe()]
        watch = Watch(self._control, self._wakeup, *pipes[::2])
        gc.freeze()  # or a collection in the child would copy every page that it visits
        pid = os.fork()
        if pid == 0:
            self._be_child(pipes[1::2], program, task, seed, traced)
        watch.follow(pid, seconds, self._near_limit_kib, self._confinement.may_fork)
        for pipe in pipes:
            os.close(pipe)

    def _be_child(
        self, pipes: list[int], program: _Program, task: bytes, seed: int, traced: bool
    ) -> None:
        try:
            output, report = pipes
            os.dup2(output, 1)
            os.dup2(output, 2)
            os.dup2(report, protocol.REPORT_FD)
            os.setpgid(0, 0)
            signal.set_wakeup_fd(-1)
            # Unseeded, numpy's numbers would differ between runs but repeat in a server's cases.
            if numpy_random := sys.modules.get("numpy.random"):
                numpy_random.seed(seed % 2**32)
            inputs = Inputs(task, seed)
            if traced:
                tracing.start()
            self._confinement.enter()
            os.closerange(protocol.REPORT_FD + 1, max(pipes) + 1)
            code, helpers = program
            if helpers:
                helpers.install()
            child.run(code, inputs)
            os._exit(0)
        except BaseException as error:
            os.write(2, f"{error!r}\n".encode())
        finally:
            os._exit(1)


def _prepare_program(source: str, helpers: dict[str, str]) -> _Program:
    files = {file: _compile(text, protocol.helper_filename(file)) for file, text in helpers.items()}
    return _compile(source, protocol.FILENAME), Helpers(files) if files else None


def _compile(source: str, filename: str) -> CodeType | str:
    for name in _USUAL_MODULES.intersection(source.replace(",", " ").split()):
        __import__(name)
    try:
        return child.compile_program(source, filename)
    except (SyntaxError, ValueError, RecursionError):
        return source
