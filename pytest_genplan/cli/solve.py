"""Print a validated plan for a task.

Tries the domain's programs, best first, and then a planner. Exit status: 1 if no plan.
"""

import argparse
from pathlib import Path

from pytest_genplan.cli.console import NO, OK, cost_text, tell, warn
from pytest_genplan.cli.flags import DOMAIN, RUNNING
from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.language.plans import format_plan
from pytest_genplan.settings import Settings, add_arguments


def declare(command: argparse.ArgumentParser) -> None:
    command.add_argument("domain", metavar="DOMAIN", help=DOMAIN)
    command.add_argument("task", type=Path, metavar="TASK", help="the task's file")
    command.add_argument("--no-planner", action="store_true", help="try only programs")
    add_arguments(command, ("programs", "shuffles", *RUNNING))


def run(arguments: argparse.Namespace, settings: Settings) -> int:
    from pytest_genplan.evaluation.evaluator import Evaluator
    from pytest_genplan.solving import candidates, solve

    folder = find_domain(arguments.domain, settings.project)
    task = folder.read_task(arguments.task)
    warn(*task.domain.warnings, *task.warnings)
    paths = candidates(settings, folder.name, tell)
    with Evaluator.of(settings, seed=0) as evaluator:
        result = solve(evaluator, paths, task, settings, tell, not arguments.no_planner)
    if result is None:
        tell("no valid plan was found")
        return NO
    kind = "general" if task.minimizes_cost else "unit"
    print(f"{format_plan(result.plan or ())}; cost = {cost_text(result.cost)} ({kind} cost)")
    return OK
