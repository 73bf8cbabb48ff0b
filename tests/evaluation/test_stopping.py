"""Ctrl-Z and its kin. Each test stops only processes that it has started."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from pytest_genplan.planners.fast_downward import planner_installed
from tests.evaluation import lamps
from tests.evaluation.processes import alive, children, linux_only, wait_for

pytestmark = linux_only

LIMIT = 2
PAUSE = 4.2
# The second thread shows that the program has begun. It goes on when the test signals it.
GATE = """\
import signal, threading
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
threading.Thread(target=signal.pause, daemon=True).start()
signal.sigwait([signal.SIGUSR1])
"""
# Every other deadline is shorter than the pause too.
SHORT_DEADLINES = """
from pytest_genplan.sandbox import client, protocol
from pytest_genplan.testing.runner import Runner
from pytest_genplan.validation import val

change = "from pytest_genplan.sandbox import protocol\\nprotocol.SECONDS_TO_HAND_OVER = 2\\n"
last = "package.__path__.clear"
client._BOOTSTRAP = client._BOOTSTRAP.replace(last, change + last)
protocol.SECONDS_TO_HAND_OVER = protocol.SECONDS_FOR_SERVER = 0.1
val._SECONDS = 2
Runner.backstop = 4
"""


def family(pid):
    return [pid, *(member for child in children(pid) for member in family(child))]


def at_the_gate(process):
    cases = (case for server in children(process.pid) for case in children(server))
    return [case for case in cases if len(list(Path("/proc").glob(f"{case}/task/*"))) > 1]


@contextmanager
def stopped(pids, how=signal.SIGSTOP):
    def send(number):
        for pid in pids:
            with suppress(ProcessLookupError):
                os.kill(pid, number)

    send(how)
    try:
        wait_for(lambda: ") T " in Path(f"/proc/{pids[0]}/stat").read_text())
        yield
    finally:
        send(signal.SIGCONT)


@pytest.fixture
def start(pytester):
    """Start pytest as a shell does, in a process group of its own."""
    folder = pytester.mkdir("lamps")
    (folder / "domain.pddl").write_text(lamps.DOMAIN)
    pytester.makeconftest(SHORT_DEADLINES)
    started = []

    def start(body, *options, before=GATE, count=2):
        (folder / "dark.pddl").write_text(lamps.task_text([f"l{n}" for n in range(count)]))
        (pytester.path / "prog.py").write_text(lamps.program(body, before).source)
        command = [sys.executable, "-m", "pytest", "--genplan-domain=lamps", "--genplan-shuffles=1"]
        command += ["--genplan-program=prog.py", f"--genplan-timeout={LIMIT}"]
        command += ["--genplan-json=out.json", "-p", "no:hypothesispytest", *options]
        process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            process_group=0,
            preexec_fn=lambda: signal.signal(signal.SIGTSTP, signal.SIG_DFL),
        )
        started.append(process)
        return process

    yield start
    for process in started:
        process.kill()
        process.wait()


def cases_of(process):
    process.wait(60)
    return json.loads(Path("out.json").read_text())["cases"]


def test_a_program_that_fills_both_pipes_while_pytest_is_stopped_is_solved(start):
    body = "print('x' * 300_000)\nreturn [f'(switch-on {lamp}{\" \" * 5000})' for _, lamp in goal]"
    process = start(body, "--genplan-validator=builtin", count=200)
    (program,) = wait_for(lambda: at_the_gate(process))
    with stopped([process.pid], signal.SIGTSTP):
        os.kill(program, signal.SIGUSR1)
        wait_for(lambda: not alive(program))
        time.sleep(PAUSE)
    (case,) = cases_of(process)
    assert (case["outcome"], process.returncode) == ("solved", 0)
    assert case["seconds"] < LIMIT


@pytest.mark.parametrize("step", ["pass", "print('x' * 1000)"])
def test_a_looping_program_ends_at_its_limit_while_pytest_is_stopped(start, step):
    process = start(f"while True: {step}", "--genplan-timeout=1")
    (program,) = wait_for(lambda: at_the_gate(process))
    with stopped([process.pid], signal.SIGTSTP):
        os.kill(program, signal.SIGUSR1)
        wait_for(lambda: not alive(program))
    (case,) = cases_of(process)
    assert case["outcome"] == "timeout"


def test_time_does_not_count_while_every_process_is_stopped(start):
    process = start(lamps.SOLUTION, "--genplan-validator=builtin")
    (program,) = wait_for(lambda: at_the_gate(process))
    with stopped(family(process.pid)):
        time.sleep(PAUSE)
    time.sleep(0.1)  # The server looks at its clock before the program goes on.
    os.kill(program, signal.SIGUSR1)
    (case,) = cases_of(process)
    assert case["outcome"] == "solved"
    assert case["seconds"] < LIMIT


def test_val_keeps_its_time_while_it_is_stopped_with_pytest(start, pytester):
    val = pytester.path / "Validate"
    waiting = "touch begun\nwhile [ -e begun ]; do sleep 0.02; done"
    val.write_text(f"#!/bin/sh\n{waiting}\necho 'Checking plan: p'\necho 'Plan invalid'\n")
    val.chmod(0o755)
    process = start(lamps.SOLUTION, f"--genplan-val={val}", before="")
    wait_for(Path("begun").exists)
    with stopped(family(process.pid)):
        time.sleep(2.2)
    time.sleep(0.1)
    Path("begun").unlink()
    (case,) = cases_of(process)
    assert case["outcome"] == "error"  # Its objection is heard.
    assert "VAL rejects" in json.dumps(case)


@pytest.mark.skipif(not planner_installed(), reason="needs the planner extra")
def test_a_planner_keeps_its_time_while_every_process_is_stopped(start, pytester):
    pytester.makeconftest("")
    options = "--genplan-planner=ff", "--genplan-timeout=4", "-k", "planner"
    process = start(lamps.SOLUTION, *options, before="")
    wait_for(lambda: any(map(children, children(process.pid))))
    with stopped(family(process.pid)):
        time.sleep(PAUSE)
    (case,) = cases_of(process)
    assert case["outcome"] == "solved"
    assert case["seconds"] < 4
