"""Synthesis on a numeric domain: the planner's example, and values in the feedback."""

import shutil

from pytest_genplan.paths import BUNDLED
from tests.planners.test_kairos import needs_kairos
from tests.synthesis.scripted import Scripted, Synthesis


def synthesis(project, plan):
    program = f"def generate_solution(objects, init, goal, values):\n    return {plan}\n"
    return Synthesis(
        project, Scripted([program]), domains=("grocer",), configs=("no-sd",), shuffles=1
    )


def test_feedback_on_a_goal_shows_the_values_at_the_end(tmp_path):
    prompt = synthesis(tmp_path, ["(fill b0)"]).prompts("reflect")[0]
    assert "The values at the end of the plan:\n(content b0) = 0.25\n(content b1) = 0\n" in prompt


def test_feedback_on_a_step_shows_the_values_before_it(tmp_path):
    folder = shutil.copytree(BUNDLED / "domains/grocer", tmp_path / "domains/grocer")
    task = folder / "debug/debug-1.pddl"
    task.write_text(task.read_text().replace("(= (limit) 2)", "(= (limit) 1.5)"))
    prompt = synthesis(tmp_path, ["(put-on w1)", "(put-on w2)"]).prompts("reflect")[0]
    assert "before that step:\n(load) = 1.25\n(mass w2) = 0.5\n(limit) = 1.5\n" in prompt


@needs_kairos
def test_kairos_supplies_the_example_plan(tmp_path):
    folder = shutil.copytree(BUNDLED / "domains/grocer", tmp_path / "domains/grocer")
    for plan in folder.glob("debug/*.plan"):
        plan.unlink()
    assert '"(fill b1)"' in synthesis(tmp_path, []).prompts("write")[0]
