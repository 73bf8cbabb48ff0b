import ast
import re
import subprocess
import sys

import pytest

from pytest_genplan import program_inputs
from tests.testing.terminal import at_terminal

PYTEST = ("pytest", "-p", "no:hypothesispytest", "-p", "no:anyio", "--genplan-domain=lamps")
PYTEST += ("--genplan-program=prog.py", "--genplan-seed=7", "--genplan-json=out.json")
CASE = "prog.py::lamps::p4[shuffle1]"
DEBUG = ("pytest_genplan", "debug", "prog.py", "lamps")
TELLS_ALL = "import random; print('input', (lamps, hash('lamp'), random.random()))"
LEAVES_A_MARK = """
try: open('mark', 'w').close()
except OSError: pass
"""
IN_THREAD = """
import threading
def search(depth):
    breakpoint()
    return depth
thread = threading.Thread(target=search, args=[41])
thread.start()
thread.join()
"""


def piped(*arguments, keys=None):
    stdin = {"stdin": subprocess.DEVNULL} if keys is None else {"input": keys}
    command = [sys.executable, "-m", *arguments]
    run = subprocess.run(command, capture_output=True, text=True, timeout=120, **stdin)
    return run.returncode, run.stdout + run.stderr


def inputs_told(text):
    return re.findall(r"input (\(.*\))$", text, re.MULTILINE)


def test_a_breakpoint_stops_in_the_program_and_its_time_is_not_counted(project):
    project.write("count = len(lamps)\nbreakpoint()")
    with at_terminal(*PYTEST, CASE, "--pdb", "--genplan-timeout=1") as terminal:
        before = terminal.until("(Pdb) ")
        assert "unconfined" in before
        assert re.search(r"prog\.py\([45]\)generate_solution", before)
        assert terminal.ask("p count") == "4"
        assert "pytest_genplan" not in terminal.ask("where")
        terminal.interrupt()
        assert "KeyboardInterrupt" in terminal.until("(Pdb) ")
        terminal.ask("import time; time.sleep(1.1)")
        terminal.type("c\n")
        status, rest = terminal.end()
    assert (status, "1 passed" in rest) == (0, True)
    assert "verdicts come from a debugger" in rest
    assert project.report.cases[0].seconds < 1.1


def test_pdb_stops_at_the_exception_with_the_input_of_the_failing_case(project):
    project.write(f"{TELLS_ALL}\nfirst = lamps[0]\n{{}}[first]")
    with at_terminal(*PYTEST, CASE, "prog.py::lamps::p4[shuffle2]", "--pdb") as terminal:
        before = terminal.until("(Pdb) ")
        assert "prog.py(5)generate_solution()" in before
        confined, attached = inputs_told(before)
        assert confined == attached
        assert terminal.ask("p first") == repr(ast.literal_eval(confined)[0][0])
        terminal.type("q\n")
        status, rest = terminal.end()
    assert (status, "Quitting debugger" in rest) == (pytest.ExitCode.INTERRUPTED, True)
    assert project.outcomes == {("p4", 1): "exception"}


def test_pdb_stops_where_a_wrong_plan_is_returned_and_where_time_ran_out(project):
    fault = "kept = lamps[1:]\nif len(lamps) == 3: return kept and []\nwhile True: pass"
    project.write(fault)
    cases = ("prog.py::lamps::p3[shuffle0]", CASE)
    with at_terminal(*PYTEST, *cases, "--pdb", "--genplan-timeout=0.5") as terminal:
        assert "prog.py(4)generate_solution()" in terminal.until("(Pdb) ")
        assert terminal.ask("p len(kept)") == "2"
        assert "prog.py(5)generate_solution()" in terminal.ask("c")
        assert terminal.ask("p len(kept)") == "3"
        terminal.type("c\n")
        assert terminal.end()[0] == 1
    assert project.outcomes == {("p3", 0): "goal-unmet", ("p4", 1): "timeout"}


def test_trace_stops_at_the_first_line_and_never_decides_expected_results(project):
    project.write()
    with at_terminal(*PYTEST, CASE, "--trace", "--genplan-update") as terminal:
        assert re.search(r"prog\.py\([12]\)generate_solution", terminal.until("(Pdb) "))
        terminal.ask("init.clear()")
        terminal.type("c\n")
        assert terminal.end()[0] == 0
    assert project.outcomes == {("p4", 1): "solved"}


def test_pdb_says_how_to_stop_at_a_known_failure(project):
    project.write("raise KeyError('lamp')")
    project.run("--genplan-update")
    status, text = piped(*PYTEST, CASE, "--pdb", keys="c\n")
    assert (status, "add --runxfail" in text, "(Pdb)" in text) == (0, True, False)
    status, text = piped(*PYTEST, CASE, "--pdb", "--runxfail", keys="c\n")
    assert (status, "add --runxfail" in text, "(Pdb)" in text) == (1, False, True)


def test_pdb_gives_no_hint_for_a_known_timeout_that_was_not_run(project):
    project.write("while len(lamps) == 4: pass")
    project.run("--genplan-update", "--genplan-timeout=1")
    status, text = piped(*PYTEST, CASE, "--pdb", "--genplan-timeout=1", keys="c\n")
    assert (status, "1 xfailed" in text, "add --runxfail" in text) == (0, True, False)


def test_a_breakpoint_is_not_stored_as_a_known_failure(project):
    project.write("if len(lamps) == 2: breakpoint()")
    result = project.run("--genplan-update")
    assert result.ret == 1
    result.stdout.fnmatch_lines(["*remove it before you store expected results*"])
    assert "p2" not in (project.path / "prog.expected.json").read_text()


@pytest.mark.parametrize(
    "call",
    ["breakpoint()", "import pdb; pdb.set_trace()", "try: breakpoint()\nexcept: return", IN_THREAD],
)
def test_a_confined_breakpoint_says_what_to_type(project, call):
    project.write(call)
    text = project.run("-k", "p1").stdout.str()
    assert "add --pdb to the pytest command" in text
    assert "BdbQuit" not in text


def test_a_terminal_alone_does_not_lift_the_confinement(project):
    project.write(f"{LEAVES_A_MARK}breakpoint()")
    with at_terminal(*PYTEST, CASE) as terminal:
        status, text = terminal.end()
    assert (status, "(Pdb)" in text) == (1, False)
    assert "seccomp" not in text or not (project.path / "mark").exists()


@pytest.mark.parametrize("options", [["--pdb"], ["--trace", "-n1"]])
def test_without_a_terminal_no_debugger_starts(project, options):
    project.write("1 / 0")
    status, text = piped(*PYTEST, CASE, *options)
    assert (status, "(Pdb)" in text, "no time limit" in text) == (1, False, False)
    assert "no debugger was started" in text


def test_the_users_own_tests_keep_pytests_debugger(project):
    (project.path / "test_own.py").write_text("def test_own():\n    mine = 41\n    assert 0\n")
    _, text = piped(*PYTEST, CASE, "test_own.py", "--pdb", keys="p mine + 1\nc\n")
    assert "(Pdb) 42" in text


def test_prints_of_passing_cases_and_all_locals_are_shown_on_request(project):
    project.write("print('lamps:', len(lamps), 'x' * 3000)")
    assert "lamps: 4" not in project.run(CASE).stdout.str()
    for option in ("-s", "-rP"):
        assert project.run(CASE, option).stdout.str().count("lamps: 4") == 1
    project.write("def inner(): 1 / 0\ninner()")
    assert "objects = {" not in project.run(CASE).stdout.str()
    assert "objects = {" in project.run(CASE, "-l").stdout.str()


@pytest.mark.parametrize("name", ["p4", "p3+renamed", "derived-2", "p4+restart1"])
def test_the_command_and_python_give_the_input_of_the_case_in_the_report(project, name):
    project.write(TELLS_ALL)
    options = ("--genplan-seed=7", "--genplan-rename", "--genplan-fuzz=3", "--genplan-restart=2")
    case = f"{name}[shuffle1]"
    (told,) = inputs_told(project.run(f"prog.py::lamps::{case}", "-s", *options).stdout.str())
    status, text = piped(*DEBUG, case, "--seed=7", "--restart=2")
    assert (status, inputs_told(text)) == (0, [told])
    assert f"task {name}, shuffle 1: solved" in text
    assert "--seed" not in text
    if "restart" not in name:
        _, init, _ = program_inputs("lamps", name, shuffle=1, seed=7)
        assert [fact[1] for fact in init if fact[0] == "off"] == ast.literal_eval(told)[0]


def test_the_command_stops_in_a_helper_and_then_gives_the_verdict(project):
    (project.path / "aid.py").write_text("def look(n):\n    breakpoint()\n    return n / 0\n")
    project.write(f"{LEAVES_A_MARK}import aid\naid.look(len(lamps))")
    with at_terminal(*DEBUG, "lamps/p2.pddl", "--allow-import=aid", "--pdb") as terminal:
        assert "unconfined" in terminal.until("(Pdb) ")
        assert terminal.ask("p n") == "2"
        verdict = terminal.ask("c")
        assert "in look (aid.py:3): return n / 0" in verdict
        assert "aid.py(3)look()" in verdict
        terminal.type("q\n")
        assert terminal.end()[0] == 1
    assert (project.path / "mark").exists()


def test_a_breakpoint_in_a_thread_stops_there(project):
    project.write(IN_THREAD)
    status, text = piped(*DEBUG, "p1", keys="p depth + 1\nc\n")
    assert (status, "(Pdb) 42" in text) == (0, True)


def test_stepping_past_the_return_never_leads_into_other_code(project):
    status, text = piped(*DEBUG, "p1", "--trace", keys="n\n" * 9)
    assert status == 0
    assert set(re.findall(r"> \S*?(\w+\.py)\(", text)) == {"prog.py"}


def test_ctrl_c_ends_even_a_loop_in_c_and_shows_where_it_was(project):
    project.write("import itertools\nprint('going') or sum(itertools.count())")
    with at_terminal(*DEBUG, "p1") as terminal:
        terminal.until("going\n")
        terminal.interrupt()
        status, text = terminal.end()
    assert status == 130
    assert "line 4, in generate_solution" in text
    assert "Traceback" not in text


def test_the_command_without_a_terminal(project):
    project.write("try: breakpoint()\nexcept BaseException: pass")
    status, text = piped(*DEBUG, "p1")
    assert (status, "no verdict" in text, "BdbQuit" in text) == (1, True, False)
    assert "give that run's seed with --seed" in text
    status, text = piped(*DEBUG, "p1", "--profile", keys="c\n")
    assert (status, "prog.py:1(generate_solution)" in text) == (0, True)
    status, text = piped(*DEBUG, "p11")
    assert (status, "did you mean p1" in text) == (2, True)
