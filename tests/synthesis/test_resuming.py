"""Interruptions, the relay, replay and parallel work all lead to the same files."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading

import pytest

from pytest_genplan.cli import main
from pytest_genplan.llm.protocol import BudgetSpent, ServiceError
from tests.chat_server import ChatServer, error
from tests.synthesis.scripted import (
    CORRECT,
    ROOT,
    Scripted,
    Synthesis,
    last,
    solving,
    step_of,
    stored,
)

PROGRAM = "synthesized/gripper/scripted/f3-6-run1.py"
F3_6 = ["synthesize", "gripper", "--config", "f3-6", "--runs", "1"]


def steady(body):
    """An answer that depends on the request alone: one wrong program, then a right one."""
    return Scripted([solving(1, 2) if step_of(body) == "write" else CORRECT])(body)


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    project = tmp_path_factory.mktemp("undisturbed")
    return Synthesis(project, steady), stored(project)


def test_a_spent_budget_resumes_without_asking_twice(project, undisturbed):
    asked = []
    for _ in range(30):
        try:
            Synthesis(project, lambda body: asked.append(body) or steady(body), token_budget=2000)
            break
        except BudgetSpent:
            assert not (project / PROGRAM).exists()
    assert len(asked) == len(undisturbed[0].requests)
    assert stored(project) == undisturbed[1]


def test_a_killed_process_loses_no_answer(project, undisturbed):
    def respond(body):
        if step_of(body) == "reflect" and process.poll() is None:
            process.kill()
        return steady(body)

    with ChatServer(respond) as server:
        options = ["--model", "scripted", "--base-url", server.url]
        process = subprocess.Popen([sys.executable, "-m", "pytest_genplan", *F3_6, *options])
        assert process.wait() == -9

    assert Synthesis(project, steady).steps == ["reflect", "revise"]
    assert stored(project) == undisturbed[1]


def test_two_processes_share_one_folder(project, undisturbed):
    with ChatServer(steady) as server:
        options = ["--model", "scripted", "--base-url", server.url]
        command = [sys.executable, "-m", "pytest_genplan", *F3_6, *options]
        processes = [subprocess.Popen(command) for _ in range(2)]
        assert [process.wait() for process in processes] == [0, 0]
    assert stored(project) == undisturbed[1]


def test_parallel_work_gives_the_same_files_and_keeps_to_its_limit(tmp_path):
    busy, peak, lock, pair = 0, 0, threading.Lock(), threading.Barrier(2)

    def counting(body):
        nonlocal busy, peak
        with lock:
            busy += 1
            peak = max(peak, busy)
        if step_of(body) == "task":
            pair.wait(timeout=60)
        with lock:
            busy -= 1
        return steady(body)

    many = {"configs": ("f3-6", "silver"), "runs": 2, "models": ("a", "org/b:8")}
    Synthesis(tmp_path / "one", steady, jobs=1, **many)
    Synthesis(tmp_path / "three", counting, jobs=3, **many)

    assert stored(tmp_path / "one") == stored(tmp_path / "three")
    assert 2 <= peak <= 3
    assert (tmp_path / "one/synthesized/gripper/org%2Fb%3A8/silver-run2.py").is_file()


def test_a_wrong_key_stops_every_run_at_once(project):
    asked = []
    with pytest.raises(ServiceError):
        Synthesis(project, lambda body: asked.append(body) or error(401), runs=3, models=("a", "b"))
    assert len(asked) == 1


def test_the_relay_asks_all_that_can_be_answered_now(project, capsys):
    rounds = []
    while (status := main([*F3_6, "--relay", "chat"])) == 3:
        pairs = re.findall(r"request: (.*)\n *answer: +(.*)", capsys.readouterr().out)
        rounds.append(len(pairs))
        for request, answer in pairs:
            content = (project / request).read_text().rsplit("========", 1)[1]
            (project / answer).write_text(steady({"messages": [{"content": content}]}))

    assert (status, rounds) == (0, [1, 6, 1, 6, 1, 1, 1])
    assert (project / "synthesized/gripper/relay/f3-6-run1.py").read_text() == CORRECT


def test_replay_rebuilds_deleted_programs_byte_for_byte(project):
    Synthesis(project, steady, configs=("f3-6", "baseline"), params=(("temperature", 0),))
    before = stored(project)
    for path in (project / PROGRAM).parent.glob("*.*"):
        path.unlink()

    assert main(["synthesize", "gripper", "--replay", "--model", "scripted"]) == 0
    assert stored(project) == before


def test_replay_derives_another_configuration_from_the_same_answers(project):
    Synthesis(project, steady)
    assert main(["synthesize", "gripper", "--replay", "--model=scripted", "--config=no-mc"]) == 0
    assert (project / PROGRAM).with_name("no-mc-run1.py").read_text() == CORRECT


def test_replay_says_where_a_request_was_never_recorded(project, capsys):
    Synthesis(project, steady)
    (project / "prompts/code").mkdir(parents=True)
    (project / "prompts/code/revise.j2").write_text("Another prompt.")
    (project / PROGRAM).with_suffix(".provenance.json").unlink()

    assert main(["synthesize", "gripper", "--replay", "--model", "scripted"]) == 2
    assert "gripper f3-6 run 1: code, program 1, revision 1: this req" in capsys.readouterr().err


def test_replay_trusts_the_recorded_timeout(project):
    slow = CORRECT.replace(
        "    at = ", "    import time; time.sleep(0.3 * (len(goal) == 2))\n    at = "
    )
    Synthesis(project, Scripted([slow, CORRECT]), timeout=0.25)
    before = stored(project)

    assert main(["synthesize", "gripper", "--replay", "--model", "scripted"]) == 0
    assert stored(project) == before


def test_an_edited_program_is_kept_aside(project):
    Synthesis(project, steady)
    (project / PROGRAM).write_text("# mine\n")

    assert main(["synthesize", "gripper", "--replay", "--model", "scripted"]) == 0
    assert (project / PROGRAM).read_text() == CORRECT
    assert [path.read_text() for path in project.rglob("*.edited-*")] == ["# mine\n"]


def test_pytest_synthesizes_what_is_missing_finishes_what_was_begun_and_then_only_tests(pytester):
    def run(server, *options):
        return pytester.runpytest(
            *["--genplan-domain=gripper", "--genplan-model=scripted", "--genplan-config=f3-6"],
            *[f"--genplan-base-url={server.url}", "--genplan-runs=2", "--genplan-jobs=1"],
            *["--genplan-shuffles=1", "-k=eval-01", *options],
        )

    def until_run_2(body):
        second = step_of(body) == "pseudocode" and "ABOUT TASK 3" in last(body)
        return error(401) if second else steady(body)

    with ChatServer(until_run_2) as server:
        assert run(server, "--collect-only").ret in (0, 5)
        assert server.requests == []
        assert run(server).ret == 4
    with ChatServer(steady) as server:
        run(server).assert_outcomes(passed=2)
    (pytester.path / PROGRAM).write_text(CORRECT + "# edited\n")
    with ChatServer(steady) as server:
        run(server).assert_outcomes(passed=2)
        assert server.requests == []
    assert (pytester.path / PROGRAM).read_text().endswith("# edited\n")


def test_without_plans_or_planner_synthesis_says_what_it_left_out(project, monkeypatch):
    folder = shutil.copytree(ROOT / "domains/gripper", project / "domains/gripper")
    for plan in folder.glob("debug/*.plan"):
        plan.unlink()
    monkeypatch.setattr("pytest_genplan.planners.fast_downward.find_spec", lambda name: None)

    run = Synthesis(project, Scripted(strategies=[()]), configs=("no-sd",))

    assert any("the example plan is left out" in line for line in run.progress)
    assert "valid result" not in run.prompts("write")[0]
    assert run.program == CORRECT


def test_the_planner_supplies_the_example_plan(project):
    pytest.importorskip("fast_downward", reason="needs the planner extra")
    folder = shutil.copytree(ROOT / "domains/gripper", project / "domains/gripper")
    (folder / "debug/debug-1.plan").write_text("(move room0 room0)\n")

    run = Synthesis(project, Scripted(strategies=[()]), configs=("no-sd",))

    assert '"(pick ball0 room0 ' in run.prompts("write")[0]


@pytest.mark.live
def test_a_short_synthesis_against_a_real_server(project, capsys):
    url = os.environ.get("GENPLAN_LIVE_URL")
    if not url:
        pytest.skip("set GENPLAN_LIVE_URL (and GENPLAN_LIVE_MODEL) to ask a real service")
    (project / "pyproject.toml").write_text(
        "[tool.genplan.configurations.short]\nbase = 'baseline'\ncode_revisions = 1\n"
    )
    model = os.environ.get("GENPLAN_LIVE_MODEL", "local")
    options = ["--config=short", "--runs=1", "--param=max_tokens=400", "--param=temperature=0"]

    status = main(["synthesize", "gripper", "--base-url", url, "--model", model, *options])

    said = capsys.readouterr().err
    print(said)
    assert re.search(r"solves ./6 debugging tasks" if status == 0 else "no program: ", said)
    answers = (project / "synthesized/gripper").glob("*/recordings/*.json")
    assert sum(json.loads(path.read_text())["answer"]["usage"]["prompt_tokens"] for path in answers)


def test_what_was_seen_under_other_limits_or_another_domain_file_is_not_trusted(project):
    slow = CORRECT.replace("    at = ", "    import time; time.sleep(0.05)\n    at = ")
    domain = shutil.copytree(ROOT / "domains/gripper", project / "domains/gripper") / "domain.pddl"
    right = domain.read_text()

    def solved(**limits):
        run = Synthesis(project, Scripted([slow]), configs=("baseline",), **limits)
        return run.provenance.debugging.solved

    assert solved(timeout=0.01) == 0
    domain.write_text(right.replace(":action move", ":action walk"))
    assert solved() == 0
    domain.write_text(right)
    assert solved() == 6


def test_a_damaged_observation_is_named_and_a_damaged_provenance_replaced(project, capsys):
    Synthesis(project, steady)
    before = stored(project)
    replay = ["synthesize", "gripper", "--replay", "--model", "scripted"]
    (project / PROGRAM).with_suffix(".provenance.json").write_text("{")

    assert main(["solve", "gripper", str(ROOT / "domains/gripper/debug/debug-1.pddl")]) == 0
    assert main(replay) == 0
    assert stored(project) == before

    trials = next(project.rglob("trials-*.json"))
    trials.write_text(json.dumps(json.loads(trials.read_text()) | {"value": [{}]}))
    assert main(replay) == 2
    assert f"{trials}: damaged" in capsys.readouterr().err


def test_a_run_without_a_program_fails_the_command(project):
    with ChatServer(lambda body: steady(body) if body["model"] == "a" else "") as server:
        assert main([*F3_6, "--model=a", "--model=b", "--base-url", server.url]) == 1
    assert (project / "synthesized/gripper/a/f3-6-run1.py").is_file()


def test_an_edited_program_is_kept_byte_for_byte(project):
    Synthesis(project, steady)
    edited = "# coding: latin-1\n# Caf\xe9\n".encode("latin-1") + (project / PROGRAM).read_bytes()
    (project / PROGRAM).write_bytes(edited)

    assert main(["synthesize", "gripper", "--replay", "--model", "scripted"]) == 0

    assert [path.read_bytes() for path in project.rglob("*.edited-*.txt")] == [edited]
