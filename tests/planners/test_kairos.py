from importlib import metadata

import pytest

from pytest_genplan.cli import main
from pytest_genplan.evaluation.baselines import run_planner
from pytest_genplan.evaluation.evaluator import Limits
from pytest_genplan.planners.choice import planner_for
from pytest_genplan.planners.fast_downward import FastDownward
from pytest_genplan.planners.kairos import Kairos
from pytest_genplan.validation.validator import Validator
from tests.language.cases import NUMERIC, load
from tests.planners.test_fast_downward import endless, lamps, needs_planner
from tests.validation.test_numbers import one_action
from tests.validation.test_simulator import build

needs_kairos = pytest.mark.skipif(not Kairos.installed(), reason="needs the numeric-planner extra")
SOLVE = ["solve", str(NUMERIC / "domain.pddl"), str(NUMERIC / "task.pddl")]


@needs_kairos
@pytest.mark.parametrize(
    ("task", "seconds", "cause"),
    [
        (load(NUMERIC), 45, "solved"),
        (lamps(3), 45, "solved"),
        (one_action("(< x 9)", "(increase x 1)", "(> x 20)"), 45, "goal-unmet: unsolvable"),
        (endless(), 0.3, "timeout: timeout"),
    ],
    ids=["numeric", "classical", "unsolvable", "endless"],
)
def test_kairos_is_a_case(task, seconds, cause):
    assert run_planner(Kairos(), task, Validator(), Limits(seconds)).cause == cause


@needs_planner
def test_fast_downward_refuses_a_numeric_task_and_names_the_planner_for_it():
    result = run_planner(FastDownward("ff"), load(NUMERIC), Validator(), Limits())
    assert result.cause == "exception: unsupported"
    assert "needs the planner kairos" in result.fault.describe()


@needs_planner
def test_fast_downward_takes_costs_under_another_name():
    task = build(
        """(:predicates (half) (done)) (:functions (price))
           (:action fly :effect (and (done) (increase (price) 9)))
           (:action walk :effect (and (half) (increase (price) 1)))
           (:action climb :precondition (half) :effect (and (done) (increase (price) 2)))""",
        "(:init (= (price) 0)) (:goal (done)) (:metric minimize (price))",
    )
    assert planner_for(task) is FastDownward
    assert run_planner(FastDownward("lm"), task, Validator(), Limits()).cost == 3


@needs_kairos
def test_solve_falls_back_on_kairos(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(SOLVE) == 0
    out, err = capsys.readouterr()
    assert out.startswith("(fill)\n")
    assert "solved by Kairos" in err


def test_without_the_extra_solve_names_it(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(metadata, "files", lambda name: metadata.distribution("no such package"))
    assert main(SOLVE) == 1
    assert "`numeric-planner` extra" in capsys.readouterr().err


@needs_kairos
def test_kairos_is_a_baseline(pytester):
    result = pytester.runpytest(f"--genplan-domain={NUMERIC}", "--genplan-planner=kairos", "-v")
    result.assert_outcomes(passed=1)
    result.stdout.fnmatch_lines(["planner-kairos::*PASSED*"])


@needs_kairos
def test_kairos_proves_nothing_about_a_task_that_it_rounds():
    task = one_action("(< y 1)", "(increase y z)", "(= y 0.3)")
    assert Validator().judge_one(task, [("a",)] * 3).valid
    assert "unless rounding hid one" in Kairos().solve(task, 45, 2048).describe()


@needs_kairos
@pytest.mark.parametrize(
    ("effect", "toll", "cost"),
    [
        ("(increase (total-cost) 0.5)", 1, 0.5),
        ("(increase (total-cost) (toll))", 2.5, 2.5),
        ("(increase (total-cost) (toll))", -3, -3),
        ("(when (not (done)) (increase (total-cost) 2))", 1, 2),
    ],
)
def test_costs_that_fast_downward_cannot_read_go_to_kairos(effect, toll, cost):
    task = build(
        f"""(:predicates (done)) (:functions (total-cost) (toll))
            (:action go :precondition (not (done)) :effect (and (done) {effect}))""",
        f"(:init (= (toll) {toll})) (:goal (done)) (:metric minimize (total-cost))",
    )
    assert run_planner(planner_for(task)(), task, Validator(), Limits()).cost == cost
