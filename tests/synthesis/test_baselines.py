"""`silver` and `baseline` get what the paper gives them: no less, and no more."""

import pytest

from pytest_genplan.evaluation.result import Outcome, Result
from pytest_genplan.store.provenance import Score
from pytest_genplan.synthesis.judge import Trial
from pytest_genplan.synthesis.prompting.feedback import Feedback
from pytest_genplan.synthesis.prompting.prompts import Prompts
from pytest_genplan.validation.faults import ValueTooLarge
from tests.chat_server import completion
from tests.synthesis.scripted import CORRECT, Scripted, Synthesis, gripper, solving

BROKEN = "def get_plan(objects, init, goal):\n    return [\n"
each_baseline = pytest.mark.parametrize(
    ("name", "step"), [("silver", "silver-revise"), ("baseline", "revise")]
)


def silver(project, *programs):
    return Synthesis(project, Scripted(programs), configs=("silver",))


@pytest.mark.parametrize(
    "broken",
    [BROKEN, "def f():\nreturn 1\n", "if 1:\n        x = 1\n\tx = 2\n", "return []\n", "x = \0\n"],
    ids=["bracket", "indentation", "tabs", "found by the compiler", "null byte"],
)
def test_silver_reports_and_drops_an_answer_with_a_syntax_error(tmp_path, broken):
    run = silver(tmp_path, solving(1), broken, CORRECT)

    assert run.program == f"{solving(1)}\n\n{CORRECT}"
    assert run.provenance.debugging == Score(6, 6)
    ordinary, report = run.prompts("silver-revise")
    assert "dropped" not in ordinary
    assert report.startswith("That code has a syntax error, so it was dropped.\n")
    assert "Error: " in report
    assert "(define" not in report


def test_silver_drops_a_first_answer_too(tmp_path):
    run = silver(tmp_path, BROKEN, CORRECT)

    assert run.program == CORRECT
    assert "  return [\nSyntaxError: " in run.prompts("silver-revise")[0]
    assert any("program: dropped for a syntax error" in line for line in run.progress)


def test_a_dropped_answer_uses_up_its_revision_and_never_wins(tmp_path):
    run = silver(tmp_path, solving(1, 2), BROKEN)

    assert run.steps.count("silver-revise") == 4
    assert (run.program, run.provenance.debugging) == (solving(1, 2), Score(2, 6))


def test_silver_gives_no_program_if_every_answer_is_dropped(tmp_path):
    assert silver(tmp_path, BROKEN).paths == []


def test_a_missing_answer_changes_nothing_in_what_silver_has_kept(tmp_path):
    run = silver(tmp_path, solving(1), BROKEN, completion(""), completion(""), CORRECT)
    assert run.program == f"{solving(1)}\n\n{CORRECT}"


def test_silver_keeps_code_that_only_raises_a_syntax_error(tmp_path):
    raising = solving(2, otherwise="eval('(')")
    assert silver(tmp_path, raising, CORRECT).program == f"{raising}\n\n{CORRECT}"


def test_silver_shows_the_first_failing_task(tmp_path):
    fifth = sorted(gripper().debugging[4].load().init)
    raises_on_fifth = f"return [] if sorted(init) != {fifth} else 1 / 0"
    run = silver(tmp_path, solving(1, 2, otherwise=raises_on_fifth), solving(4), CORRECT)

    shown = [prompt.split("(problem debug-")[1][0] for prompt in run.prompts("silver-revise")]
    assert shown == ["3", "1"]


VALID = "is no valid action. The valid ones are these, with objects of the task as their arguments:"


@each_baseline
def test_the_baselines_get_the_validators_advice(tmp_path, name, step):
    advice = {
        "['(move room2 room0)', '(move room1 ball0)']": (
            "step 2, (move room1 ball0), cannot be applied.\n"
            "It needs: (at-robby room1)\nIt needs: (room ball0)\n\n"
        ),
        "[]": (
            "the goal is not reached.\nMake true: (at ball0 room3)\nMake true: (at ball2 room3)\n\n"
        ),
        "['(fly room2)']": f"step 1, (fly room2), {VALID}\n(move ?here",
        "['(move room2)']": f"step 1, (move room2), {VALID}\n(move ?here",
    }
    programs = [solving(otherwise=f"return {plan}") for plan in advice]
    run = Synthesis(tmp_path, Scripted([*programs, CORRECT]), configs=(name,))

    for prompt, words in zip(run.prompts(step), advice.values(), strict=True):
        assert f"The validator rejects the plan: {words}" in prompt


def test_a_well_formed_step_is_not_called_malformed(tmp_path):
    step = ("move", "room2", "room0")
    result = Result(Outcome.INVALID_STEP, plan=(step,), fault=ValueTooLarge(1, step, ("fuel",)))
    failure = Feedback(Trial(1, gripper().debugging[0].load(), result))

    advice = Prompts(tmp_path, "").render("feedback/plain", failure=failure)

    assert "(fuel) gets too many digits" in advice


@each_baseline
def test_the_baselines_are_not_told_that_the_order_matters(tmp_path, name, step):
    program = CORRECT.replace("    at = ", "    assert objects[0] < objects[1]\n    at = ", 1)
    run = Synthesis(tmp_path, Scripted([program, CORRECT]), configs=(name,))

    (prompt,) = run.prompts(step)
    assert "AssertionError" in prompt
    assert "order" not in prompt
