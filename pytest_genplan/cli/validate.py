"""Judge a plan.

Exit status: 0 valid, 1 invalid, 2 bad input.
"""

import argparse
import os
from pathlib import Path

from pytest_genplan.cli.console import NO, OK, cost_text, tell, warn
from pytest_genplan.cli.flags import DOMAIN, JUDGING
from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.domains.pairing import is_pddl
from pytest_genplan.evaluation.explanation import what_holds
from pytest_genplan.language.plans import read_plan
from pytest_genplan.language.reader import read_domain, read_task
from pytest_genplan.settings import Settings, add_arguments
from pytest_genplan.validation.faults import ValOpinion
from pytest_genplan.validation.validator import Validator
from pytest_genplan.wording import harmless


def declare(command: argparse.ArgumentParser) -> None:
    command.add_argument("domain", metavar="DOMAIN", help=DOMAIN)
    for name in ("task", "plan"):
        command.add_argument(name, type=Path, metavar=name.upper(), help=f"the {name}'s file")
    add_arguments(command, JUDGING)


def run(arguments: argparse.Namespace, settings: Settings) -> int:
    given = Path(arguments.domain)
    if is_pddl(given) or (os.path.exists(given) and not given.is_dir()):  # noqa: PTH110
        task = read_task(arguments.task, read_domain(given))
    else:
        task = find_domain(arguments.domain, settings.project).read_task(arguments.task)
    warn(*task.domain.warnings, *task.warnings)
    plan = read_plan(arguments.plan, task)
    verdict = Validator(settings.validator, settings.val).judge_one(task, plan)
    if verdict.val is ValOpinion.ROUNDED:
        warn("VAL's rounding gives another verdict; the exact one counts")
    if verdict.fault:
        print(harmless(f"invalid: {verdict.fault.describe()}"), flush=True)
        for paragraph in what_holds(task, plan, verdict.fault):
            tell(paragraph)
        return NO
    print(f"valid: length {len(plan)}, cost {cost_text(verdict.cost)}")
    return OK
