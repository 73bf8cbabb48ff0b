import json
import os
import signal
import subprocess
import sys

import pytest

from tests.evaluation import lamps
from tests.evaluation.processes import alive, children, linux_only, wait_for

pytestmark = linux_only


@pytest.fixture
def options(pytester):
    folder = pytester.mkdir("lamps")
    (folder / "domain.pddl").write_text(lamps.DOMAIN)
    (folder / "dark.pddl").write_text(lamps.task_text())
    return [f"--genplan-domain={folder}", "--genplan-shuffles=1", "-p", "no:cacheprovider"]


@pytest.mark.parametrize("endless", [False, True])
def test_each_bad_program_gets_its_outcome(pytester, options, endless):
    expected = {
        name: outcome
        for name, (outcome, _) in lamps.BAD_PROGRAMS.items()
        if (outcome == "timeout") == endless
    }
    result = pytester.runpytest_subprocess(
        *options,
        *(f"--genplan-program={lamps.BAD / name}.py" for name in expected),
        f"--genplan-timeout={0.2 if endless else 45}",
        "--genplan-memory=128",
        "--genplan-json=report.json",
    )
    assert result.ret == pytest.ExitCode.TESTS_FAILED
    cases = json.loads((pytester.path / "report.json").read_text())["cases"]
    assert {case["program"].split("/")[-1][:-3]: case["outcome"] for case in cases} == expected


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_ending_pytest_leaves_no_child_and_no_file(pytester, options, ending):
    temporary = pytester.mkdir("temporary")
    program = lamps.BAD / "endless_loop_ignoring_signals.py"
    with subprocess.Popen(
        [sys.executable, "-m", "pytest", *options, f"--genplan-program={program}"],
        env={**os.environ, "TMPDIR": str(temporary)},
        stdout=subprocess.DEVNULL,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        cases = wait_for(lambda: [c for server in children(process.pid) for c in children(server)])
        family = cases + children(process.pid)
        os.killpg(process.pid, ending)  # as a terminal does
    assert process.returncode in (pytest.ExitCode.INTERRUPTED, -signal.SIGKILL)
    wait_for(lambda: not any(map(alive, family)))
    assert not list(temporary.iterdir())
