"""Long work shows itself, on a terminal and in a log, and leaves pytest's own output whole."""

import os
import pty
import re
import sys
from contextlib import redirect_stderr

import pytest

from pytest_genplan import progress
from pytest_genplan.cli import main
from pytest_genplan.cli.console import tell
from pytest_genplan.paths import BUNDLED
from pytest_genplan.planners.fast_downward import planner_installed
from tests.testing.conftest import project
from tests.testing.project import FAILS_ON_4

__all__ = ["project"]

SEARCH = ("--genplan-fuzz=5", "--genplan-seed=0")
AT_ONCE = progress.Pace(0, 0.005)


@pytest.fixture
def terminal(monkeypatch):
    """A stream, and a function that waits for some text and gives all that has come up to it."""
    monkeypatch.setenv("TERM", "xterm")
    ours, theirs = pty.openpty()
    with os.fdopen(ours, "rb", 0) as screen, os.fdopen(theirs, "w") as stream:

        def up_to(end):
            text = b""
            while not text.endswith(end.encode()):
                text += screen.read(1)
            return text.decode()

        yield stream, up_to


def test_short_work_shows_nothing(terminal, monkeypatch):
    monkeypatch.setattr(progress, "ON_A_TERMINAL", progress.Pace(1000, 1))
    stream, up_to = terminal
    with redirect_stderr(stream), progress.shown(), progress.working("sorting"):
        pass
    print("end", file=stream, flush=True)
    assert up_to("end") == "end"


def test_on_a_terminal_the_line_fits_is_harmless_and_is_erased(terminal, monkeypatch):
    monkeypatch.setattr(progress, "ON_A_TERMINAL", progress.Pace(0, 1000))
    stream, up_to = terminal
    with redirect_stderr(stream), progress.shown(quiet=True):
        with progress.working("a\x1b[2J\nb" + "界" * 200):
            drawn = re.fullmatch(r"\x1bD\x1b7\r(.*)\x1b\[K\x1b8\x1b\[A", up_to("\x1b[A"))
            assert drawn[1] == r"genplan: a\x1b[2J b".ljust(79, "?")
            tell("stays")
            assert up_to("stays\r\n") == "\x1b[Jstays\r\n"
        with progress.working("more"):
            up_to("\x1b[A")
        tell("end")
    assert up_to("end") == "\x1b[Jend"


@pytest.mark.parametrize("option", ["-v", "-q", "-n2"])
def test_a_log_gets_plain_lines_beside_the_output_of_pytest(project, option):
    project.write(FAILS_ON_4)
    (project.path / "conftest.py").write_text(
        f"from pytest_genplan import progress\nprogress.IN_A_LOG = progress.{AT_ONCE}\n"
    )
    options = "--genplan-domain=lamps", "--genplan-program=prog.py", *SEARCH, option
    result = project.pytester.run(sys.executable, "-m", "pytest", *options)

    log = result.stderr.str()
    assert result.ret == pytest.ExitCode.TESTS_FAILED
    assert not re.search("deriving|shrinking", result.stdout.str())
    assert ("genplan: deriving tasks for lamps" in log) == (option != "-q")
    assert ("genplan: shrinking p4" in log) == (option == "-v")
    assert all(re.fullmatch(r"(genplan: [ -~]*, \d+ s)?", line) for line in result.errlines)


@pytest.mark.skipif(not planner_installed(), reason="needs the extra `planner`")
def test_solve_shows_the_planner_and_keeps_the_plan_clean(tmp_path, monkeypatch, capfd):
    monkeypatch.setattr(progress, "IN_A_LOG", AT_ONCE)
    (tmp_path / "none.py").write_text("def generate_solution(objects, init, goal): return []")
    task = BUNDLED / "domains/ferry/eval/eval-01.pddl"
    assert main(["solve", "ferry", os.fspath(task), f"--program={tmp_path / 'none.py'}"]) == 0
    plan, log = capfd.readouterr()
    assert "genplan: Fast Downward" in log
    assert all(line.startswith(("(", ";")) for line in plan.splitlines())
