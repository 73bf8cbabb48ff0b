"""What the commands of every day cost."""

import io
import json
import os
import re
import signal
import subprocess
import sys
import tarfile
import time
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from benchmarks.commands import PROGRAMS, PYTEST, WITHOUT_PLUGIN, Bench, options
from benchmarks.floor import SHUFFLES, Floor
from benchmarks.growth import CASES, FERRY, ferry_tasks
from benchmarks.rows import Row, compared, within
from pytest_genplan.api import solve
from pytest_genplan.domains.catalog import find_domains
from pytest_genplan.domains.folders import DomainFolder
from pytest_genplan.store.programs import find_programs

PAPER = "GENPLAN_PAPER_BENCHMARKS"
SEED = "--genplan-seed=0"
_FIRST_RELEASE = "6bbe69a"


def floor(bench: Bench) -> Iterator[Row]:
    """The paper's ferry, gripper and logistics tasks, as one command for each domain."""
    cases, totals = 0, [0.0] * 5
    for name in ("ferry", "gripper", "logistics"):
        folder, program = _paper(name), PROGRAMS / f"{name}.py"
        low = Floor(bench, folder, program)
        command = partial(_seconds, bench, low.cases, *options(folder.path, program, SEED))
        both, builtin = (partial(command, f"--genplan-validator={v}") for v in ("both", "builtin"))
        medians = bench.medians(low.items, low.forks, low.val_calls, both, builtin)
        totals = [total + seconds for total, seconds in zip(totals, medians, strict=True)]
        cases += low.cases
    item, fork, val, *ours = (1000 * total / cases for total in totals)
    least = item + fork + val
    beside = f"floor {least:.2f} ms: item {item:.2f}, fork {fork:.2f}, VAL {val:.2f}"
    for how, each, most in zip(("VAL on", "built-in validator"), ours, (0.85, 0.6), strict=True):
        what, ratio = f"ferry, gripper, logistics: {cases:,} cases, {how}", each / least
        yield Row(what, f"{each:.2f} ms a case", beside, ratio, f"at most {most}", ratio <= most)


def heavy(bench: Bench) -> Iterator[Row]:
    folder, report = _paper("heavy"), bench.scratch / "heavy.json"
    cases = SHUFFLES * len(folder.evaluation)
    arguments = options(folder.path, PROGRAMS / "heavy.py", f"--genplan-json={report}")

    def beyond_the_program() -> float:
        seconds = _seconds(bench, cases, *arguments)
        own: float = sum(case["seconds"] for case in json.loads(report.read_text())["cases"])
        return 1000 * (seconds - own) / cases

    (each,) = bench.medians(beyond_the_program)
    what = f"heavy: {cases} cases, beyond the program's own time"
    yield within(what, each, 25, "ms", " a case")


def bundled(bench: Bench) -> Iterator[Row]:
    """Beside the first release itself, which comes out of the history."""
    release = bench.scratch / "release"
    archive = subprocess.check_output(["git", "archive", _FIRST_RELEASE], cwd=PROGRAMS.parents[1])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(release, filter="data")
    domains = [f"--genplan-domain={path.parent.name}" for path in release.glob("domains/*/*.toml")]
    arguments = *domains, "--genplan-config=f3-6", "--genplan-config=guided"
    cases = 38 * 30 * SHUFFLES

    def first_release() -> float:
        command = "env", f"PYTHONPATH={release}", str(PYTEST), *arguments
        return bench.run(*command, expect=f"= {cases} passed in ").seconds

    old, new = bench.medians(first_release, partial(_seconds, bench, cases, *arguments))
    what = f"the first release's 38 programs: {cases:,} cases"
    yield compared(what, new, "that release", old, 0.5)


def shrinking(bench: Bench) -> Iterator[Row]:
    arguments = options("gripper", PROGRAMS / "planted/gripper.py", "--genplan-fuzz=40", SEED)

    def run(*more: str) -> float:
        return bench.run(PYTEST, *arguments, *more, expect=r"= \d+ failed, \d+ passed in ").seconds

    shrunk, plain = bench.medians(run, partial(run, "--genplan-shrink=0"))
    yield compared("a planted bug in gripper, 40 fuzzed tasks", shrunk, "unshrunk", plain, 2.5)


def warm_solve(bench: Bench) -> Iterator[Row]:
    """Each call has another task, and these are the tasks of the long run too."""
    folder, calls = ferry_tasks(bench, CASES), 200
    tasks = iter(sorted(folder.iterdir()) * bench.repeats)
    solve("ferry", next(tasks), FERRY)

    def a_call() -> float:
        start = time.perf_counter()
        for task in islice(tasks, calls):
            solve("ferry", task, FERRY)
        return 1000 * (time.perf_counter() - start) / calls

    long_run = partial(
        _seconds, bench, CASES, *options("ferry", FERRY, f"--genplan-tasks={folder}")
    )
    call, run = bench.medians(a_call, long_run)
    what, other = "`solve()` after the first call", f"one of {CASES:,} cases"
    yield compared(what, call, other, 1000 * run / CASES, 2, "ms")


def idle(bench: Bench) -> Iterator[Row]:
    test = bench.write("unrelated/test_unrelated.py", "def test_sum():\n    assert 1 + 1 == 2\n")
    run = partial(_seconds, bench, 1, test)
    loaded, bare = bench.medians(run, partial(run, *WITHOUT_PLUGIN), repeats=10 * bench.repeats)
    more = 1000 * (loaded - bare)
    measured, beside = f"{more:.0f} ms more", f"without the plugin {1000 * bare:.0f} ms"
    yield Row("an unrelated pytest run", measured, beside, loaded / bare, "15 ms more", more <= 15)


def first_case(bench: Bench) -> Iterator[Row]:
    command = [str(PYTEST), "-v", "--genplan-domain=logistics"]
    if not find_programs("logistics", bench.scratch):
        command.append(f"--genplan-program={PROGRAMS / 'logistics.py'}")

    def until_a_verdict() -> float:
        start = time.perf_counter()
        with subprocess.Popen(
            command, cwd=bench.scratch, env=bench.environment, stdout=subprocess.PIPE, text=True
        ) as process:
            for line in process.stdout or ():
                if re.search(r"\[shuffle\d\].* (PASSED|FAILED|XFAIL)", line):
                    seconds = time.perf_counter() - start
                    process.send_signal(signal.SIGINT)
                    process.communicate()
                    return seconds
        sys.exit(f"no case ran: {' '.join(command)}")

    (seconds,) = bench.medians(until_a_verdict)
    yield within("first case of `--genplan-domain=logistics`", seconds, 1)


def _seconds(bench: Bench, cases: int, *arguments: str | Path) -> float:
    return bench.pytest(*arguments, cases=cases).seconds


def _paper(name: str) -> DomainFolder:
    return find_domains([str(Path(os.environ[PAPER], name).absolute())], Path.cwd())[0]
