"""The sample cases: each has a domain, a task, a valid plan and an invalid one."""

from pathlib import Path

import pytest

from pytest_genplan.language.plans import read_plan
from pytest_genplan.language.reader import read_domain, read_task
from pytest_genplan.validation.val import find_val

FOLDER = Path(__file__).parent.parent / "samples" / "pddl-cases"
NUMERIC = FOLDER.parent / "numeric"
CASES = sorted(path.parent for path in FOLDER.glob("*/domain.pddl"))

each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
needs_val = pytest.mark.skipif(find_val() is None, reason="VAL is not installed")


def load(case):
    return read_task(case / "task.pddl", read_domain(case / "domain.pddl"))


def plans(case):
    return [read_plan(case / "valid.plan"), read_plan(case / "invalid.plan")]
