import json
import os
import resource
import signal
import subprocess
import sys

import pytest

from pytest_genplan import GenplanError, evaluate
from pytest_genplan.cli import main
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


@pytest.mark.parametrize("kind", [resource.RLIMIT_AS, resource.RLIMIT_DATA], ids=["-v", "-d"])
def test_under_a_lower_ulimit_everything_names_the_limit_that_holds(pytester, options, kind):
    # As Python can when it unwinds, this one dies once its memory is gone.
    body = "try:\n    while True: hoard.append(b'x' * 2**20)\nexcept MemoryError:\n    abort()"
    program = lamps.program(body, "from os import abort\nhoard = []\n")
    (pytester.path / "dying.py").write_text(program.source)
    programs = [f"--genplan-program={path}" for path in ("dying.py", lamps.BAD / "memory_hog.py")]
    printed = subprocess.run(
        [sys.executable, "-m", "pytest", *options, *programs, "--genplan-json=report.json"],
        preexec_fn=lambda: resource.setrlimit(kind, (400 << 20, 400 << 20)),
        capture_output=True,
        text=True,
    ).stdout
    assert "45 s and 400 MiB a case (ulimit allows no more)" in printed
    assert "the memory limit of 400 MiB was reached" in printed
    assert "4096" not in printed
    report = json.loads((pytester.path / "report.json").read_text())
    assert report["memory"] == 400
    assert [case["outcome"] for case in report["cases"]] == ["memory", "memory"]


RIGHT = lamps.program(lamps.SOLUTION).source
NOT_SOURCE_TEXT = {
    "latin_1": (f"{RIGHT}# café\n".encode("latin-1"), 3, "byte 0xe9 is not valid utf-8"),
    "first_line": (f"# café\n{RIGHT}".encode("latin-1"), 1, "byte 0xe9 is not valid utf-8"),
    "marked": (b"\xef\xbb\xbf\r\n\r\n\xe9", 3, "byte 0xe9 is not valid utf-8"),
    "nul": (f"{RIGHT}\0\0".encode(), 3, "holds a NUL byte"),
    "utf_16": (RIGHT.encode("utf-16"), 1, "saved as UTF-16"),
    "utf_16_unmarked": (RIGHT.encode("utf-16-be"), 1, "saved as UTF-16"),
    "utf_32": (RIGHT.encode("utf-32"), 1, "saved as UTF-32"),
    "unknown_coding": (f"# coding: klingon\n{RIGHT}".encode(), 1, "unknown encoding: klingon"),
    "no_text_coding": (f"# coding: hex\n{RIGHT}".encode(), 1, "is not in the encoding"),
    "binary": (bytes(range(250, -1, -1)), 3, "holds a NUL byte"),
}


@pytest.fixture
def programs(pytester):
    folder = pytester.mkdir("programs")
    (folder / "works.py").write_text(RIGHT)
    for name, (data, _, _) in NOT_SOURCE_TEXT.items():
        (folder / f"{name}.py").write_bytes(data)
    return folder


def test_a_file_that_is_not_source_text_is_that_programs_failure(pytester, options, programs):
    reports = "--genplan-json=r.json", "--genplan-html=r.html", "--junitxml=r.xml", "--genplan-cov"
    result = pytester.runpytest_subprocess(*options, "--genplan-program=programs", *reports)
    result.assert_outcomes(passed=1, failed=len(NOT_SOURCE_TEXT))
    assert result.ret == pytest.ExitCode.TESTS_FAILED
    cases = json.loads((pytester.path / "r.json").read_text())["cases"]
    causes = {case["program"]: case.get("cause") for case in cases}
    for name, (_, line, _) in NOT_SOURCE_TEXT.items():
        assert causes[f"programs/{name}.py"] == f"exception: SyntaxError in line {line}"
    assert main(["report", "r.xml"]) == 0


def test_solve_and_evaluate_go_on_after_such_a_file(options, programs, capsys):
    assert main(["solve", "lamps", "lamps/dark.pddl", "--program=programs", "--shuffles=1"]) == 0
    told = capsys.readouterr().err
    assert "works.py, shuffle 0" in told.splitlines()[-1]
    for name, (_, _, words) in NOT_SOURCE_TEXT.items():
        (case,) = evaluate(programs / f"{name}.py", "lamps", shuffles=1).cases
        assert case.outcome == "exception"
        assert words in case.message
        assert words in told


def test_a_program_that_cannot_be_opened_is_bad_usage(pytester, options):
    result = pytester.runpytest_subprocess(*options, "--genplan-program=gone.py")
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert main(["solve", "lamps", "lamps/dark.pddl", "--program=gone.py"]) == 2
    with pytest.raises(GenplanError, match="cannot be read"):
        evaluate("gone.py", "lamps")
