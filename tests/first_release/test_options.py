"""Every option of the plugin. Each test runs twice: with options, and with ini keys."""

from importlib.util import find_spec
from pathlib import Path

import coverage
import pytest

from tests.chat_server import ChatServer
from tests.first_release.scripted import Watched, knows_it_all, last
from tests.first_release.user import (
    MODEL,
    RUNS,
    SAVED,
    STORED,
    TASKS,
    User,
    files,
    outcomes,
    read_json,
    solved,
)

GOOD, SHY, SLOW = ["programs/good.py"], ["programs/shy.py"], ["programs/slow.py"]
FIRST = ["domains/post/eval/eval-01.pddl"]


@pytest.fixture(params=["options", "ini keys"])
def user(request, capsys):
    return User(capsys, in_ini=request.param == "ini keys")


def report():
    return read_json("out.json")


def test_a_domain_is_named(user):
    ended = user.pytest(domain=["post-costumed"], program=GOOD, shuffles=1, json="out.json")
    assert ended.status == 1
    assert {case["domain"] for case in report()["cases"]} == {"post-costumed"}
    assert outcomes(report()) == {task: {"goal-unmet"} for task in TASKS}


def test_how_cases_run_and_are_reported(user, val):
    ended = user.pytest(
        program=GOOD,
        tasks=["tasks/shut.pddl"],
        shuffles=3,
        seed=7,
        validator="val",
        val=val,
        json="out.json",
        html="out.html",
    )
    assert ended.status == 0
    assert [report()[key] for key in ("seed", "shuffles", "validator")] == [7, 3, "val"]
    cases = [(c["task"], c["shuffle"], c["outcome"], c["cost"]) for c in report()["cases"]]
    assert sorted(cases) == [("shut", shuffle, "solved", 3) for shuffle in range(3)]
    assert val.with_suffix(".called").exists()
    assert "programs/good.py" in Path("out.html").read_text()


def test_limits_and_confinement(user):
    programs = [f"programs/{name}.py" for name in ("greedy", "nosy", "slow")]
    Path("programs/slow.expected.json").unlink()
    ended = user.pytest(
        program=programs,
        tasks=FIRST,
        shuffles=1,
        timeout=0.4,
        memory=256,
        unconfined=True,
        json="out.json",
    )
    assert ended.status == 1
    found = {case["program"]: case["outcome"] for case in report()["cases"]}
    assert [found[program] for program in programs] == ["memory", "solved", "timeout"]


def test_a_stored_timeout_is_run_on_request(user):
    ended = user.pytest(program=SLOW, tasks=FIRST, shuffles=1, run_timeouts=True, json="out.json")
    assert ended.status == 0
    assert outcomes(report()) == {"eval-01": {"solved"}}


@pytest.mark.skipif(not find_spec("up_fast_downward"), reason="needs the planner extra")
def test_planners_run_beside_a_program(user):
    assert (
        user.pytest(
            program=GOOD, tasks=FIRST, shuffles=1, planner=["lm", "ff"], json="out.json"
        ).status
        == 0
    )
    assert solved(report()) == {"good": 1, "planner-lm": 1, "planner-ff": 1}


def test_an_update_accepts_the_failures(user):
    Path("programs/shy.expected.json").unlink()
    assert user.pytest(program=SHY, shuffles=1, update=True).status == 0
    assert user.pytest(program=SHY, shuffles=1).status == 0


def test_the_gate_on_coverage(user):
    Path("programs/shy.expected.json").unlink()
    assert user.pytest(program=SHY, shuffles=1, fail_under=50).status == 0
    assert user.pytest(program=SHY, shuffles=1, fail_under=50.5).status == 1


def test_a_shard_has_the_tasks_that_it_had(user):
    assert user.pytest(program=SHY, shuffles=1, shard="2/2", json="out.json").status == 0
    assert report()["shard"] == [2, 2]
    assert set(outcomes(report())) == set(outcomes(read_json("reports/shard-2.json")))


def test_a_search_finds_shrinks_and_saves_a_task(user):
    saved = Path("counterexamples/post", f"{SAVED}.pddl")
    saved.unlink()
    Path("programs/shy.expected.json").unlink()
    ended = user.pytest(
        program=SHY,
        shuffles=1,
        seed=0,
        fuzz=2,
        rename=True,
        save_counterexamples=True,
        json="out.json",
    )
    assert ended.status == 1
    found = outcomes(report())
    assert {"fuzz-1", "fuzz-2"} == {
        task for task in found if task[:4] == "fuzz" and "+" not in task
    }
    assert found["eval-02+renamed"] == {"solved"}
    assert found["eval-03+renamed"] == {"invalid-step"}
    assert any(text.count(b"(addressed ") == 1 for text in files(saved.parent).values())


def test_shrinking_has_a_budget(user):
    def shrunk(tries):
        ended = user.pytest(
            "-k", "eval-04", program=SHY, shuffles=1, rename=True, shrink=tries, json="out.json"
        )
        assert ended.status == 1
        return {case.get("counterexample", "").count("(addressed ") for case in report()["cases"]}

    Path("programs/shy.expected.json").unlink()
    assert 1 in shrunk(100)
    assert 1 not in shrunk(0)


def test_lines_are_measured(user):
    assert user.pytest(program=SHY, tasks=FIRST, shuffles=1, cov=True).status == 0
    data = coverage.CoverageData()
    data.read()
    lines = set(data.lines(str(Path(*SHY).resolve())))
    assert {3, 5, 6} <= lines
    assert 4 not in lines


def test_stored_programs_are_picked_and_replayed(user):
    program = RUNS / "careful-run1.py"
    program.unlink()
    ended = user.pytest(
        replay=True, model=[MODEL], config=["careful"], runs=1, shuffles=1, json="out.json"
    )
    assert ended.status == 0
    assert solved(report()) == {"careful-run1": 4}
    assert program.read_bytes() == (STORED / program).read_bytes()


def test_a_model_without_programs_is_asked_until_the_budget_is_spent(user):
    with ChatServer(knows_it_all) as server:
        assert user.pytest(model=["new"], base_url=server.url, token_budget=1, jobs=1).status == 2
    assert len(server.requests) == 1


def test_a_model_with_programs_is_asked_again(user, monkeypatch):
    monkeypatch.setenv("POST_KEY", "made-up-key")
    model = Watched()
    with ChatServer(model) as server:
        ended = user.pytest(
            synthesize=True,
            api_key_env="POST_KEY",
            param=["temperature=0"],
            reasoning=True,
            jobs=1,
            json="out.json",
            base_url=server.url,
            model=[MODEL],
            config=["careful"],
            runs=1,
            shuffles=1,
        )
    assert ended.status == 0
    assert solved(report()) == {"careful-run1": 4}
    assert {body["temperature"] for body in server.requests} == {0}
    assert {headers["authorization"] for headers in server.headers} == {"Bearer made-up-key"}
    assert any("step by step: False" in last(body) for body in server.requests)
    assert not model.overlapped


def test_the_relay_is_waited_for(user):
    assert user.pytest(relay="relay", model=["chat"], config=["chatty"], runs=1).status == 2
    (request,) = Path("relay").glob("*.request.txt")
    assert "(problem debug-1)" in request.read_text()


def test_bad_usage_and_an_empty_selection_have_their_statuses(user):
    assert user.pytest(shuffles=0).status == 4
    assert user.pytest("-k", "nothing_is_called_so", program=GOOD).status == 5
