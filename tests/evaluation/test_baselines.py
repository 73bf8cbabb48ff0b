import pytest

from pytest_genplan.evaluation.baselines import run_planner
from pytest_genplan.evaluation.evaluator import Limits
from pytest_genplan.language.reader import parse_domain, parse_task
from pytest_genplan.planners.fast_downward import FastDownward, planner_installed
from pytest_genplan.validation.validator import Validator
from tests.evaluation import lamps

pytestmark = pytest.mark.skipif(not planner_installed(), reason="needs the planner extra")


@pytest.mark.parametrize(
    ("without", "seconds", "cause"),
    [
        ("", 45, "solved"),
        ("(off a)", 45, "goal-unmet: unsolvable"),
        ("", 0.001, "timeout: timeout"),
    ],
)
def test_a_planner_is_a_case(without, seconds, cause):
    task = parse_task(lamps.task_text().replace(without, ""), parse_domain(lamps.DOMAIN))
    result = run_planner(FastDownward("ff"), task, Validator(), Limits(seconds))
    assert result.cause == cause
    assert lamps.stored_and_read(result) == result
