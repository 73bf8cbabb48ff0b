"""The built-in validator by itself: beside VAL on public tasks, and on a long numeric plan.

These rows leave Python's start aside, so they take the CPU time of calls in this process.
"""

import os
import random
import resource
import subprocess
import sys
import tarfile
import time
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from benchmarks import courier
from benchmarks.commands import Bench
from benchmarks.rows import Row, compared
from pytest_genplan.language.formulas import TOTAL_COST
from pytest_genplan.language.model import Step, Task
from pytest_genplan.language.plans import format_plan, parse_plan, read_plan
from pytest_genplan.language.reader import parse_domain, parse_task, read_domain, read_task
from pytest_genplan.validation.arithmetic import Values
from pytest_genplan.validation.conditions import Slots, atoms_in
from pytest_genplan.validation.faults import StepFault
from pytest_genplan.validation.joins import compile_join
from pytest_genplan.validation.simulator import Simulator, simulate
from pytest_genplan.validation.states import BasicState
from pytest_genplan.validation.val import find_val

OUTSIDE = "GENPLAN_OUTSIDE_BENCHMARKS"
DERIVED = "competitions/psr-large"
WALK = 100
STEPS = 100_000
VAL_SECONDS = 15

_CANDIDATES = 20  # of each action, for each step of a walk


class Race(NamedTuple):
    """Milliseconds for one plan on the largest task of a folder."""

    folder: str
    steps: int
    ours: float
    val: float
    stopped: bool  # VAL was, and so would have taken longer

    def row(self, what: str) -> Row:
        what = f"{what}{self.folder}, {self.steps} steps"
        val = "VAL stopped after" if self.stopped else "VAL"
        return compared(what, self.ours, val, self.val, 1, "ms")


def beside_val(bench: Bench) -> Iterator[Row]:
    """Each reads the original files, and judges the empty plan and a random walk."""
    root = bench.scratch / "outside"
    for path in Path(os.environ[OUTSIDE]).glob("*.tar.xz"):
        with tarfile.open(path) as archive:
            archive.extraction_filter = getattr(tarfile, "data_filter", None)
            archive.extractall(root)
    races, refused = [], set()
    for domain, task in largest_tasks(root):
        folder = domain.parent.relative_to(root).as_posix()
        for plan in [], random_walk(read_task(task, read_domain(domain)), WALK):
            files = domain, task, bench.write("walk.plan", format_plan(plan))
            first, output = _val(*files)
            if output is not None and "Plan executed successfully" not in output:
                refused.add(folder)
                continue
            val = partial(_val_again, *files) if first < 1000 else partial(float, first)
            ours, theirs = bench.medians(partial(_milliseconds, _validate, *files), val)
            races.append(Race(folder, len(plan), ours, theirs, output is None))
    others = [race for race in races if race.folder != DERIVED]
    if not others:
        sys.exit(f"{os.environ[OUTSIDE]}: no .tar.xz archive with tasks that VAL reads")
    yield from (race.row("") for race in races if race.folder == DERIVED)
    folders = {race.folder for race in others}
    slower = sorted({race.folder for race in others if race.ours > race.val})
    yield max(others, key=lambda race: race.ours / race.val).row(
        f"the worst of {len(folders)} other folders (slower than VAL: {_names(slower)}; "
        f"left out, as VAL cannot read them: {_names(sorted(refused))}): "
    )


def numeric_plan(bench: Bench) -> Iterator[Row]:
    """With few parcels, steps repeat and cost least, so that the numbers weigh most."""
    for parcels in 50, STEPS // 4:
        text = courier.idling_text(parcels) * (STEPS // 4 // parcels - 1) + courier.plan_text(
            parcels
        )
        steps = parse_plan(text)
        tasks = [
            parse_task(
                courier.task_text(parcels, courier.values_text(parcels)),
                parse_domain(courier.NUMERIC),
            ),
            parse_task(courier.task_text(parcels), parse_domain(courier.DOMAIN)),
        ]
        if not all(simulate(task, steps).valid for task in tasks):
            sys.exit("the courier's plan is not valid")
        measures = [partial(_milliseconds, simulate, task, steps) for task in tasks]
        numeric, classical = bench.medians(*measures, repeats=3 * bench.repeats)
        what = f"simulating a numeric plan: {len(steps):,} steps, {len(set(steps)):,} different"
        yield compared(what, numeric, "classical", classical, 2, "ms")


def largest_tasks(root: Path) -> Iterator[tuple[Path, Path]]:
    """The domain file and the largest task of each folder."""
    for folder in sorted(root.glob("*/*/")):
        tasks = [path for path in folder.rglob("*.pddl") if "domain" not in path.name]
        if tasks:
            task = max(tasks, key=lambda path: (path.stat().st_size, path))
            own = [folder / f"{task.stem}-domain.pddl", folder / f"domain_{task.stem}.pddl"]
            yield next(filter(Path.exists, own), folder / "domain.pddl"), task


def random_walk(task: Task, length: int) -> list[Step]:
    """Steps that apply, until none does."""
    rng, simulator, walk = random.Random(0), Simulator(task), list[Step]()
    state = simulator.state(BasicState(task.init, Values({TOTAL_COST: 0, **task.values}, Fraction)))
    searches = []
    for action in task.domain.all_actions:
        slots = Slots.of(atoms_in(action.precondition))
        join = compile_join(action.parameters + action.variables, action.precondition, slots, task)
        searches.append((action, slots, join))

    def candidates() -> Iterator[Step]:
        for action, slots, join in rng.sample(searches, len(searches)):
            rows = list(islice(join(state, slots.start), _CANDIDATES))
            for row in rng.sample(rows, len(rows)):
                yield (action.name, *row[slots.width :][: len(action.parameters)])

    advance = partial(simulator.advance, state)
    while len(walk) < length and (step := next(filter(advance, candidates()), None)):
        walk.append(step)
    return walk


def _validate(domain: Path, task: Path, plan: Path) -> None:
    fault = simulate(read_task(task, read_domain(domain)), read_plan(plan)).fault
    if isinstance(fault, StepFault):
        sys.exit(f"{task}: {fault.describe()}")


def _milliseconds(function: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    function(*arguments)
    return 1000 * (time.process_time() - start)


def _val(*files: Path) -> tuple[float, str | None]:
    """Its milliseconds, and what it printed unless it had to be stopped."""
    command = [find_val() or sys.exit("VAL was not found"), *files]
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    try:
        output = subprocess.run(command, capture_output=True, text=True, timeout=VAL_SECONDS).stdout
    except subprocess.TimeoutExpired:
        output = None
    return 1000 * (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before), output


def _val_again(*files: Path) -> float:
    return _val(*files)[0]


def _names(folders: list[str]) -> str:
    return ", ".join(folder.partition("/")[2] for folder in folders) or "none"
