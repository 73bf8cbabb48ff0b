"""A look at the processes that a test has started."""

import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def _state_and_parent(pid):
    with suppress(OSError):
        state, parent = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[:2]
        return state, int(parent)
    return "X", 0


def alive(pid):
    return _state_and_parent(pid)[0] not in "ZX"


def children(pid):
    everyone = (int(path.name) for path in Path("/proc").glob("[0-9]*"))
    return [other for other in everyone if _state_and_parent(other)[1] == pid]


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value
