"""Runs one case with the user's terminal attached, for prints, debuggers and profilers.

The program is not confined there, so only call this when the user has asked for it.
"""

import marshal
import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.evaluator import Evaluator, hash_seed, input_seed
from pytest_genplan.evaluation.faults import Crashed
from pytest_genplan.evaluation.inputs import packed_inputs
from pytest_genplan.evaluation.program import Program
from pytest_genplan.evaluation.result import Result
from pytest_genplan.language.goals import check_expansion
from pytest_genplan.language.model import Task
from pytest_genplan.paths import absolute
from pytest_genplan.sandbox import protocol
from pytest_genplan.sandbox.client import Exit

WARNING = "unconfined and with no time limit: the program can use your files and the network"

# Imports the sandbox without running the package's `__init__`.
_BOOTSTRAP = """\
import sys
package = sys.modules["pytest_genplan"] = type(sys)("pytest_genplan")
package.__path__ = [sys.argv[1]]
from pytest_genplan.sandbox.attached import main
main(int(sys.argv[2]), int(sys.argv[3]))
"""
# What a debugger needs. Other variables may hold keys, or change what the program does.
_INHERITED = (
    *("HOME", "PATH", "TERM", "TERMINFO", "COLUMNS", "LINES", "LANG", "LC_ALL", "LC_CTYPE"),
    *("NO_COLOR", "PYTHONBREAKPOINT", "PYTHONPATH", "PYTHONHOME"),
    *("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"),
)
_POLL_SECONDS = 0.2


class DebuggerQuitError(Exception):
    """The user has typed `q`, or the debugger's input has ended."""


@dataclass(frozen=True)
class Stops:
    """Where the debugger stops, besides at each `breakpoint()`."""

    at_start: bool = False
    at_failure: bool = False  # at the exception, or at the return of a wrong result
    after_seconds: float = 0
    debugger: str = "pdb:Pdb"


def run_attached(
    evaluator: Evaluator,
    program: Program,
    task: Task,
    shuffle: int,
    stops: Stops,
    show: Callable[[Result], None],
    profile: bool = False,
) -> Result:
    """With the input and hash seed of the evaluator's own case.

    `show` gets the result before the debugger stops at a failure, and where Ctrl-C finds the
    program. A run that was stopped `after_seconds` has no result worth showing.
    """
    from pytest_genplan.sandbox.attached import INSPECT, QUIT, REPORTED, AttachedCall

    check_expansion(task)
    main = absolute(Path(program.filename))
    sources = {
        each.filename: _source(main.parent / each.filename, each) for each in program.helpers
    }
    sources[""] = _source(main, program)
    request = AttachedCall(
        sources,
        packed_inputs(task),
        input_seed(evaluator.seed, task, shuffle),
        evaluator.limits.memory_mib << 20,
        "numpy" in program.imported,
        stops.at_start,
        profile,
        stops.after_seconds,
        stops.debugger,
    )
    control, theirs = socket.socketpair()
    with control, theirs, tempfile.TemporaryFile() as report:
        descriptors = theirs.fileno(), report.fileno()
        with _process(hash_seed(evaluator.seed, shuffle), descriptors) as process:
            theirs.close()
            packed = marshal.dumps(tuple(request))
            with suppress(ConnectionError):
                control.sendall(protocol.LENGTH.pack(len(packed)) + packed)
            word = _listen(control, process)
            if word == QUIT:
                raise DebuggerQuitError
            status = 0 if word == REPORTED else process.wait()
            report.seek(0)
            exit = _exit(status, report.read(), sources)
            (result,) = evaluator.judge(program, task, 0, {shuffle: exit}).values()
            if word == REPORTED or status or not stops.after_seconds:
                show(result)
            if status == -signal.SIGINT:
                raise KeyboardInterrupt
            if stops.at_failure and word == REPORTED and not result.solved:
                control.sendall(INSPECT)
                if _listen(control, process) == QUIT:
                    raise DebuggerQuitError
            return result


def was_interrupted(result: Result) -> bool:
    return isinstance(result.fault, Crashed) and result.fault.exit_code == -signal.SIGINT


def _source(path: Path, program: Program) -> tuple[str, str]:
    return str(path), program.code if program.bad_text else "\n".join(program.lines)


@contextmanager
def _process(hash_seed: int, descriptors: tuple[int, int]) -> Iterator[subprocess.Popen[bytes]]:
    environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    environment |= {"PYTHONHASHSEED": str(hash_seed), "MALLOC_ARENA_MAX": "1"}
    command = [sys.executable, "-P", "-Xutf8", "-Wignore", "-c", _BOOTSTRAP]
    command += [str(Path(__file__).resolve().parents[1]), *map(str, descriptors)]
    sys.stdout.flush()
    process = subprocess.Popen(command, env=environment, pass_fds=descriptors)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def _listen(control: socket.socket, process: subprocess.Popen[bytes]) -> bytes:
    """The process's next message, or b"" if it has ended. Meanwhile Ctrl-C goes to the process."""

    def pass_on(number: int, _frame: object) -> None:
        if not os.isatty(0):  # A terminal sends the signal to both processes.
            process.send_signal(number)

    is_main = threading.current_thread() is threading.main_thread()
    before = signal.signal(signal.SIGINT, pass_on) if is_main else None
    control.settimeout(_POLL_SECONDS)
    try:
        while True:
            ended = process.poll() is not None  # A process that it started may hold the socket.
            try:
                return control.recv(1)
            except (TimeoutError, ConnectionError):
                if ended:
                    return b""
    finally:
        if before is not None:
            signal.signal(signal.SIGINT, before)


def _exit(status: int, report: bytes, sources: dict[str, tuple[str, str]]) -> Exit:
    if not report.startswith(protocol.STARTED):
        if status == -signal.SIGINT:
            raise KeyboardInterrupt
        raise GenplanError(f"the case could not be set up: its process ended with status {status}")
    report = report.removeprefix(protocol.STARTED)
    if report.startswith(protocol.ENDED):
        (seconds,) = protocol.TIME.unpack_from(report, len(protocol.ENDED))
        report = report[len(protocol.ENDED) + protocol.TIME.size :]
        return Exit(status, seconds, False, True, report, "", False)
    for file, (path, _) in sources.items():  # A dump of the stack has the real paths.
        name = protocol.helper_filename(file) if file else protocol.FILENAME
        dumped = path.encode("ascii", "backslashreplace")
        report = report.replace(b'File "%s"' % dumped, f'File "{name}"'.encode())
    return Exit(status, 0, False, False, report, "", False)
