"""Whole commands, timed from outside, in a scratch folder."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

PROGRAMS = Path(__file__).resolve().parents[1] / "tests" / "programs"
PYTEST = Path(sys.executable).with_name("pytest")
GENPLAN = Path(sys.executable).with_name("genplan")
WITHOUT_PLUGIN = ("-p", "no:pytest_genplan.plugin")


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float  # the peak of its largest process


class Bench:
    def __init__(self, scratch: Path, repeats: int) -> None:
        self.scratch = scratch
        self.repeats = repeats
        # An installed package comes with bytecode, so every command may keep its own.
        self.environment = {**os.environ, "PYTHONPYCACHEPREFIX": str(scratch / "bytecode")}
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)
        self.environment.pop("PYTEST_ADDOPTS", None)

    def write(self, name: str, text: str) -> Path:
        path = self.scratch / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def run(self, *command: str | Path, expect: str) -> Timing:
        """The time counts only if the last line printed matches `expect`."""
        with tempfile.TemporaryFile("w+") as output:
            start = time.perf_counter()
            with subprocess.Popen(
                command, cwd=self.scratch, env=self.environment, stdout=output, stderr=output
            ) as process:
                usage = os.wait4(process.pid, 0)[2]
            seconds = time.perf_counter() - start
            output.seek(0)
            printed = output.read().strip()
        # pytest would read and write the ids of all earlier commands, 60,000 after the largest.
        shutil.rmtree(self.scratch / ".pytest_cache", ignore_errors=True)
        if not re.search(expect, printed.rpartition("\n")[2]):
            sys.exit(f"{printed[-3000:]}\n\nexpected {expect!r} of {' '.join(map(str, command))}")
        unit = 1 if sys.platform == "darwin" else 1024
        return Timing(seconds, usage.ru_maxrss * unit / 1e6)

    def pytest(self, *arguments: str | Path, cases: int, outcome: str = "passed") -> Timing:
        return self.run(PYTEST, *arguments, expect=f"= {cases} {outcome} in ")

    def medians(self, *measures: Callable[[], float], repeats: int = 0) -> Sequence[float]:
        """The measures take turns, so that a busy spell of the machine falls on all alike."""
        rounds = [[measure() for measure in measures] for _ in range(repeats or self.repeats)]
        return [median(column) for column in zip(*rounds, strict=True)]


def options(domain: str | Path, program: Path, *more: str) -> list[str]:
    return [f"--genplan-domain={domain}", f"--genplan-program={program}", *more]
