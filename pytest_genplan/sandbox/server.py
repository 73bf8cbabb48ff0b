"""The warm process that forks a child for each case. It never sees a result.

It has one thread and imports little, since a fork costs more the more memory there is.
"""

import builtins
import faulthandler
import gc
import io
import marshal
import os
import select
import signal
import socket
import sys
from contextlib import suppress
from types import CodeType

from pytest_genplan.sandbox import child, protocol, tracing
from pytest_genplan.sandbox.confinement import LINUX, Confinement

# Imported here, once, as soon as a program mentions them.
_USUAL_MODULES = frozenset(
    {"bisect", "copy", "dataclasses", "enum", "fractions", "functools", "heapq", "itertools"}
    | {"json", "operator", "queue", "re", "string", "typing"}
)
_STOP_SIGNAL = signal.SIGVTALRM  # ends a process by default, and programs have no use for it
_SECONDS_TO_DUMP = 0.5


def main(confined: bool, memory: int) -> None:
    """Serve the socket on standard input until its other end closes, however that comes about."""
    null = os.open(os.devnull, os.O_RDONLY)
    assert null == protocol.REPORT_FD  # held open, for each child to put its pipe here
    control = socket.socket(fileno=os.dup(0))
    os.dup2(null, 0)
    _prepare_interpreter()
    with suppress(EOFError, ConnectionError):
        _Server(control, Confinement(confined, memory + child.RESERVE_BYTES)).serve()
    os._exit(0)


def _prepare_interpreter() -> None:
    # These write the stack from C, so they work even while the program is stuck in a C call.
    signal.signal(_STOP_SIGNAL, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_SETMASK, [])
    faulthandler.enable(protocol.REPORT_FD)
    faulthandler.register(_STOP_SIGNAL, protocol.REPORT_FD, chain=True)
    assert isinstance(sys.stdout, io.TextIOWrapper)
    sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")
    vars(builtins).update(exit=sys.exit, quit=sys.exit)  # `site` would have added them
    child.watch_threads()
    sys.argv = [protocol.FILENAME]


class _Server:
    def __init__(self, control: socket.socket, confinement: Confinement) -> None:
        self._control = control
        self._confinement = confinement
        self._programs: dict[str, CodeType | str] = {}
        self._tasks: dict[str, bytes] = {}
        # SIGCHLD as a descriptor, to wait for the child and the client at once.
        self._wakeup, notify = os.pipe()
        os.set_blocking(notify, False)
        signal.set_wakeup_fd(notify)
        signal.signal(signal.SIGCHLD, lambda _number, _frame: None)

    def serve(self) -> None:
        while True:
            request, pipes = self._receive()
            if not request:
                continue  # a STOP that came after its case had ended
            forget, program, source, task, inputs, seed, traced = marshal.loads(request)
            if forget:
                self._programs.clear()
                self._tasks.clear()
            if source is not None:
                self._programs[program] = _prepare_program(source)
            if inputs is not None:
                self._tasks[task] = inputs
            gc.freeze()  # or a collection in the child would copy every page that it visits
            pid = os.fork()
            if pid == 0:
                self._be_child(pipes, self._programs[program], self._tasks[task], seed, traced)
            for pipe in pipes:
                os.close(pipe)
            self._control.sendall(protocol.STATUS.pack(*self._wait(pid)))

    def _receive(self) -> tuple[bytes, list[int]]:
        header, pipes, _, _ = socket.recv_fds(self._control, protocol.LENGTH.size, 2)
        if not header:
            raise EOFError
        (missing,) = protocol.LENGTH.unpack(header)
        parts = []
        while missing:
            parts.append(self._control.recv(missing, socket.MSG_WAITALL))
            if not parts[-1]:
                raise EOFError
            missing -= len(parts[-1])
        return b"".join(parts), pipes

    def _be_child(
        self, pipes: list[int], program: CodeType | str, task: bytes, seed: int, traced: bool
    ) -> None:
        try:
            output, report = pipes
            os.dup2(output, 1)
            os.dup2(output, 2)
            os.dup2(report, protocol.REPORT_FD)
            os.setpgid(0, 0)
            signal.set_wakeup_fd(-1)
            inputs = child.shuffled_inputs(task, seed)
            if traced:
                tracing.start()
            self._confinement.enter()
            os.closerange(protocol.REPORT_FD + 1, max(pipes) + 1)
            child.run(program, inputs)
            os._exit(0)
        except BaseException as error:
            os.write(2, f"{error!r}\n".encode())
        finally:
            os._exit(1)

    def _wait(self, pid: int) -> tuple[int, int]:
        """The child's wait status and peak memory, once it and whatever it started are gone."""
        sources, patience = [self._wakeup, self._control.fileno()], None
        while True:
            ready, _, _ = select.select(sources, [], [], patience)
            if self._wakeup in ready:
                os.read(self._wakeup, 512)
                ended, status, usage = os.wait4(pid, os.WNOHANG)
                if ended:
                    with suppress(ProcessLookupError, PermissionError):
                        os.killpg(pid, signal.SIGKILL)
                    return status, usage.ru_maxrss if LINUX else 0
            elif ready:  # a STOP or the end of the client, which `serve` will read
                os.kill(pid, _STOP_SIGNAL)
                sources, patience = [self._wakeup], _SECONDS_TO_DUMP
            else:
                os.kill(pid, signal.SIGKILL)


def _prepare_program(source: str) -> CodeType | str:
    for name in _USUAL_MODULES.intersection(source.replace(",", " ").split()):
        __import__(name)
    try:
        return child.compile_program(source)
    except (SyntaxError, ValueError, RecursionError):
        return source
