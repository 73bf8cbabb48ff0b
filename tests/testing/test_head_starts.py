"""Idle cores and shared runs make a run quicker, and change no result."""

import re
import threading
from types import SimpleNamespace

import pytest

from pytest_genplan.evaluation import evaluator
from pytest_genplan.sandbox import capacity
from pytest_genplan.sandbox.pool import Pool
from tests.testing.project import DEPENDS_ON_ORDER, FAILS_ON_4, LOOPS_ON_2

SLEEPS = "import time; time.sleep(0.05)"


@pytest.fixture
def machine(monkeypatch):
    """Three cores. `calls` gets the time limit of each run, and how many ran with it at most."""
    machine = SimpleNamespace(cores=3, calls=[])
    monkeypatch.setattr(evaluator, "cores", lambda: machine.cores)
    monkeypatch.setattr(evaluator, "programs_at_once", lambda _: machine.cores)
    run, running, lock = Pool.run, {}, threading.Lock()

    def counted(pool, kind, call):
        with lock:
            running[id(call)] = 0
            running.update({key: max(most, len(running)) for key, most in running.items()})
        try:
            return run(pool, kind, call)
        finally:
            with lock:
                machine.calls.append((call.seconds, running.pop(id(call))))

    monkeypatch.setattr(Pool, "run", counted)
    return machine


def test_quick_cases_share_the_cores_one_to_each(project, machine):
    project.write(SLEEPS)
    project.run("--genplan-shuffles=5").assert_outcomes(passed=20)
    assert len(machine.calls) == 20
    assert max(company for _, company in machine.calls) == 3


def test_one_core_gives_the_same_results(project, machine):
    project.write(DEPENDS_ON_ORDER)
    project.run("--genplan-shuffles=5", "--genplan-seed=0")
    together, machine.cores, machine.calls = project.outcomes, 1, []
    project.run("--genplan-shuffles=5", "--genplan-seed=0")
    assert project.outcomes == together
    assert set(together.values()) == {"solved", "goal-unmet"}
    assert set(machine.calls) == {(45, 1)}


def test_unconfined_programs_run_alone_and_once(project, machine):
    project.run("--genplan-unconfined").assert_outcomes(passed=8)
    assert machine.calls == [(45, 1)] * 8


def test_a_single_case_runs_once_with_its_whole_limit(project, machine):
    project.run("-k", "p1 and shuffle0").assert_outcomes(passed=1)
    assert machine.calls == [(45, 1)]


def test_a_slow_case_gets_its_whole_limit_alone(project, machine):
    project.write("import time; time.sleep(0.5 * (len(lamps) == 2))")
    project.run("--genplan-timeout=4").assert_outcomes(passed=8)
    assert {company for seconds, company in machine.calls if seconds == 4} == {1}


def test_only_a_run_alone_can_time_out_and_the_later_shuffles_are_skipped(project, machine):
    project.write(LOOPS_ON_2)
    project.run("--genplan-timeout=1").assert_outcomes(passed=6, failed=1, skipped=1)
    (failed,) = (case for case in project.report.cases if case.failed)
    assert (failed.task, failed.shuffle, failed.outcome) == ("p2", 0, "timeout")
    assert failed.seconds >= 1
    assert {company for seconds, company in machine.calls if seconds == 1} == {1}


def test_copies_of_a_program_run_once_and_keep_their_own_expectations(project, machine):
    project.write(FAILS_ON_4)
    project.run("--genplan-update")
    project.write(FAILS_ON_4, name="copy.py")
    machine.calls.clear()
    result = project.run("--genplan-program=copy.py")
    result.assert_outcomes(passed=12, xfailed=2, failed=2)
    result.stdout.fnmatch_lines(["rerun: pytest 'copy.py::lamps::p4*"])
    assert len(machine.calls) == 8


def test_each_shuffle_is_charged_its_own_time(project):
    project.write(SLEEPS)
    result = project.run("--durations=0", "-vv", "--genplan-shuffles=4", "-k", "p1")
    charged = re.findall(r"([\d.]+)s call +\S+(shuffle\d)", result.stdout.str())
    assert len(charged) == 4
    assert all(float(seconds) >= 0.05 for seconds, _ in charged)


@pytest.mark.parametrize(
    ("cpu", "memory", "expected"),
    [
        ("max 100000", "max", 8),
        ("250000 100000", "max", 2),
        ("50000 100000", "max", 1),
        ("max 100000", str(200 << 20), 3),
        ("max 100000", str(10 << 20), 1),
    ],
)
def test_the_limits_of_a_container_count(tmp_path, monkeypatch, cpu, memory, expected):
    monkeypatch.setattr(capacity, "_GROUP", tmp_path)
    monkeypatch.setattr(capacity.os, "sched_getaffinity", lambda _: range(8), raising=False)
    (tmp_path / "cpu.max").write_text(f"{cpu}\n")
    (tmp_path / "memory.max").write_text(f"{memory}\n")
    assert capacity.programs_at_once(64) == expected
