"""Our side of a server: start it, give it a case, and collect what comes back."""

import json
import marshal
import os
import select
import socket
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pytest_genplan.clock import Clock
from pytest_genplan.errors import GenplanError
from pytest_genplan.sandbox import protocol

_CACHE_BYTES = 16 * 2**20

# Imports the server without running the package's `__init__` or putting its folder on the path.
_BOOTSTRAP = """\
import sys
package = sys.modules["pytest_genplan"] = type(sys)("pytest_genplan")
package.__path__ = [sys.argv[1]]
from pytest_genplan.sandbox.server import main
package.__path__.clear()
main(sys.argv[2] == "True", int(sys.argv[3]), sys.argv[4])
"""
_NEEDED_TO_START = ("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME")


class ServerError(GenplanError):
    """The sandbox failed. This says nothing about the program."""


@cache
def find_installed(names: tuple[str, ...]) -> dict[str, Any]:
    command = [sys.executable, "-P", str(Path(__file__).with_name("installed.py")), *names]
    run = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    if run.returncode:
        cause = run.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise GenplanError(f"allow-import: the search for {', '.join(names)} failed: {cause}")
    return dict(json.loads(run.stdout.splitlines()[-1]))


@cache
def packages_for_server(names: tuple[str, ...], wanted: tuple[str, ...]) -> str:
    """Where the allowed packages lie, and which of the `wanted` ones the server imports ahead."""
    found = find_installed(names)
    preloaded = [name for name in wanted if name.partition(".")[0] in found["trusted"]]
    return marshal.dumps((found["modules"], found["readable"], preloaded)).hex()


class ServerKind(NamedTuple):
    """What is fixed when a server starts, and differs between the cases of a run."""

    hash_seed: int
    packages: str = ""  # from `packages_for_server`


@dataclass(frozen=True)
class Call:
    """What a server needs to run one case."""

    program_key: str
    source: tuple[str, dict[str, str]]  # the program, and its helpers by their paths
    task_key: str
    inputs: Callable[[], bytes]  # packed for `Inputs`; asked for only if the server lacks them
    seed: int
    seconds: float
    traced: bool = False


@dataclass(frozen=True)
class Exit:
    """What a child left behind. The program can forge `report` and `output`."""

    exit_code: int  # negative for a signal
    seconds: float
    timed_out: bool
    ended: bool  # whether `report` holds fields, and not a dump of the stack
    report: bytes
    output: str
    near_memory_limit: bool


class Server:
    """One server process, for one thread at a time. It starts in the background."""

    def __init__(self, kind: ServerKind, confined: bool, memory_mib: int) -> None:
        self._held: set[str] = set()
        self._held_bytes = 0
        environment = {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ}
        # Without one arena for all, each thread would book 64 MiB of the memory limit.
        environment |= {"PYTHONHASHSEED": str(kind.hash_seed), "MALLOC_ARENA_MAX": "1"}
        # Not -I, which ignores PYTHONHASHSEED.
        command = [sys.executable, "-sSP", "-Xutf8", "-Wignore", "-c", _BOOTSTRAP]
        command += [str(Path(__file__).resolve().parents[1]), str(confined), str(memory_mib << 20)]
        command.append(kind.packages)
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
        try:
            self._control.sendall(protocol.LENGTH.pack(len(request)) + request)
            self._wait(call.seconds + protocol.SECONDS_TO_HAND_OVER + protocol.SECONDS_FOR_SERVER)
            status = protocol.STATUS.unpack(protocol.receive(self._control, protocol.STATUS.size))
            wait_status, seconds, timed_out, ended, near_limit, *sizes = status
            printed, report = (protocol.receive(self._control, size) for size in sizes)
        except OSError as error:
            raise ServerError(f"the sandbox's server failed: {self.close() or error}") from None
        exit_code = os.waitstatus_to_exitcode(wait_status)
        output = printed[-protocol.OUTPUT_BYTES :].decode(errors="replace")
        if not report:
            reason = output.strip() or f"its process ended with status {exit_code}"
            raise ServerError(f"the sandbox could not set the case up: {reason}")
        report = report[protocol.HEADER_BYTES if ended else len(protocol.STARTED) :]
        return Exit(exit_code, seconds, timed_out, ended, report, output, near_limit)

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
        case = call.seed, call.seconds, call.traced
        request = marshal.dumps((forget, call.program_key, source, call.task_key, inputs, *case))
        if source is not None or inputs is not None:
            self._held_bytes += len(request)
        return request

    def _wait(self, seconds: float) -> None:
        poller, clock = select.poll(), Clock()
        poller.register(self._control, select.POLLIN)
        while patience := clock.patience(seconds):
            if poller.poll(patience * 1000):
                return
        raise TimeoutError("it does not answer")
