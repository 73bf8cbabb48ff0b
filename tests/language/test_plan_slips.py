import pytest

from pytest_genplan import evaluate, validate_plan
from pytest_genplan.cli import main
from tests.language.cases import FOLDER

SLIPS = FOLDER.with_name("plan-slips")


@pytest.mark.parametrize("case", ["comma-steps", "fenced-plan", "ff-reach-goal"])
@pytest.mark.parametrize("plan", ["valid", "invalid"])
def test_a_slip_changes_no_verdict(case, plan):
    files = [str(SLIPS / case / name) for name in ("domain.pddl", "task.pddl", f"{plan}.plan")]
    assert main(["validate", *files]) == (0 if plan == "valid" else 1)
    assert validate_plan(*files).valid == (plan == "valid")


def test_a_program_may_write_commas_too(tmp_path):
    program = tmp_path / "commas.py"
    program.write_text("def generate_solution(objects, init, goal): return ['(water fern, rose)']")
    assert evaluate(program, SLIPS / "comma-steps", shuffles=1).solved == 1
