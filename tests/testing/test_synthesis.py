"""When a pytest run synthesizes, and how it stops when it cannot go on."""

import pytest

from tests.chat_server import ChatServer
from tests.domains.lamps import write_lamps
from tests.testing.project import collected, source

SILVER = ("--genplan-model=m", "--genplan-config=silver", "--genplan-runs=1")


@pytest.fixture
def server(project, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    write_lamps(project.lamps, {f"p{n}.pddl": n for n in range(5, 9)})
    answer = f"```python\n{source().replace('generate_solution', 'get_plan')}```"
    with ChatServer(lambda body: answer) as server:
        yield server


def ask(project, server, *arguments):
    return project.run(*SILVER, f"--genplan-base-url={server.url}", *arguments, program=None)


def test_a_named_model_writes_its_program_once_and_replay_rebuilds_it(project, server):
    result = ask(project, server, "-n2")
    result.assert_outcomes(passed=16)
    assert project.coverage == (2, 2)
    assert len(server.requests) == 3
    assert len(collected(ask(project, server, "--co", "-q"))) == 16

    program = project.path / "synthesized/lamps/m/silver-run1.py"
    code = program.read_bytes()
    program.unlink()
    project.run("--genplan-replay", program=None).assert_outcomes(passed=16)
    assert (program.read_bytes(), len(server.requests)) == (code, 3)


def test_collecting_spends_nothing(project, server):
    result = ask(project, server, "--collect-only", "--genplan-synthesize")
    result.stdout.fnmatch_lines(["*a real run would first synthesize for lamps"])
    assert server.requests == []
    assert not (project.path / "synthesized").exists()


def test_a_spent_budget_ends_the_run_with_its_message(project, server):
    result = ask(project, server, "--genplan-token-budget=1")
    assert result.ret == pytest.ExitCode.INTERRUPTED
    assert "budget" in result.stdout.str()
    assert "Traceback" not in result.stderr.str() + result.stdout.str()


def test_a_pending_relay_ends_the_run_with_its_instructions(project):
    result = project.run("--genplan-relay=relay", "--genplan-runs=1", program=None)
    assert result.ret == pytest.ExitCode.INTERRUPTED
    result.stdout.fnmatch_lines(["*relay/*.request.txt", "*relay/*.answer.txt"])
    assert "Traceback" not in result.stderr.str() + result.stdout.str()
