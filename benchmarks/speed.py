"""Measure the speed targets, and print them as a Markdown table. Exits 1 if one is missed."""

import argparse
import json
import math
import os
import platform
import random
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import pytest

from benchmarks import courier
from benchmarks.commands import GENPLAN, PROGRAMS, PYTEST, WITHOUT_PLUGIN, Bench, Timing, options
from benchmarks.floor import SHUFFLES, Floor, empty_items
from pytest_genplan.domains.catalog import find_domains
from pytest_genplan.domains.folders import DomainFolder
from pytest_genplan.language.writer import format_task
from pytest_genplan.store.programs import find_programs

PAPER = "GENPLAN_PAPER_BENCHMARKS"
SEED = "--genplan-seed=0"
# VAL's time is the same for each task, and would hide a growth in ours.
BUILTIN = "--genplan-validator=builtin"
FERRY = PROGRAMS / "ferry.py"
CASES = 6_000
PARCELS = 30_000
MOST_MEGABYTES = 1000

# Each plan ends with a step that has just been taken, so the whole of it has to be judged.
_REPEAT_LAST_STEP = """
correct = generate_solution

def generate_solution(objects, init, goal):
    plan = correct(objects, init, goal)
    return plan + (plan[-1:] or ["(debark c0 l0)"])
"""


class Row(NamedTuple):
    what: str
    measured: str
    beside: str
    ratio: float  # of the two
    target: str
    met: bool

    def __str__(self) -> str:
        met = "yes" if self.met else "**no**"
        return _line(self.what, self.measured, self.beside, f"{self.ratio:.2f}", self.target, met)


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
    for how, each, most in zip(("VAL on", "built-in validator"), ours, (1.0, 0.6), strict=True):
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
    yield _within(what, each, 25, "ms", " a case")


def workers(bench: Bench) -> Iterator[Row]:
    """The paper's ferry tasks, with as many programs as take one worker 20 s."""
    folder = _paper("ferry")
    each = SHUFFLES * len(folder.evaluation)

    def run(programs: int, *more: str) -> float:
        for number in range(programs):
            copy = bench.write(f"{programs}/ferry{number}.py", f"{FERRY.read_text()}# {number}\n")
        return _seconds(bench, programs * each, *options(folder.path, copy.parent, *more))

    programs = 8
    while (one := run(programs)) < 20:
        programs = math.ceil(programs * 25 / one)
    two = run(programs, "-n2")
    what, beside = f"`-n 2`: {programs * each:,} cases", f"one worker {one:.1f} s"
    yield Row(what, f"{two:.1f} s", beside, one / two, "at least 1.5 as fast", one / two >= 1.5)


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
    yield _within("first case of `--genplan-domain=logistics`", seconds, 1)


def failing(bench: Bench) -> Iterator[Row]:
    program = bench.write("failing.py", FERRY.read_text() + _REPEAT_LAST_STEP)
    passing = _passing(bench, CASES).seconds
    arguments = options("ferry", program, f"--genplan-tasks={_ferry_tasks(bench, CASES)}", BUILTIN)
    seconds = bench.pytest(*arguments, cases=CASES, outcome="failed").seconds
    what, beside, ratio = f"{CASES:,} failing cases", f"passing {passing:.1f} s", seconds / passing
    yield Row(what, f"{seconds:.1f} s", beside, ratio, "at most 2", ratio <= 2)


def many_cases(bench: Bench) -> Iterator[Row]:
    few, many = _passing(bench, CASES), _passing(bench, 10 * CASES)
    yield _tenfold(f"ten times the cases: {10 * CASES:,}", many.seconds, few.seconds, many)


def large_task(bench: Bench) -> Iterator[Row]:
    """The time of a one-parcel task is taken off, or pytest's start would hide the growth."""
    domain = bench.write("courier/domain.pddl", courier.DOMAIN).parent
    program = bench.write("courier.py", courier.PROGRAM)
    peaks = []

    def run(size: int) -> float:
        task = bench.write(f"courier/{size}.pddl", courier.task_text(size))
        arguments = options(domain, program, f"--genplan-tasks={task}")
        peaks.append(bench.pytest(*arguments, cases=SHUFFLES))
        return peaks[-1].seconds

    start, small, large = bench.medians(*(partial(run, n) for n in (1, PARCELS // 10, PARCELS)))
    what = f"ten times the task: {5 * PARCELS:,} facts, {4 * PARCELS:,} steps"
    yield _tenfold(what, large - start, small - start, peaks[-1])


def long_plan(bench: Bench) -> Iterator[Row]:
    domain = bench.write("courier/domain.pddl", courier.DOMAIN)
    task = bench.write("courier/long.pddl", courier.task_text(PARCELS))
    plan = bench.write("courier/long.plan", courier.plan_text(PARCELS))
    timing = bench.run(GENPLAN, "validate", domain, task, plan, expect="^valid")
    what = f"`genplan validate`: {task.stat().st_size / 1e6:.0f} MB, {4 * PARCELS:,} steps"
    yield _under_a_gigabyte(_within(what, timing.seconds, 5), timing)


def _within(what: str, value: float, most: float, unit: str = "s", per: str = "") -> Row:
    measured, beside = f"{value:.2f} {unit}{per}", f"the limit of {most} {unit}"
    return Row(what, measured, beside, value / most, "at most 1", value <= most)


def _tenfold(what: str, seconds: float, tenth: float, timing: Timing) -> Row:
    ratio = seconds / tenth
    row = Row(what, f"{seconds:.1f} s", f"a tenth {tenth:.2f} s", ratio, "at most 12", ratio <= 12)
    return _under_a_gigabyte(row, timing)


def _under_a_gigabyte(row: Row, timing: Timing) -> Row:
    return row._replace(
        measured=f"{row.measured}, {timing.megabytes:.0f} MB",
        target=f"{row.target}, under 1 GB",
        met=row.met and timing.megabytes < MOST_MEGABYTES,
    )


def _seconds(bench: Bench, cases: int, *arguments: str | Path) -> float:
    return bench.pytest(*arguments, cases=cases).seconds


def _paper(name: str) -> DomainFolder:
    return find_domains([str(Path(os.environ[PAPER], name).absolute())], Path.cwd())[0]


@cache
def _passing(bench: Bench, cases: int) -> Timing:
    tasks = _ferry_tasks(bench, cases)
    return bench.pytest(*options("ferry", FERRY, f"--genplan-tasks={tasks}", BUILTIN), cases=cases)


@cache
def _ferry_tasks(bench: Bench, cases: int) -> Path:
    """A folder of tasks with 1 to 20 cars."""
    generator = find_domains(["ferry"], bench.scratch)[0].require_generator()
    for number in range(cases // SHUFFLES):
        task = generator.generate(1 + number % 20, random.Random(number))
        bench.write(f"ferry-{cases}/task-{number}.pddl", format_task(task))
    return bench.scratch / f"ferry-{cases}"


def _line(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def _machine() -> str:
    about = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", about.read_text()) if about.exists() else None
    return (
        f"{os.cpu_count()} cores of {model[1] if model else platform.machine()}, "
        f"{platform.system()}, Python {platform.python_version()}, pytest {pytest.__version__}"
    )


_ON_THE_PAPER = (floor, heavy, workers)
_ROWS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    row.__name__.replace("_", "-"): row
    for row in (*_ON_THE_PAPER, idle, first_case, failing, many_cases, large_task, long_plan)
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(_ROWS)}")
    parser.add_argument("--repeats", type=int, default=3, help="of each short command")
    arguments = parser.parse_args()
    if arguments.repeats < 1:
        parser.error("--repeats must be at least 1")
    names = arguments.rows or list(_ROWS)
    for name in names:
        if name not in _ROWS:
            parser.error(f"no row {name!r}; choose from {', '.join(_ROWS)}")
        if _ROWS[name] in _ON_THE_PAPER and not os.environ.get(PAPER):
            parser.error(f"the row {name!r} needs the paper's domains; set {PAPER} to their folder")

    print(f"Measured on {_machine()}.\n")
    print(_line("what", "measured", "beside", "ratio", "target", "met"))
    print(_line(*["---"] * 6), flush=True)
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), arguments.repeats)
        bench.write("pytest.ini", "")
        empty_items(bench, 1)  # These two leave the bytecode behind.
        bench.run(PYTEST, *options("ferry", FERRY), expect=" passed in ")
        for name in names:
            for row in _ROWS[name](bench):
                print(row, flush=True)
                missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
