"""Our side of a server: start it, give it a case, keep the time, and collect what comes back."""

import marshal
import os
import select
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pytest_genplan.errors import GenplanError
from pytest_genplan.sandbox import protocol

OUTPUT_BYTES = 2000
_CACHE_BYTES = 16 * 2**20
_SECONDS_FOR_SERVER = 120  # to start a case, or to end one; generous, as it is not the program's
_SECONDS_TO_HAND_OVER = 20  # from the program's return to the last byte of its result
_CHUNK = 2**16
_HEADER = protocol.TIME.size + len(protocol.ENDED) + protocol.TIME.size

# Imports the server without running the package's `__init__` or putting its folder on the path.
_BOOTSTRAP = """\
import sys
package = sys.modules["pytest_genplan"] = type(sys)("pytest_genplan")
package.__path__ = [sys.argv[1]]
from pytest_genplan.sandbox.server import main
package.__path__.clear()
main(sys.argv[2] == "True", int(sys.argv[3]))
"""
_NEEDED_TO_START = ("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME")


class ServerError(GenplanError):
    """The sandbox failed. This says nothing about the program."""


@dataclass(frozen=True)
class Call:
    """What a server needs to run one case."""

    program_key: str
    source: str
    task_key: str
    inputs: Callable[[], bytes]  # three marshalled lists; asked for only if the server lacks them
    seed: int
    seconds: float
    traced: bool = False


@dataclass(frozen=True)
class Exit:
    """What a child left behind. `report` and `output` are the program's to forge."""

    exit_code: int  # negative for a signal
    seconds: float
    timed_out: bool
    ended: bool  # whether `report` holds fields, and not a dump of the stack
    report: bytes
    output: str
    peak_kib: int


class Server:
    """One server process, for one thread at a time. It starts in the background."""

    def __init__(self, hash_seed: int, confined: bool, memory_mib: int) -> None:
        self._held: set[str] = set()
        self._held_bytes = 0
        environment = {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ}
        # Without one arena for all, each thread would book 64 MiB of the memory limit.
        environment |= {"PYTHONHASHSEED": str(hash_seed), "MALLOC_ARENA_MAX": "1"}
        # Not -I, which ignores PYTHONHASHSEED.
        command = [sys.executable, "-sSP", "-Xutf8", "-Wignore", "-c", _BOOTSTRAP]
        command += [str(Path(__file__).resolve().parents[1]), str(confined), str(memory_mib << 20)]
        self._control, theirs = socket.socketpair()
        self._control.settimeout(None)
        with theirs:
            try:
                # A session of its own keeps it from the terminal, and from Ctrl-C. It ends when
                # the socket closes; a parent-death signal would fire when this *thread* ends.
                self._process = subprocess.Popen(
                    command,
                    stdin=theirs.fileno(),
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    env=environment,
                    cwd="/",
                    start_new_session=True,
                )
            except OSError as error:
                self._control.close()
                raise ServerError(f"the sandbox cannot start {sys.executable}: {error}") from None

    def run(self, call: Call) -> Exit:
        """After any exception, the server is fit only to be closed."""
        request = self._request(call)
        pipes: list[int] = []
        try:
            pipes += os.pipe()
            pipes += os.pipe()
            message = protocol.LENGTH.pack(len(request)) + request
            sent = socket.send_fds(self._control, [message], pipes[1::2])
            if sent < len(message):
                self._control.sendall(memoryview(message)[sent:])
            # Our copies of the writing ends stay open: the status tells when a case is over.
            return self._watch(_Capture(*pipes[::2]), call.seconds)
        except OSError as error:
            raise ServerError(f"the sandbox's server failed: {self.close() or error}") from None
        finally:
            for pipe in pipes:
                os.close(pipe)

    def interrupt(self) -> None:
        """Make the server end its child and itself. Any thread may call this."""
        with suppress(OSError):
            self._control.shutdown(socket.SHUT_RDWR)

    def close(self) -> str:
        """Wait until the server is gone, and return the last line that it printed."""
        self.interrupt()
        self._control.close()
        if self._process.returncode is not None:
            return ""
        try:
            printed, _ = self._process.communicate(timeout=10)
        except subprocess.TimeoutExpired:
            self._process.kill()
            printed, _ = self._process.communicate()
        return printed.decode(errors="replace").strip().rpartition("\n")[2]

    def _request(self, call: Call) -> bytes:
        forget = self._held_bytes > _CACHE_BYTES
        if forget:
            self._held.clear()
            self._held_bytes = 0
        source = None if call.program_key in self._held else call.source
        inputs = None if call.task_key in self._held else call.inputs()
        self._held.update((call.program_key, call.task_key))
        request = marshal.dumps(
            (forget, call.program_key, source, call.task_key, inputs, call.seed, call.traced)
        )
        if source is not None or inputs is not None:
            self._held_bytes += len(request)
        return request

    def _watch(self, capture: "_Capture", seconds: float) -> Exit:
        control = self._control.fileno()
        poller = select.poll()
        for source in (control, *capture.pipes):
            poller.register(source, select.POLLIN)
        asked, stopped = time.monotonic(), None
        while True:
            if stopped is not None or capture.start is None:
                deadline = (stopped or asked) + _SECONDS_FOR_SERVER
            elif capture.seconds is None:
                deadline = capture.start + seconds
            else:
                deadline = capture.start + min(capture.seconds, seconds) + _SECONDS_TO_HAND_OVER
            left = deadline - time.monotonic()
            ready = [source for source, _ in poller.poll(min(max(left, 0), 3600) * 1000)]
            progress = (capture.start, capture.seconds)
            for pipe in capture.pipes:
                if pipe in ready:
                    capture.read(pipe)
            if control in ready:
                break
            if left <= 0 and progress == (capture.start, capture.seconds):
                if stopped is not None or capture.start is None:
                    raise TimeoutError("it does not answer")
                self._control.sendall(protocol.STOP)
                stopped = time.monotonic()
        status = self._control.recv(protocol.STATUS.size)
        if not status:
            raise ConnectionError("it ended in the middle of a case")
        wait_status, peak_kib = protocol.STATUS.unpack(status)
        return capture.finish(os.waitstatus_to_exitcode(wait_status), peak_kib, seconds, stopped)


class _Capture:
    """Reads a child's two pipes, and keeps a bounded part of each."""

    def __init__(self, output: int, report: int) -> None:
        self.pipes = (output, report)
        self.start: float | None = None
        self.seconds: float | None = None
        self._output = b""
        self._report = bytearray()

    def read(self, pipe: int) -> None:
        data = os.read(pipe, _CHUNK)
        if pipe == self.pipes[0]:
            self._output = (self._output + data[-OUTPUT_BYTES:])[-OUTPUT_BYTES:]
            return
        report = self._report
        if len(report) <= _HEADER + protocol.MAX_PLAN_BYTES:
            report += data
        if self.start is None:
            (self.start,) = protocol.TIME.unpack_from(report)
        if len(report) >= _HEADER and report.startswith(protocol.ENDED, protocol.TIME.size):
            (claimed,) = protocol.TIME.unpack_from(report, _HEADER - protocol.TIME.size)
            if self.seconds is None and 0 <= claimed <= time.monotonic() - self.start:
                self.seconds = claimed

    def finish(self, exit_code: int, peak_kib: int, limit: float, stopped: float | None) -> Exit:
        self._drain()
        output = self._output.decode(errors="replace")
        if self.start is None:
            reason = output.strip() or f"its process ended with status {exit_code}"
            raise ServerError(f"the sandbox could not set the case up: {reason}")
        if self.seconds is None:
            seconds, skip = (stopped or time.monotonic()) - self.start, protocol.TIME.size
        else:
            seconds, skip = self.seconds, _HEADER
        timed_out = stopped is not None or (self.seconds or 0) > limit
        report = bytes(memoryview(self._report)[skip:])
        return Exit(
            exit_code, seconds, timed_out, self.seconds is not None, report, output, peak_kib
        )

    def _drain(self) -> None:
        poller = select.poll()
        for pipe in self.pipes:
            poller.register(pipe, select.POLLIN)
        for _ in range(16):  # a full pipe at most; an unconfined program may have left a writer
            ready = poller.poll(0)
            if not ready:
                return
            for pipe, _event in ready:
                self.read(pipe)
