"""The floor: for each case one empty pytest item, one bare fork, and one VAL call on its plan."""

import subprocess
import sys
import time
from pathlib import Path

from benchmarks.commands import WITHOUT_PLUGIN, Bench
from pytest_genplan.domains.folders import DomainFolder
from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.evaluation.program import Program
from pytest_genplan.language.plans import format_plan
from pytest_genplan.validation.validator import Validator

SHUFFLES = 4

# Cheaper than test functions, which come with fixtures and parameters.
_EMPTY_ITEMS = """import pytest

class Empty(pytest.Item):
    def runtest(self):
        pass

class Items(pytest.File):
    def collect(self):
        return [Empty.from_parent(self, name=str(n)) for n in range(int(self.path.read_text()))]

def pytest_collect_file(file_path, parent):
    if file_path.suffix == ".items":
        return Items.from_parent(parent, path=file_path)
"""
# In an interpreter that has imported nothing, since a fork costs more the more memory there is.
_FORKS = """import posix, sys
for _ in range(int(sys.argv[1])):
    posix.waitpid(posix.fork() or posix._exit(0), 0)
print("forked")
"""


class Floor:
    """Of one program on the evaluation tasks of one domain, with seed 0."""

    def __init__(self, bench: Bench, folder: DomainFolder, program: Path) -> None:
        self._bench = bench
        self._calls: list[list[str]] = []
        val, domain = Validator("val").val, folder.place.file
        with Evaluator(Validator("builtin")) as evaluator:
            for source in folder.evaluation:
                for result in evaluator.run(Program.read(program), source.load(), range(SHUFFLES)):
                    name = f"plans/{folder.name}/{source.name}-{result.shuffle}"
                    plan = bench.write(name, format_plan(result.plan or ()))
                    self._calls.append([str(path) for path in (val, domain, source.path, plan)])
        self.cases = len(self._calls)

    def items(self) -> float:
        return empty_items(self._bench, self.cases)

    def forks(self) -> float:
        command = sys.executable, "-IS", "-c", _FORKS, str(self.cases)
        return self._bench.run(*command, expect="forked").seconds

    def val_calls(self) -> float:
        start = time.perf_counter()
        for call in self._calls:
            if b"Plan valid" not in subprocess.check_output(call):
                sys.exit(f"VAL refuses the plan: {' '.join(call)}")
        return time.perf_counter() - start


def empty_items(bench: Bench, count: int) -> float:
    """The whole command. pytest-randomly is spared the work that our plugin spares it."""
    bench.write("empty/conftest.py", _EMPTY_ITEMS)
    items = bench.write(f"empty/{count}.items", str(count))
    spared = "--randomly-dont-reset-seed", "--randomly-dont-reorganize"
    return bench.pytest(items, *WITHOUT_PLUGIN, *spared, cases=count).seconds
