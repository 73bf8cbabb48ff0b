"""One process, xdist's workers and shards all give the same results."""

import re
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

from pytest_genplan.reporting.junit import read_junit
from tests.domains.lamps import write_lamps
from tests.testing.project import DEPENDS_ON_ORDER

SERVER = """
import socket
from execnet.gateway_base import get_execmodel
from execnet.script import socketserver
socketserver.execmodel = get_execmodel("main_thread_only")
server = socket.create_server(("127.0.0.1", 0))
print(server.getsockname()[1], flush=True)
socketserver.startserver(server, loop=False)
"""


@contextmanager
def socket_worker(folder):
    command = [sys.executable, "-c", SERVER]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f"--tx=socket=127.0.0.1:{int(server.stdout.readline())}"
        finally:
            server.kill()


def results(*reports):
    cases = [case for report in reports for case in report.cases]
    return sorted((c.program, c.task, c.shuffle, c.outcome, c.plan_length) for c in cases)


@pytest.fixture
def run(project):
    write_lamps(project.lamps, {f"p{n}.pddl": n for n in range(5, 8)})
    project.write(DEPENDS_ON_ORDER)
    project.write(name="other.py")

    def run(*arguments):
        options = ("--genplan-program=other.py", "--genplan-shuffles=3", "--genplan-rename")
        return project.run(*options, "--genplan-seed=0", *arguments)

    return run


@pytest.fixture
def alone(project, run):
    assert run().ret == 1
    return project.report


def test_two_workers_agree_with_one_and_never_share_a_task(project, run, alone):
    result = run("-n2", "-v", "--maxschedchunk=1")
    assert (result.ret, results(project.report)) == (1, results(alone))
    assert not project.report.partial
    placed = set(re.findall(r"\[(gw\d)\] .*::(p\d)", result.stdout.str()))
    assert len(placed) == 7
    assert {worker for worker, _ in placed} == {"gw0", "gw1"}


def test_socket_workers_in_another_folder_agree_with_one_process(project, run, alone, tmp_path):
    with ExitStack() as stack:
        workers = [stack.enter_context(socket_worker(tmp_path)) for _ in range(2)]
        result = run("--dist=load", *workers)
    assert (result.ret, results(project.report)) == (1, results(alone))


def test_three_shards_read_from_junit_add_up_to_the_whole(project, run, alone):
    shards = []
    for number in (1, 2, 3):
        run(f"--genplan-shard={number}/3", "--junitxml=out.xml")
        shards += read_junit(project.path / "out.xml")
    assert results(*shards) == results(alone)
    assert [len(shard.cases) for shard in shards] == [36, 24, 24]
    assert all(shard.partial and shard.programs == alone.programs for shard in shards)


def test_a_shard_without_a_task_passes_and_reports_itself(project):
    assert project.run("--genplan-shard=5/5").ret == 0
    assert (project.report.shard, project.report.seed, project.report.cases) == ((5, 5), 0, ())


@pytest.mark.parametrize("mode", ["loadgroup", "loadfile"])
def test_own_tests_are_grouped_as_dist_says(project, mode):
    project.pytester.makepyfile(
        test_own="""
        import pytest

        @pytest.mark.xdist_group("together")
        @pytest.mark.parametrize("number", range(20))
        def test_own(number): pass
        """
    )
    result = project.run("test_own.py", "-n2", f"--dist={mode}", "-v")
    result.assert_outcomes(passed=28)
    assert len(set(re.findall(r"\[(gw\d)\] .*test_own", result.stdout.str()))) == 1
    assert len(set(re.findall(r"\[(gw\d)\] .*::(p\d)", result.stdout.str()))) == 4
