import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from pytest_genplan import GenplanError, program_inputs, solve, validate_plan
from pytest_genplan.cli import main
from pytest_genplan.sandbox.client import Server
from tests.domains.lamps import write_lamps
from tests.testing.project import source

PROGRAMS = Path(__file__).parent / "programs"


@pytest.fixture
def lamps(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("prog.py").write_text(source())
    return write_lamps(tmp_path / "lamps", {f"p{n}.pddl": n for n in range(1, 5)})


def test_a_bundled_program_solves_a_task_by_its_name():
    plan = solve("ferry", "eval-01", planner=False)
    assert validate_plan("ferry", "eval-01", plan)


def test_the_sandbox_stays_warm_and_serves_many_threads(lamps, monkeypatch):
    assert solve("lamps", "p1", "prog.py") == ["(switch lamp0)"]
    with monkeypatch.context() as patch:
        patch.delattr(Server, "__init__")  # No server can start.
        assert len(solve("lamps", "lamps/p3.pddl", "prog.py", planner=False)) == 3
    with ThreadPoolExecutor(3) as threads:
        plans = threads.map(lambda n: solve("lamps", f"p{n}", "prog.py"), [1, 2, 3, 4] * 3)
    assert list(map(len, plans)) == [1, 2, 3, 4] * 3


def test_changed_files_are_noticed_and_the_error_says_what_was_tried(lamps):
    with pytest.raises(GenplanError, match=r"no program for lamps\n  no planner was asked"):
        solve("lamps", "p2", planner=False)
    stored = Path("synthesized/lamps/m/one.py")
    stored.parent.mkdir(parents=True)
    stored.write_text(source())
    assert len(solve("lamps", "p2", planner=False)) == 2
    (lamps / "new.pddl").write_text((lamps / "p3.pddl").read_text())
    assert len(solve("lamps", "new", planner=False)) == 3
    stored.write_text(source("1 / 0"))
    with pytest.raises(GenplanError, match=r"one\.py, shuffle 3: exception: ZeroDivisionError"):
        solve("lamps", "p2", planner=False)
    domain = lamps / "domain.pddl"
    domain.write_text(domain.read_text().replace("switch", "toggle"))
    with pytest.raises(GenplanError, match="no action switch"):
        solve("lamps", "p2", "prog.py", planner=False)


def test_each_call_has_its_own_time_limit(lamps):
    Path("loop.py").write_text(source("while True: pass"))
    with pytest.raises(GenplanError, match=r"time limit of 0\.1 s"):
        solve("lamps", "p1", "loop.py", planner=False, timeout=0.1)


def test_a_fork_gets_its_own_sandbox_and_all_are_closed_at_exit(lamps):
    script = """if True:
        import os, sys
        from pytest_genplan import solve
        solve("lamps", "p1", "prog.py")
        pid = os.fork()
        for _ in range(20):
            assert len(solve("lamps", "p2" if pid else "p3", "prog.py")) == (2 if pid else 3)
        if not pid:
            sys.exit()
        assert os.waitpid(pid, 0)[1] == 0
        print(solve("lamps", "p1", "prog.py", planner=False))
        sys.stderr.write("parent ends")
    """
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=99)
    assert (run.stdout, run.stderr) == ("['(switch lamp0)']\n", "parent ends")
    alone = "import pytest_genplan as g; g.solve('lamps', 'p1', 'prog.py')"
    environment = {**os.environ, "PYTHONWARNINGS": "error::ResourceWarning"}
    run = subprocess.run([sys.executable, "-c", alone], capture_output=True, env=environment)
    assert (run.returncode, run.stderr) == (0, b"")


def test_the_command_can_do_without_a_planner(lamps, capsys):
    assert main(["solve", "lamps", "lamps/p1.pddl", "--no-planner"]) == 1
    assert capsys.readouterr().err.splitlines() == [
        "synthesized/ has no program for lamps",
        "no valid plan was found",
    ]


@pytest.mark.parametrize(("domain", "count"), [("gripper", 3), ("grocer", 4)])
def test_a_program_can_be_called_with_its_inputs(domain, count):
    namespace = {}
    exec((PROGRAMS / f"{domain}.py").read_text(), namespace)
    inputs = program_inputs(domain, "eval-01", shuffle=2)
    assert len(inputs) == count
    assert bool(inputs.values) == (domain != "gripper")
    assert list(inputs[1]) != list(program_inputs(domain, "eval-01", shuffle=1)[1])
    assert validate_plan(domain, "eval-01", namespace["generate_solution"](*inputs))


@pytest.mark.parametrize("arguments", [("eval-99",), ("eval-01", -1), ("eval-01", 0, "x"), (3,)])
def test_bad_arguments_for_inputs(arguments):
    with pytest.raises(GenplanError):
        program_inputs("gripper", *arguments)
