"""Every folder in domains/, so that a new one is tested without a change here."""

import os
from functools import cache

import pytest

from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.evaluation.program import Program
from pytest_genplan.files import read_toml
from pytest_genplan.paths import BUNDLED

NAMES = sorted(file.parent.name for file in BUNDLED.glob("domains/*/domain.pddl"))
PUBLISHED = read_toml(BUNDLED / "benchmarks/results.toml")["published"]

# Set GENPLAN_THOROUGH=1 for the long form of the tests of domains and of the search.
THOROUGH = bool(os.environ.get("GENPLAN_THOROUGH"))

every_domain = pytest.mark.parametrize("name", NAMES)
every_domain_of_the_paper = pytest.mark.parametrize("name", sorted({*NAMES} & {*PUBLISHED}))


@cache
def bundled(name):
    return find_domain(name, BUNDLED)


def correct_program(name):
    return Program.read(BUNDLED / "tests" / "programs" / f"{name}.py")


def unsolved(evaluator, program, tasks, shuffles=(0,)):
    """What went wrong on each task that the program does not solve."""
    return {
        task.name: result.cause
        for task in tasks
        for result in evaluator.run(program, task, shuffles)
        if not result.solved
    }
