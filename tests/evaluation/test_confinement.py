"""Each guard is tried on a file, a loopback server or a process that the test sets up."""

import ctypes
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from pytest_genplan.evaluation.evaluator import Evaluator, Limits
from pytest_genplan.sandbox import client
from pytest_genplan.validation.validator import Validator
from tests.evaluation import lamps

IMPORTS = "import fcntl, os, resource, socket, subprocess, sys\n"


def kernel_has_the_guards():
    """Asks the kernel itself: a fault in the product's detection must not turn these tests off."""
    if sys.platform != "linux" or os.uname().machine not in ("x86_64", "aarch64"):
        return False
    landlock_version = ctypes.CDLL(None).syscall(*map(ctypes.c_long, (444, 0, 0, 1)))
    return landlock_version > 0 and "\nSeccomp:" in Path("/proc/self/status").read_text()


pytestmark = pytest.mark.skipif(not kernel_has_the_guards(), reason="needs Landlock and seccomp")


@pytest.fixture(scope="module")
def unconfined():
    with Evaluator(Validator("builtin"), Limits(confined=False)) as evaluator:
        yield evaluator


@pytest.fixture(scope="module")
def bystander():
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, env={}) as process:
        yield process.pid


@pytest.fixture
def targets(tmp_path, bystander):
    (tmp_path / "notes").write_text("private")
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
    ):
        udp.bind(("127.0.0.1", 0))
        yield (
            f"folder, file, pid = {str(tmp_path)!r}, {str(tmp_path / 'notes')!r}, {bystander}\n"
            f"tcp, udp = {tcp.getsockname()}, {udp.getsockname()}\n"
        )


def if_built_with(name, body):
    lacking = pytest.mark.skipif(not hasattr(os, name), reason=f"this Python has no os.{name}")
    return pytest.param(body, marks=lacking)


def attempt(evaluator, body, before=""):
    program = lamps.program(f"{body}\n{lamps.SOLUTION}", IMPORTS + before)
    return evaluator.run(program, lamps.task(), [0])[0]


@pytest.mark.parametrize(
    "body",
    [
        "open(file).read()",
        "os.listdir(folder)",
        "open(file, 'a')",
        "open(folder + '/new', 'w')",
        "os.open(file, os.O_RDONLY | os.O_TRUNC)",
        "os.truncate(file, 0)",
        "os.remove(file)",
        "os.rename(file, file + '2')",
        "os.chmod(file, 0o600)",
        "os.utime(file)",
        "os.mkdir(folder + '/new')",
        "os.symlink(file, folder + '/new')",
        "socket.create_connection(tcp)",
        "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', udp)",
        "socket.socketpair(type=socket.SOCK_DGRAM)",
        "os.fork() or os._exit(0)",
        "subprocess.run([sys.executable, '-Sc', ''])",
        "os.kill(pid, 0)",
        "os.kill(os.getppid(), 0)",
        if_built_with("pidfd_open", "os.pidfd_open(pid)"),
        "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, pid)",
        "resource.prlimit(pid, resource.RLIMIT_CORE)",
        "open(f'/proc/{pid}/environ').read()",
        "os.listdir(f'/proc/{pid}/fd')",
        if_built_with("memfd_create", "os.memfd_create('hoard')"),
        "os.setpgid(0, 0)",
    ],
)
def test_what_an_unconfined_program_may_do_is_refused(
    evaluator, unconfined, targets, tmp_path, body
):
    assert attempt(evaluator, body, targets).fault.type == "PermissionError"
    assert [path.read_text() for path in tmp_path.iterdir()] == ["private"]
    assert attempt(unconfined, body, targets).solved


def pretend(monkeypatch, assignment):
    """Make new servers believe in another kernel."""
    change = f"from pytest_genplan.sandbox import confinement\nconfinement.{assignment}\nmain("
    monkeypatch.setattr(client, "_BOOTSTRAP", client._BOOTSTRAP.replace("main(", change))


@pytest.mark.parametrize(
    "kernel",
    ["landlock.version = lambda: 1", "seccomp.available = lambda: False"],
)
def test_with_fewer_guards_files_are_still_out_of_reach(monkeypatch, targets, kernel):
    pretend(monkeypatch, kernel)
    with Evaluator(Validator("builtin")) as evaluator:
        assert attempt(evaluator, "import decimal", targets).solved
        for body in ("open(file)", "open(file, 'w')"):
            assert attempt(evaluator, body, targets).fault.type == "PermissionError"


def test_without_linux_programs_still_run_and_time_out(monkeypatch):
    pretend(monkeypatch, "LINUX = False")
    with Evaluator(Validator("builtin"), Limits(seconds=0.5)) as evaluator:
        assert attempt(evaluator, "pass").solved
        assert attempt(evaluator, "os.read(os.pipe()[0], 1)").outcome == "timeout"


def test_without_landlock_files_still_cannot_be_changed(monkeypatch, targets, tmp_path):
    pretend(monkeypatch, "landlock.version = lambda: 0")
    with Evaluator(Validator("builtin")) as evaluator:
        assert attempt(evaluator, "open(file).read()", targets).solved
        for body in ("open(file, 'w')", "os.open(file, os.O_TRUNC)", "os.remove(file)"):
            assert attempt(evaluator, body, targets).fault.type == "PermissionError"
    assert (tmp_path / "notes").read_text() == "private"


def test_the_memory_limit_cannot_be_raised(evaluator):
    result = attempt(evaluator, "resource.setrlimit(resource.RLIMIT_AS, (-1, -1))")
    assert result.outcome == "exception"


def test_the_environment_is_empty(monkeypatch):
    monkeypatch.setenv("SOME_SETTING", "private")
    with Evaluator(Validator("builtin")) as evaluator:
        assert attempt(evaluator, "print(dict(os.environ))").output == "{}\n"


def test_only_its_own_descriptors_are_open(evaluator):
    body = """for fd in range(64):
    try: os.fstat(fd), print(fd)
    except OSError: pass"""
    assert attempt(evaluator, body).output.split() == ["0", "1", "2", "3"]


def test_installed_packages_can_be_neither_imported_nor_read(evaluator):
    assert attempt(evaluator, "import pytest_genplan.errors").fault.type == "ModuleNotFoundError"
    assert attempt(evaluator, f"open({pytest.__file__!r})").fault.type == "PermissionError"


def test_the_standard_library_stays_usable(evaluator):
    body = """
import asyncio, concurrent.futures, ctypes, datetime, decimal, hashlib, logging, secrets
import statistics, unicodedata, uuid, xml.etree.ElementTree, zlib
asyncio.run(asyncio.sleep(0.001))
with concurrent.futures.ThreadPoolExecutor(8) as threads:
    assert sum(threads.map(abs, range(100))) == 4950
assert zlib.decompress(zlib.compress(b"x")) == b"x"
"é".encode("cp1252"), hashlib.sha256(), datetime.datetime.now(), uuid.uuid4(), os.cpu_count()
print("quiet", file=open(os.devnull, "w"))
logging.warning("loud")"""
    result = attempt(evaluator, body)
    assert result.solved, result.fault
    assert result.output == "WARNING:root:loud\n"


def test_the_header_names_the_guards(evaluator, unconfined):
    assert all(word in evaluator.confinement for word in ("rlimits", "Landlock", "seccomp"))
    assert "not guarded" in unconfined.confinement
