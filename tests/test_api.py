import re
from pathlib import Path

import pddl
import pytest

import pytest_genplan
from pytest_genplan import GenplanError, build_problem, evaluate, load_domain, validate_plan
from tests.chat_server import ChatServer
from tests.synthesis.scripted import CORRECT, Scripted

ROOT = Path(__file__).parents[1]
GRIPPER = ROOT / "domains/gripper"
PROGRAM = ROOT / "tests/programs/gripper.py"
STOPS_EARLY = CORRECT.replace("return plan", "return plan[:-1]")


def one_ball():
    init = [("room", "a"), ("room", "b"), ("ball", "x"), ("gripper", "g")]
    init += [("free", "g"), ("at-robby", "a"), ("at", "x", "a")]
    return build_problem("gripper-strips", "abxg", init, [("at", "x", "b")])


def test_the_interface_is_what_the_docs_say():
    page = (ROOT / "docs/python.md").read_text()
    assert set(re.findall(r"^\| `(\w+)", page, re.M)) == set(pytest_genplan.__all__)
    assert all(getattr(pytest_genplan, name) for name in pytest_genplan.__all__)


@pytest.mark.parametrize(
    "domain",
    [
        lambda: "gripper",
        lambda: GRIPPER,
        lambda: GRIPPER / "domain.pddl",
        lambda: load_domain("gripper"),
        lambda: pddl.parse_domain(GRIPPER / "domain.pddl"),
    ],
)
def test_validate_plan_takes_names_paths_and_pddl_objects(domain):
    plan = ["(pick x a g)", "(move a b)", "(DROP x b g)"]

    right, wrong = (validate_plan(domain(), one_ball(), steps) for steps in (plan, plan[1:]))

    assert (right.valid, right.cost, right.message) == (True, 3, "")
    assert not wrong
    assert "step 2, (drop x b g): unmet precondition: (carry x g)" in wrong.message


def test_evaluate_counts_tasks_and_explains_failures(tmp_path):
    assert evaluate(PROGRAM, "gripper", shuffles=1).solved == len(load_domain("gripper").tasks)

    (tmp_path / "early.py").write_text(STOPS_EARLY)
    found = evaluate(tmp_path / "early.py", "gripper", [one_ball(), GRIPPER / "debug/debug-1.pddl"])

    assert (found.solved, found.total, len(found.cases)) == (0, 2, 8)
    assert found.cases[0].outcome == "goal-unmet"
    assert found.cases[0].plan == ("(pick x a g)", "(move a b)")
    assert "missing: (at x b)" in found.cases[0].message


@pytest.mark.parametrize(
    ("arguments", "message"),
    [({"tasks": []}, "no task"), ({"shuffles": 0}, "shuffles: expected"), ({"tasks": "x"}, "x: ")],
)
def test_evaluate_refuses_what_would_pass_for_nothing(arguments, message):
    with pytest.raises(GenplanError, match=message):
        evaluate(PROGRAM, "gripper", **arguments)


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (evaluate, {"program": None}, "program: expected a path"),
        (evaluate, {"program": "a\0b"}, "program: expected a path"),
        (evaluate, {"program": len}, "program: expected a path"),
        (evaluate, {"domain": None}, "expected a pddl.core.Domain"),
        (evaluate, {"tasks": 5}, "expected a pddl.core.Problem, found int"),
        (evaluate, {"tasks": [None]}, "expected a pddl.core.Problem"),
        (evaluate, {"timeout": [1]}, "timeout: expected"),
        (evaluate, {"shuffles": True}, "shuffles: expected"),
        (evaluate, {"seed": "x"}, "seed: expected"),
        (validate_plan, {"plan": None}, "plan: expected a file or a list"),
        (validate_plan, {"plan": [("move", "a", "b")]}, "plan: expected actions as strings"),
        (pytest_genplan.synthesize, {"model": ["a", "b"]}, "model: expected"),
        (pytest_genplan.synthesize, {"params": ["seed=1"]}, "params: expected a dict"),
        (pytest_genplan.synthesize, {"progress": "log"}, "progress: expected a function"),
    ],
)
def test_a_bad_argument_is_named(function, arguments, message):
    usual = {evaluate: {"program": PROGRAM}, validate_plan: {"task": "eval-01"}}.get(function, {})
    with pytest.raises(GenplanError, match=message):
        function(**{"domain": "gripper"} | usual | arguments)


def test_one_pddl_problem_needs_no_list():
    assert evaluate(PROGRAM, "gripper", one_ball(), shuffles=1).solved == 1


def test_synthesize(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with ChatServer(Scripted()) as server:
        (path,) = pytest_genplan.synthesize(
            "gripper", model="m", base_url=server.url, config="f3-6", runs=1, params={"seed": 1}
        )
    assert path.read_text() == CORRECT
    assert server.requests[0]["seed"] == 1


def test_the_fixture_fails_with_the_plugins_own_text(pytester):
    pytester.makepyfile(
        early=STOPS_EARLY,
        test_mine=f"""
        def test_right(genplan):
            assert genplan.assert_solves({str(PROGRAM)!r}, "gripper", "eval-09")

        def test_wrong(genplan):
            genplan.assert_solves("early.py", "gripper", "eval-09")
        """,
    )
    mine = pytester.runpytest("--genplan-seed=5")
    plugins = pytester.runpytest(
        *["early.py::gripper::eval-09[shuffle0]", "--genplan-domain=gripper"],
        *["--genplan-program=early.py", "--genplan-seed=5"],
    )

    mine.assert_outcomes(passed=1, failed=1)
    text = re.search(r"task eval-09, shuffle 0: .*?\n\n.*?\n\n", mine.stdout.str(), re.S)[0]
    assert text in plugins.stdout.str()
    assert "--genplan-seed=5" in mine.stdout.str()


def test_what_a_program_prints_cannot_steer_the_log_of_a_users_test(tmp_path):
    program = tmp_path / "loud.py"
    program.write_text(f"print('::error::boo')\n{STOPS_EARLY}")

    (case,) = evaluate(program, "gripper", [one_ball()], shuffles=1).cases

    assert "error::boo" in case.message
    assert not any(line.lstrip().startswith("::") for line in case.message.splitlines())
