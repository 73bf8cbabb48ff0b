"""Run one case unconfined, with the terminal attached.

Prints, breakpoint() and profilers work, and there is no time limit. The program gets the input and
the hash seed that pytest gives it under the same seed. Exit status: 0 solved, 1 not solved.
"""

import argparse
import re
from pathlib import Path
from typing import TYPE_CHECKING

from pytest_genplan.cli.console import NO, OK, cost_text, tell, warn
from pytest_genplan.cli.flags import DOMAIN, JUDGING
from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.domains.folders import DomainFolder, TaskSource
from pytest_genplan.errors import GenplanError
from pytest_genplan.language.model import Task
from pytest_genplan.settings import Settings, add_arguments
from pytest_genplan.wording import harmless

if TYPE_CHECKING:
    from pytest_genplan.evaluation.evaluator import Evaluator
    from pytest_genplan.evaluation.program import Program
    from pytest_genplan.evaluation.result import Result

_CASE = re.compile(r"(.*?)(?:\+restart([0-9]{1,4}))?(?:\[shuffle([0-9]{1,3})\])?", re.DOTALL)


def declare(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("program", type=Path, metavar="PROGRAM", help="the program's file")
    add("domain", metavar="DOMAIN", help=DOMAIN)
    add("task", metavar="TASK", help="a task's file, or its name in a report, such as fuzz-8")
    add("--shuffle", type=int, metavar="N", help="the shuffle, from 0 (default: 0)")
    add("--pdb", action="store_true", help="stop at an exception, or when a wrong plan is returned")
    add("--trace", action="store_true", help="stop at the first line of the program's function")
    add("--profile", action="store_true", help="list the functions that take the most time")
    add_arguments(command, ("seed", "tasks", "restart", "memory", "imports", *JUDGING))


def run(arguments: argparse.Namespace, settings: Settings) -> int:
    from pytest_genplan.evaluation.attached import WARNING, DebuggerQuitError, Stops, run_attached
    from pytest_genplan.evaluation.evaluator import Evaluator
    from pytest_genplan.evaluation.explanation import explain
    from pytest_genplan.evaluation.imports import read_program, refuse_missing
    from pytest_genplan.lookup import find_task

    parts = _CASE.fullmatch(arguments.task)
    assert parts
    name, restart, in_name = parts.groups()
    shuffle = int(in_name or 0) if arguments.shuffle is None else arguments.shuffle
    if shuffle < 0:
        raise GenplanError(f"--shuffle: expected a whole number from 0, not {shuffle}")
    refuse_missing(settings.imports, [arguments.program.parent])
    program = read_program(arguments.program, settings.imports)
    folder = find_domain(arguments.domain, settings.project)
    task = find_task(folder, name, settings)
    warn(*task.domain.warnings, *task.warnings)
    shown: list[Result] = []

    def show(result: "Result") -> None:
        result.require_verdict(title)
        cost = f", at cost {cost_text(result.cost)}" if result.solved else ""
        print(explain(result, title, program, task) + cost, flush=True)
        shown.append(result)

    with Evaluator.of(settings, settings.seed or 0) as evaluator:
        title = f"{name}+restart{restart}" if restart else name
        if restart:
            task = _restarted(evaluator, program, folder, task, int(restart), settings)
        tell(f"genplan: running {program.filename} under seed {evaluator.seed}, {WARNING}")
        if settings.seed is None:
            tell("genplan: to get the case that failed in a run, give that run's seed with --seed")
        stops = Stops(at_start=arguments.trace, at_failure=arguments.pdb)
        try:
            run_attached(evaluator, program, task, shuffle, stops, show, arguments.profile)
        except DebuggerQuitError:
            if not shown:
                print(harmless(f"task {title}: no verdict, since the debugger was left"))
    return OK if shown and shown[0].solved else NO


def _restarted(
    evaluator: "Evaluator",
    program: "Program",
    folder: DomainFolder,
    task: Task,
    number: int,
    settings: Settings,
) -> Task:
    """The task of a restart. As under pytest, a confined run gives the plan to restart."""
    from pytest_genplan.reporting.report import Kind
    from pytest_genplan.testing.restarts import restarted
    from pytest_genplan.testing.slots import Restart, Slot

    if not 1 <= number <= settings.restart:
        raise GenplanError(f"restart {number} needs --restart N, as the run had --genplan-restart")
    results = evaluator.run(program, task, range(settings.shuffles))
    plan = next((result.plan for result in results if result.solved), None)
    source = TaskSource(name=task.name, path=None, load=lambda: task)
    restart = Restart(number, settings.restart)
    slot = Slot(folder, source, Kind.RESTARTED, task.name, 0, restart=restart)
    slot = restarted(slot, plan, evaluator.seed)
    if slot.left_out:
        raise GenplanError(f"there is no restart {number}: {slot.left_out}")
    return slot.load()
