import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_genplan.cli import main
from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.reporting import plots
from pytest_genplan.reporting.json_report import write_report
from pytest_genplan.reporting.pairing import pair_up
from pytest_genplan.reporting.report import Expectation
from pytest_genplan.settings import Shard
from tests.reporting import made_up
from tests.reporting.made_up import report

FIRST_RELEASE = Path(__file__).parents[1] / "first_release/project/reports"


def results(marks, program="a.py", domain="ferry", **fields):
    """Each task and each program has a content of its own."""
    entry, cases = made_up.results(marks, domain, program=program, **fields)
    cases = [replace(case, digest=case.digest or case.task) for case in cases]
    return replace(entry, digest=program or ""), cases


@pytest.fixture
def compare(tmp_path, monkeypatch, capsys):
    """Reports are saved first. The output comes with single spaces."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, command="compare"):
        words = [a if isinstance(a, str) else f"{n}.json" for n, a in enumerate(arguments)]
        for word, argument in zip(words, arguments, strict=True):
            if word is not argument:
                write_report(Path(word), argument)
        status = main([command, *words])
        return status, re.sub(" +", " ", "".join(capsys.readouterr()))

    return run


def test_tasks_gained_and_lost_and_changes_in_cost_and_time(compare):
    good = report(results("..S.", "good.py"))
    bad = report(results(".G..", "bad.py", cost=15, seconds=2))
    status, out = compare(good, bad)
    assert status == 1
    assert out.startswith("Of 4 tasks: 1 lost, 1 gained, 2 dearer, 0 cheaper, 2 slower, 0 faster.")
    assert "good.py to bad.py task-1 lost solved goal-unmet" in out
    assert "good.py to bad.py task-2 gained invalid-step solved" in out
    assert "good.py to bad.py 2 10.0 15.0 +50.0% 0.5000 2.0000 +300.0%" in out
    assert "| task-1 | lost | solved | goal-unmet |" in compare(good, bad, "--format=markdown")[1]
    assert (
        "genplan compare 0.json 1.json" in compare(good, replace(bad, seed=1), command="report")[1]
    )


def test_only_a_lost_task_is_a_failure(compare):
    old = report(results(".S"))
    assert compare(old, report(results("..", cost=99, seconds=9)))[0] == 0
    assert compare(old, report(results("--", expected=Expectation.FAILS)))[0] == 1
    entry, cases = results(".S")
    cases[1] = replace(cases[1], outcome=Outcome.CRASH)
    assert "lost solved crash (some shuffles)" in compare(old, report((entry, cases)))[1]


def test_what_cannot_be_compared_is_named(compare):
    old = report(results("....."), results(".", domain="heavy"))
    entry, cases = results(".S!S")
    cases[2:4] = [replace(case, digest="edited") for case in cases[2:4]]
    cases[6:] = [replace(case, task="moved") for case in cases[6:]]
    status, out = compare(old, report((entry, cases), timeout=5.0, shard=Shard(1, 2)))
    assert status == 1
    for text in (
        "Of 2 tasks: 1 lost",
        "a.py moved lost",
        "timeout 45.0 against 5.0",
        "New: Partial run (shard 1/2)",
        "the task has changed 1 task-1",
        "undecided in new 1 task-2",
        "only in old 1 task-4",
        "heavy a.py program only in old",
    ):
        assert text in out


def test_another_domain_file_is_named(compare):
    entry, cases = results(".")
    old, new = report((entry, cases)), report((replace(entry, suite="other"), cases))
    assert "The domain file differs, which can change results: ferry." in compare(old, new)[1]
    assert "differ" not in compare(old, old)[1]


def test_nothing_in_common_is_no_success(compare):
    status, out = compare(report(results(".")), report(results(".", domain="heavy", stem="other")))
    assert status == 2
    assert "nothing could be compared" in out


def test_programs_are_paired_by_path_code_and_name(compare):
    old = report(*(results(".", name) for name in ("a.py", "b.py", "v1/c.py", "d.py")))
    entry, cases = results(".", "renamed.py")
    renamed = replace(entry, digest="b.py"), cases
    new = report(results(".", "e.py"), results(".", "v2/c.py"), renamed, results(".", "a.py"))
    out = compare(old, new)[1]
    for pair in ("a.py", "b.py to renamed.py", "v1/c.py to v2/c.py", "d.py to e.py"):
        assert f"ferry {pair} 1 1 1 0 0" in out
    assert (
        "ferry to boat"
        in compare(old, report(results(".", domain="boat")), "--old-program=a.py")[1]
    )


def test_two_programs_of_one_run(compare):
    two = results("..", "good.py"), results(".S", "sub/bad.py")
    assert compare(report(*two))[0] == 1
    assert compare(report(*two), "--new-program=good.py")[0] == 0
    three = report(*two, results("..", None, planner="ff"))
    assert "name two with --old-program and --new-program" in compare(three)[1]
    status, out = compare(three, "--old-program=ff", "--new-program=bad.py")
    assert (status, "planner-ff to sub/bad.py task-1 lost" in out) == (1, True)
    assert "has no program 'ad.py', only good.py" in compare(three, "--old-program=ad.py")[1]


def test_a_long_list_keeps_every_loss_and_says_what_it_hides(compare):
    runs = report(results("." * 24)), report(results("." * 12 + "S" * 12, cost=11))
    out = compare(*runs)[1]
    assert (out.count(" lost solved"), out.count(" dearer 10")) == (12, 10)
    assert "And 2 more changes" in out
    assert compare(*runs, "--all")[1].count(" dearer 10") == 12


def test_reports_of_the_first_release(compare):
    status, out = compare(str(FIRST_RELEASE / "whole.xml"), str(FIRST_RELEASE / "shard-1.json"))
    assert status == 0
    assert "0 lost, 0 gained, 0 dearer, 0 cheaper" in out
    assert "only in old" in out


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.integers(0, 20)), st.lists(st.integers(0, 20)))
def test_pairing_loses_and_repeats_nothing(old, new):
    pairs, only_old, only_new = pair_up(old, new, [lambda n: n, lambda n: n % 3 or None])
    assert sorted([a for a, _ in pairs] + only_old) == sorted(old)
    assert sorted([b for _, b in pairs] + only_new) == sorted(new)
    assert all(a % 3 == b % 3 for a, b in pairs)


def test_plots_are_files_that_keep_names_as_text(compare):
    pytest.importorskip("matplotlib")
    run = report(results("..S", "_$a^$.py", cost=0), results("...", "b.py", seconds=0))
    assert compare(run, "--plot=solved.svg", command="report")[0] == 0
    assert "_$a^$.py (2)" in Path("solved.svg").read_text()
    assert "b.py (3)" in Path("solved.svg").read_text()
    assert compare(run, "--plot-cost=cost.svg", "--plot-time=time.PDF")[0] == 0
    assert "unsolved" in Path("cost.svg").read_text()
    assert Path("time.PDF").read_bytes().startswith(b"%PDF")


def test_a_plot_that_cannot_be_made_says_why_and_costs_no_table(compare, monkeypatch):
    run = report(results("."))
    assert "must end in .svg, .pdf or .png" in compare(run, run, "--plot-cost=cost.gif")[1]
    monkeypatch.setattr(plots, "find_spec", lambda name: None)
    status, out = compare(run, "--plot=solved.svg", command="report")
    assert status == 2
    assert "pip install 'pytest-genplan[plots]'" in out
    assert "Coverage" in out
