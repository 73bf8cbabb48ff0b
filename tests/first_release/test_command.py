"""Every command of `genplan`, with its flags and exit statuses."""

import shutil
import signal
import sys
import threading
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.chat_server import ChatServer
from tests.first_release.scripted import CORRECT, Scripted, Watched, block, knows_it_all, last
from tests.first_release.user import PLAN, answer_relay, files, start

DOMAIN, TASK = "domains/post/domain.pddl", "tasks/shut.pddl"


def steps(text):
    return [line for line in text.splitlines() if line.startswith("(")]


@pytest.mark.parametrize(
    "command", [["-m", "pytest_genplan"], [Path(sys.executable).with_name("genplan")]]
)
def test_the_module_and_the_script_are_the_command(command):
    with start(*command, "validate", DOMAIN, "tasks/lost.pddl", "tasks/shut.plan") as process:
        assert "invalid" in process.stdout.read()
    assert process.returncode == 1


def test_version_and_help(user):
    assert version("pytest-genplan") in user.genplan("--version").out
    assert "synthesize" in user.genplan("--help").out
    assert user.genplan("no-such-command").status == 2


def test_list(user):
    ended = user.genplan("list")
    assert ended.status == 0
    rows = {line.split()[0]: line for line in ended.out.splitlines() if line.strip()}
    assert {"4", "6", "costumed"} <= set(rows["post"].split())
    assert "A carrier packs parcels" in rows["post"]
    assert "ferry" in rows


def test_validate(user):
    ended = user.genplan("validate", DOMAIN, TASK, "tasks/shut.plan")
    assert ended.status == 0
    assert "3" in ended.out
    Path("short.plan").write_text("\n".join(PLAN[1:]))
    ended = user.genplan("validate", DOMAIN, TASK, "short.plan")
    assert ended.status == 1
    assert "(shut h0)" in ended.out
    ended = user.genplan("validate", DOMAIN, TASK, "absent.plan")
    assert ended.status == 2
    assert "absent.plan" in ended.err


@pytest.mark.parametrize("validator", ["builtin", "both"])
def test_the_validator_is_chosen(user, val, validator):
    def val_was_called(ended):
        assert ended.status == 0
        mark = val.with_suffix(".called")
        called = mark.exists()
        mark.unlink(missing_ok=True)
        return called

    wanted = validator != "builtin"
    ended = user.genplan("validate", DOMAIN, TASK, "tasks/shut.plan", validator=validator, val=val)
    assert val_was_called(ended) == wanted
    assert (
        val_was_called(user.genplan("solve", "post", TASK, validator=validator, val=val)) == wanted
    )
    with ChatServer(knows_it_all) as server:
        run = {"model": "new", "base_url": server.url, "config": "chatty", "runs": 1}
        ended = user.genplan("synthesize", "post", validator=validator, val=val, **run)
    assert val_was_called(ended) == wanted


def test_solve_takes_the_best_stored_program(user):
    ended = user.genplan("solve", "post", TASK)
    assert (ended.status, steps(ended.out)) == (0, PLAN)
    assert "careful-run1.py" in ended.err
    assert "f3-6-run1.py" not in ended.err


def test_solve_tries_programs_within_their_limits(user):
    programs = [f"programs/{name}.py" for name in ("shy", "slow", "greedy", "good")]
    ended = user.genplan(
        "solve", "post", TASK, program=programs, shuffles=2, timeout=0.4, memory=256
    )
    assert (ended.status, steps(ended.out)) == (0, PLAN)
    assert ended.err.count("shy.py") == 2
    assert "good.py" in ended.err


def test_solve_runs_a_program_unconfined(user):
    programs = ["programs/nosy.py", "programs/good.py"]
    ended = user.genplan("solve", "post", TASK, program=programs, unconfined=True)
    assert (ended.status, steps(ended.out)) == (0, PLAN)
    assert "good.py" not in ended.err


def test_solve_says_when_there_is_no_plan(user):
    ended = user.genplan("solve", "post", "tasks/lost.pddl", program="programs/good.py")
    assert (ended.status, steps(ended.out)) == (1, [])


def test_generate_makes_the_same_tasks_from_the_same_seed(user):
    for out, seed in [("a", 1), ("b", 1), ("c", 2)]:
        assert user.genplan("generate", "post", size=5, count=2, seed=seed, out=out).status == 0
    assert sorted(files("a")) == ["size5-seed1-1.pddl", "size5-seed1-2.pddl"]
    assert files("a") == files("b")
    assert sorted(files("c")) == ["size5-seed2-1.pddl", "size5-seed2-2.pddl"]
    plan = steps(user.genplan("solve", "post", "a/size5-seed1-2.pddl").out)
    assert sum(step.startswith("(give ") for step in plan) == 5


@pytest.mark.parametrize(
    ("kind", "word"), [("costumed", "(cook soup0)"), ("anonymized", "(action_")]
)
def test_variant_renames_a_domain_with_its_tasks_and_plans(user, kind, word):
    assert user.genplan("variant", "post", kind, out="other").status == 0
    task, plan = Path("other/debug/debug-1.pddl"), Path("other/debug/debug-1.plan")
    assert word in plan.read_text()
    assert len(files("other/eval", "*.pddl")) == 4
    assert user.genplan("validate", "other/domain.pddl", task, plan).status == 0


def test_synthesize_asks_a_service(user, monkeypatch):
    monkeypatch.setenv("POST_KEY", "made-up-key")
    model = Watched()
    with ChatServer(model) as server:
        ended = user.genplan(
            "synthesize",
            "post",
            model="new",
            base_url=server.url,
            api_key_env="POST_KEY",
            config=["careful", "chatty"],
            runs=1,
            param=["temperature=0", "user=me"],
            reasoning=True,
            jobs=1,
        )
    assert ended.status == 0
    paths = [f"synthesized/post/new/{name}-run1.py" for name in ("careful", "chatty")]
    assert ended.out.split() == paths
    assert [Path(path).read_text() for path in paths] == [CORRECT, CORRECT]
    sent = {(body["model"], body["temperature"], body["user"]) for body in server.requests}
    assert sent == {("new", 0, "me")}
    assert {headers["authorization"] for headers in server.headers} == {"Bearer made-up-key"}
    assert any("step by step: False" in last(body) for body in server.requests)
    assert not model.overlapped


def test_the_built_in_configurations_keep_their_names(user):
    """`guided` is the base of the project's `careful`, and other tests run the rest."""
    names = ["f5-3", "no-mc", "no-cr", "baseline"]
    with ChatServer(knows_it_all) as server:
        run = {"model": "new", "base_url": server.url, "config": names, "runs": 1}
        assert user.genplan("synthesize", "post", **run).status == 0
    wanted = {f"{name}-run1.py": CORRECT.encode() for name in names}
    assert files("synthesized/post/new", "*.py") == wanted


def test_synthesize_runs_programs_unconfined(user):
    nosy = Path("programs/nosy.py").read_text()
    with ChatServer(Scripted([nosy, CORRECT])) as server:
        run = {"model": "new", "base_url": server.url, "config": "blunt", "runs": 1}
        assert user.genplan("synthesize", "post", unconfined=True, **run).status == 0
    assert Path("synthesized/post/new/blunt-run1.py").read_text() == nosy


def test_synthesize_stops_at_its_budget_and_resumes(user):
    with ChatServer(knows_it_all) as server:
        run = {"model": "new", "base_url": server.url, "config": "chatty", "runs": 1}
        assert user.genplan("synthesize", "post", token_budget=1, **run).status == 3
        assert len(server.requests) == 1
        assert user.genplan("synthesize", "post", **run).status == 0
    assert server.requests[0] not in server.requests[1:]


def test_synthesize_waits_for_the_relay(user):
    shutil.rmtree("synthesized")
    for answer in ("Parcels.", "Deliver them.", block("python", CORRECT)):
        assert user.genplan("synthesize", "post", relay="chat", config="chatty", runs=1).status == 3
        assert "ASK" in next(Path("chat").glob("*.request.txt")).read_text()
        answer_relay("chat", answer)
    assert user.genplan("synthesize", "post", relay="chat", config="chatty", runs=1).status == 0
    assert Path("synthesized/post/relay/chatty-run1.py").read_text() == CORRECT


def test_synthesize_says_when_a_run_gave_no_program(user):
    with ChatServer(lambda body: "") as server:
        run = {"model": "mute", "base_url": server.url, "config": "chatty", "runs": 1}
        assert user.genplan("synthesize", "post", **run).status == 1
    assert files("synthesized/post/mute", "*.py") == {}


def test_an_interrupt_has_its_own_status():
    asked, over = threading.Event(), threading.Event()

    def hold(body):
        asked.set()
        over.wait()
        return "Too late."

    # A test run in the background would hand down that the signal is ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with ChatServer(hold) as server:
        words = "synthesize", "post", "--model=new", f"--base-url={server.url}"
        with start("-m", "pytest_genplan", *words) as process:
            try:
                assert asked.wait(60)
                process.send_signal(signal.SIGINT)
                assert process.wait(60) == 130
            finally:
                process.kill()
                over.set()
                signal.signal(signal.SIGINT, before)
