"""The process between us and one run of a planner. It owns the run's folder and limits.

It reads a job as one line of JSON and answers in JSON. When its standard input closes, because
its parent was interrupted or killed, it ends the run and removes the folder.
"""

import json
import os
import resource
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).parents[2]))  # it runs as a script, without `site`

from pytest_genplan.clock import Clock

_KEPT_OUTPUT = 600


def _limit(memory_mib: int) -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError, OverflowError):  # macOS, or a stricter limit is already in place
        resource.setrlimit(resource.RLIMIT_AS, (memory_mib << 20, memory_mib << 20))


def _end(run: subprocess.Popen[bytes]) -> None:
    """Kill the whole group: Fast Downward starts its translator and search as children."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(run.pid, signal.SIGKILL)


def _end_with_parent(run: subprocess.Popen[bytes]) -> None:
    os.read(sys.stdin.fileno(), 1)
    if run.returncode is None:
        _end(run)


def _run(job: dict[str, Any], folder: Path) -> dict[str, Any]:
    for name in ("domain", "task"):
        (folder / f"{name}.pddl").write_text(job[name], encoding="utf-8")
    clock = Clock()
    run = subprocess.Popen(
        job["command"],
        cwd=folder,
        env={**os.environ, "PYTHONHASHSEED": "0"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        process_group=0,
        preexec_fn=lambda: _limit(job["memory_mib"]),
    )
    threading.Thread(target=_end_with_parent, args=(run,), daemon=True).start()
    code = None
    # Fast Downward's own limits count processor time, and a short one fails trivial tasks.
    while code is None and (patience := clock.patience(job["seconds"])):
        with suppress(subprocess.TimeoutExpired):
            output = run.communicate(timeout=patience)[1]
            code = run.returncode
    if code is None:
        _end(run)
        output = run.communicate()[1]  # the pipe closes only when the whole group is gone
    return {
        "code": code,
        "seconds": clock.read(),
        "plan": (folder / "plan").read_text(encoding="utf-8") if code == 0 else None,
        "output": output.decode(errors="replace").strip()[-_KEPT_OUTPUT:],
    }


def main() -> int:
    line = sys.stdin.buffer.readline()
    if not line.endswith(b"\n"):
        return 1
    try:
        # Each run gets its own folder, or runs would silently read each other's plans.
        with tempfile.TemporaryDirectory(prefix="genplan-planner-") as folder:
            answer, status = json.dumps(_run(json.loads(line), Path(folder))), 0
    except OSError as error:
        answer, status = str(error), 1
    with suppress(BrokenPipeError), open(sys.stdout.fileno(), "wb", closefd=False) as pipe:
        pipe.write(answer.encode())
    return status


if __name__ == "__main__":
    sys.exit(main())
