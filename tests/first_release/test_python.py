"""The names in `pytest_genplan.__all__`, and the fixture."""

from pathlib import Path

import pddl
import pytest

from pytest_genplan import (
    Case,
    Domain,
    Evaluation,
    GenplanError,
    Validation,
    build_problem,
    evaluate,
    load_domain,
    synthesize,
    validate_plan,
)
from tests.chat_server import ChatServer
from tests.first_release.scripted import CORRECT, knows_it_all
from tests.first_release.user import MODEL, PLAN, RUNS, STORED, TASKS, answer_relay


def shut_house():
    return build_problem(
        domain_name="post",
        objects={"h0": "house", "p0": "parcel"},
        init=[("shut", "h0"), ("loose", "p0"), ("addressed", "p0", "h0")],
        goal=[("delivered", "p0"), ("not", ("shut", "h0"))],
    )


@pytest.mark.parametrize("given", ["post", Path("domains/post"), "domains/post/domain.pddl"])
def test_a_domain_loads_with_its_tasks(given):
    domain = load_domain(domain=given)
    assert isinstance(domain, Domain)
    assert (domain.name, domain.tasks) == ("post", TASKS)
    assert load_domain(domain).tasks == TASKS


def test_a_valid_plan_has_its_cost():
    validation = validate_plan(domain="post", task="tasks/shut.pddl", plan="tasks/shut.plan")
    assert isinstance(validation, Validation)
    assert validation
    assert (validation.valid, validation.cost, validation.message) == (True, 3, "")


def test_objects_of_the_pddl_package_stand_for_files():
    domain = pddl.parse_domain("domains/post/domain.pddl")
    assert isinstance(shut_house(), pddl.core.Problem)
    assert validate_plan(domain, shut_house(), PLAN).valid
    validation = validate_plan(domain, shut_house(), PLAN[1:])
    assert not validation
    assert (validation.valid, validation.cost) == (False, None)
    assert "(shut h0)" in validation.message


def test_a_program_is_evaluated_on_the_domains_tasks():
    evaluation = evaluate(RUNS / "f3-6-run1.py", load_domain("post"))
    assert isinstance(evaluation, Evaluation)
    assert (evaluation.solved, evaluation.total) == (2, 4)
    assert [(case.task, case.shuffle, case.outcome) for case in evaluation.cases] == [
        (task, shuffle, "solved" if task in TASKS[:2] else "invalid-step")
        for task in TASKS
        for shuffle in range(4)
    ]
    case = evaluation.cases[0]
    assert isinstance(case, Case)
    assert (case.plan, case.message) == (("(give p0 h0)",), "")
    assert isinstance(case.seconds, float)
    assert "(shut h1)" in evaluation.cases[-1].message


def test_tasks_are_names_files_or_problems():
    tasks = ["eval-04", Path("tasks/lost.pddl"), shut_house()]
    evaluation = evaluate(program="programs/good.py", domain="post", tasks=tasks, shuffles=1)
    assert [case.outcome for case in evaluation.cases] == ["solved", "goal-unmet", "solved"]


def test_the_time_limit_applies():
    evaluation = evaluate("programs/slow.py", "post", ["eval-01"], shuffles=1, timeout=0.1)
    assert [(case.outcome, case.plan) for case in evaluation.cases] == [("timeout", None)]


def test_the_seed_fixes_the_shuffles():
    def plan(number):
        return (
            evaluate("programs/shy.py", "post", ["eval-04"], shuffles=1, seed=number).cases[0].plan
        )

    assert plan(1) == plan(1) != plan(2)


def test_bad_input_raises_the_one_error():
    with pytest.raises(GenplanError, match="nowhere"):
        load_domain("nowhere")


def test_synthesis_asks_a_service(monkeypatch):
    monkeypatch.setenv("POST_KEY", "made-up-key")
    lines = []
    with ChatServer(knows_it_all) as server:
        paths = synthesize(
            domain="post",
            model="new",
            base_url=server.url,
            api_key_env="POST_KEY",
            config="silver",
            runs=2,
            params={"temperature": 0.5},
            progress=lines.append,
        )
    assert [(path.name, path.read_text()) for path in paths] == [
        ("silver-run1.py", CORRECT),
        ("silver-run2.py", CORRECT),
    ]
    assert {(body["model"], body["temperature"]) for body in server.requests} == {("new", 0.5)}
    assert {headers["authorization"] for headers in server.headers} == {"Bearer made-up-key"}
    assert {type(line) for line in lines} == {str}


def test_synthesis_waits_for_the_relay():
    def ask():
        return synthesize(load_domain("post"), relay="relay", config="chatty", runs=1)

    for _ in ("summary", "strategy", "program"):
        with pytest.raises(GenplanError):
            ask()
        answer_relay("relay", knows_it_all(None))
    assert [path.read_text() for path in ask()] == [CORRECT]


def test_synthesis_replays():
    program = RUNS / "careful-run1.py"
    program.unlink()
    paths = synthesize("post", replay=True, model=MODEL, config="careful", runs=1)
    assert [path.resolve() for path in paths] == [program.resolve()]
    assert program.read_bytes() == (STORED / program).read_bytes()


def test_the_projects_own_tests_pass_with_the_fixture(user):
    ended = user.pytest("checks")
    assert ended.status == 0
    assert "2 passed" in ended.out


def test_the_fixture_obeys_the_options(user):
    Path("checks/test_post.py").write_text(
        "def test_greedy(genplan):\n"
        "    genplan.assert_solves('programs/greedy.py', 'post', 'eval-01')\n"
    )
    assert user.pytest("checks").status == 0
    assert user.pytest("checks", memory=256).status == 1
