import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from pytest_genplan.errors import GenplanError
from pytest_genplan.language.reader import parse_domain, parse_task
from pytest_genplan.planners.fast_downward import SEARCHES, FastDownward, planner_installed
from pytest_genplan.planners.planner import PlannerStatus
from pytest_genplan.validation.simulator import simulate
from tests.domains.lamps import DOMAIN, task_text

needs_planner = pytest.mark.skipif(not planner_installed(), reason="needs the planner extra")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def lamps(count):
    return parse_task(task_text(count), parse_domain(DOMAIN))


def endless():
    """Each step lights two of an odd number of lamps, and no heuristic sees that one is left."""
    domain = DOMAIN.split("(:action")[0]
    domain += """(:action switch :parameters (?a ?b - lamp)
        :precondition (and (off ?a) (off ?b) (not (= ?a ?b)))
        :effect (and (on ?a) (on ?b) (not (off ?a)) (not (off ?b)))))"""
    return parse_task(task_text(41), parse_domain(domain))


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    return tmp_path


def processes_in(folder):
    links = [os.path.realpath(link) for link in Path("/proc").glob("[0-9]*/cwd")]
    return [link for link in links if link.startswith(f"{folder}/")]


def wait_until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.02)
    pytest.fail("it never happened")


@needs_planner
@pytest.mark.parametrize("name", ["lm", "ff"])
def test_parallel_runs_each_get_their_own_plan(scratch, name):
    tasks = [lamps(count) for count in (1, 2, 3)]
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda task: FastDownward(name).solve(task, 60, 2048), tasks))
    assert [len(result.plan) for result in results] == [1, 2, 3]
    assert all(simulate(t, r.plan).fault is None for t, r in zip(tasks, results, strict=True))
    assert not list(scratch.iterdir())


@needs_planner
@pytest.mark.parametrize(
    ("old", "new", "status", "plan"),
    [
        ("(off lamp0)", "(on lamp0)", PlannerStatus.SOLVED, ()),
        ("(live mains)", "", PlannerStatus.UNSOLVABLE, None),
    ],
)
def test_tasks_with_nothing_to_do(old, new, status, plan):
    task = parse_task(task_text(1).replace(old, new), parse_domain(DOMAIN))
    result = FastDownward("ff").solve(task, 60, 2048)
    assert (result.status, result.plan) == (status, plan)


@needs_planner
def test_conditional_effects_stop_lm_cut_but_not_the_search_for_an_optimal_plan():
    domain = DOMAIN.replace("(and (on ?lamp)", "(and (forall (?x - lamp) (when (off ?x) (on ?x)))")
    task = parse_task(task_text(2), parse_domain(domain))
    assert len(FastDownward("lm").solve_well(task, 60, 2048).plan) == 1
    result = FastDownward("lm").solve(task, 60, 2048)
    assert result.status is PlannerStatus.UNSUPPORTED
    assert "conditional effects" in result.describe()


@needs_planner
@on_linux
def test_the_time_limit_leaves_nothing_behind(scratch):
    assert FastDownward("ff").solve(endless(), 1, 2048).status is PlannerStatus.TIMEOUT
    assert not list(scratch.iterdir())
    assert not processes_in(scratch)


@needs_planner
@on_linux
def test_the_memory_limit(monkeypatch):
    # The search must hit it, and soon. The translator is Python, which can spin without memory.
    monkeypatch.setitem(SEARCHES, "ff", "astar(blind())")
    result = FastDownward("ff").solve(endless(), 120, 80)
    assert result.status is PlannerStatus.MEMORY


@needs_planner
@on_linux
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL], ids=lambda s: s.name)
def test_the_planner_ends_with_its_caller(scratch, ending):
    script = f"""if True:
        import signal
        from {__name__} import FastDownward, endless
        signal.signal(signal.SIGINT, signal.default_int_handler)
        FastDownward("ff").solve(endless(), 100, 2048)
    """
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", script], cwd=root) as caller:
        wait_until(lambda: len(processes_in(scratch)) > 1)
        caller.send_signal(ending)
    wait_until(lambda: not list(scratch.iterdir()))
    assert not processes_in(scratch)


def test_without_the_extra_the_error_names_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "up_fast_downward", None)
    assert not planner_installed()
    with pytest.raises(GenplanError, match="`planner` extra"):
        FastDownward("ff")


def test_an_unknown_planner():
    with pytest.raises(GenplanError, match="choose lm or ff"):
        FastDownward("lama")
