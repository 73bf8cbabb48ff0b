"""How time and memory grow with failures, with the number of cases and with a task's size."""

import random
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from benchmarks import courier
from benchmarks.commands import GENPLAN, PROGRAMS, Bench, Timing, options
from benchmarks.floor import SHUFFLES
from benchmarks.rows import Row, under_a_gigabyte, within
from pytest_genplan.domains.catalog import find_domains
from pytest_genplan.language.writer import format_task

# VAL's time is the same for each task, and would hide a growth in ours.
BUILTIN = "--genplan-validator=builtin"
FERRY = PROGRAMS / "ferry.py"
CASES = 6_000
PARCELS = 30_000

# Each plan ends with a step that has just been taken, so the whole of it has to be judged.
_REPEAT_LAST_STEP = """
correct = generate_solution

def generate_solution(objects, init, goal):
    plan = correct(objects, init, goal)
    return plan + (plan[-1:] or ["(debark c0 l0)"])
"""


def failing(bench: Bench) -> Iterator[Row]:
    program = bench.write("failing.py", FERRY.read_text() + _REPEAT_LAST_STEP)
    passing = _passing(bench, CASES).seconds
    arguments = options("ferry", program, f"--genplan-tasks={ferry_tasks(bench, CASES)}", BUILTIN)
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
    yield under_a_gigabyte(within(what, timing.seconds, 5), timing)


def _tenfold(what: str, seconds: float, tenth: float, timing: Timing) -> Row:
    ratio = seconds / tenth
    row = Row(what, f"{seconds:.1f} s", f"a tenth {tenth:.2f} s", ratio, "at most 12", ratio <= 12)
    return under_a_gigabyte(row, timing)


@cache
def _passing(bench: Bench, cases: int) -> Timing:
    tasks = ferry_tasks(bench, cases)
    return bench.pytest(*options("ferry", FERRY, f"--genplan-tasks={tasks}", BUILTIN), cases=cases)


@cache
def ferry_tasks(bench: Bench, cases: int) -> Path:
    """A folder of tasks with 1 to 20 cars."""
    generator = find_domains(["ferry"], bench.scratch)[0].require_generator()
    for number in range(cases // SHUFFLES):
        task = generator.generate(1 + number % 20, random.Random(number))
        bench.write(f"ferry-{cases}/task-{number}.pddl", format_task(task))
    return bench.scratch / f"ferry-{cases}"
