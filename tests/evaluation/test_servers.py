import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.evaluator import Evaluator, Limits
from pytest_genplan.sandbox import client
from pytest_genplan.validation.validator import Validator
from tests.evaluation import lamps
from tests.evaluation.processes import alive, children, linux_only, wait_for

RIGHT = lamps.program("print(os.getppid())\n" + lamps.SOLUTION, "import os\n")
SLEEPER = lamps.program("time.sleep(3600)", "import time\n")


@pytest.fixture
def own():
    with Evaluator(Validator("builtin")) as evaluator:
        yield evaluator


def server_of(evaluator):
    (result,) = evaluator.run(RIGHT, lamps.task(), [0])
    assert result.solved, result.fault
    return int(result.output)


@pytest.mark.parametrize(("skip", "later"), [(True, "skipped"), (False, "timeout")])
def test_shuffles_after_a_timeout(skip, later):
    with Evaluator(Validator("builtin"), Limits(0.05, skip_after_timeout=skip)) as evaluator:
        results = evaluator.run(SLEEPER, lamps.task(), [0, 1])
    assert [result.outcome for result in results] == ["timeout", later]


@linux_only
def test_a_server_that_dies_is_an_error_and_is_replaced(own):
    server = server_of(own)
    with ThreadPoolExecutor() as threads:
        running = threads.submit(own.run, SLEEPER, lamps.task(), [0])
        (child,) = wait_for(lambda: children(server))
        os.kill(server, signal.SIGKILL)
        assert running.result()[0].outcome == "error"
    wait_for(lambda: not alive(child))
    assert server_of(own) != server


def test_a_server_that_cannot_start_is_an_error_with_its_reason(own, monkeypatch):
    monkeypatch.setattr(client, "_BOOTSTRAP", "raise OSError('no room')")
    (result,) = own.run(RIGHT, lamps.task(), [0])
    assert result.outcome == "error"
    assert "no room" in result.fault.describe()


def test_a_server_outlives_the_thread_that_started_it(own):
    with ThreadPoolExecutor() as threads:
        server = threads.submit(server_of, own).result()
    assert server_of(own) == server


def test_threads_get_their_own_results(own):
    tasks = [lamps.task("abcdefghijkl"[:size]) for size in range(1, 13)]
    with ThreadPoolExecutor(3) as threads:
        results = threads.map(lambda task: own.run(RIGHT, task, [0, 1]), tasks)
        assert [[r.cost for r in pair] for pair in results] == [[n, n] for n in range(1, 13)]


@linux_only
def test_closing_ends_a_running_case_without_a_result(own):
    server = server_of(own)
    with ThreadPoolExecutor() as threads:
        running = threads.submit(own.run, SLEEPER, lamps.task(), [0])
        (child,) = wait_for(lambda: children(server))
        own.close()
        with pytest.raises(GenplanError, match="closed"):
            running.result()
    assert not alive(server)
    assert not alive(child)


def test_a_full_cache_is_emptied_and_filled_again(own, monkeypatch):
    monkeypatch.setattr(client, "_CACHE_BYTES", 600)
    for size in [1, 2, 3, 1, 2, 3, 3]:
        assert own.run(RIGHT, lamps.task("abc"[:size]), [0])[0].cost == size


def test_a_large_task_and_plan_pass_through(own):
    task = lamps.task([f"lamp{number}" for number in range(20_000)])
    assert own.run(RIGHT, task, [0])[0].cost == 20_000


@linux_only
def test_what_an_unconfined_program_starts_ends_with_it():
    body = "pid = os.fork()\nif not pid: time.sleep(3600)\nprint(pid)"
    with Evaluator(Validator("builtin"), Limits(confined=False)) as evaluator:
        (result,) = evaluator.run(lamps.program(body, "import os, time\n"), lamps.task(), [0])
        wait_for(lambda: not alive(int(result.output)))


def test_windows_gets_a_clear_message(monkeypatch):
    monkeypatch.delattr(os, "fork")
    with pytest.raises(GenplanError, match="WSL"):
        Evaluator(Validator("builtin"))
