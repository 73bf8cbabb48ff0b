from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.reporting.layout import share
from pytest_genplan.reporting.prices import Price, read_prices
from pytest_genplan.reporting.report import Expectation, Kind
from pytest_genplan.reporting.tables import build_tables
from tests.reporting.made_up import report, results


def table(report, title, prices=None):
    return next(each for each in build_tables(report, prices or {}) if each.title == title)


def lines(table):
    rows = [table.columns, *table.all_rows]
    return [" | ".join("-" if cell is None else str(cell) for cell in row) for row in rows]


def test_the_papers_layout():
    run = report(
        results("....", "spanner", configuration="guided"),
        results("..SS", "spanner", run=1),
        results("...S", "spanner", run=2),
        results("SSSS", "spanner", run=3),
        results(".TTT", "spanner", planner="ff"),
        results("TTTT", "spanner", planner="lm"),
        results(".G", configuration="guided"),
        results(".."),
        results("..", planner="ff"),
        results(".T", planner="lm"),
    )
    assert lines(table(run, "Coverage of m")) == [
        "domain | tasks | f3-6 avg | f3-6 best | guided avg | guided best | lm | ff",
        "ferry | 2 | 100.0 | 100.0 | 50.0 | 50.0 | 50.0 | 100.0",
        "spanner | 4 | 41.7 | 75.0 | 100.0 | 100.0 | 0.0 | 25.0",
        "mean | - | 70.8 | 87.5 | 75.0 | 75.0 | 25.0 | 62.5",
    ]


def test_configurations_come_in_the_papers_order_and_then_the_users():
    order = ["silver", "baseline", "f5-3", "f3-6", "no-mc", "no-sd", "no-cr", "guided", "a", "b"]
    run = report(*(results(".", configuration=name) for name in reversed(order)))
    assert [name for name, _ in table(run, "Coverage of m").groups[1:]] == order


def test_each_model_has_a_table_and_so_have_programs_without_a_provenance():
    run = report(
        results("S.", program="mine.py"), results("..", model="b"), results("SS", model="a")
    )
    assert [(each.title, lines(each)[1]) for each in build_tables(run, {})[:3]] == [
        ("Coverage of a", "ferry | 2 | 0.0 | 0.0"),
        ("Coverage of b", "ferry | 2 | 100.0 | 100.0"),
        ("Coverage", "ferry | 2 | 50.0 | 50.0"),
    ]


def test_planners_alone_have_a_table():
    assert lines(table(report(results(".T", planner="ff")), "Coverage"))[1] == "ferry | 2 | 50.0"


def test_a_mean_that_lacks_a_domain_says_so():
    run = report(results("."), results("S", "heavy"), results(".", configuration="guided"))
    coverage = table(run, "Coverage of m")
    assert lines(coverage)[2] == "heavy | 1 | 0.0 | 0.0 | - | -"
    assert coverage.notes[1:] == ("The mean of guided is over 1 of 2 domains.",)


@settings(derandomize=True)
@given(st.integers(2, 10**7), st.integers(1, 3))
def test_only_all_is_100_and_only_none_is_0(total, few):
    few = min(few, total - 1)
    assert float(str(share(total - few, total))) < 100
    assert float(str(share(few, total))) > 0
    assert (str(share(total, total)), str(share(0, total))) == ("100.0", "0.0")


def test_means_are_not_rounded_up_to_100_either():
    run = report(results("." * 1500 + "S"), results(".", "heavy"))
    assert lines(table(run, "Coverage of m"))[-1] == "mean | - | 99.9 | 99.9"


def test_fuzzed_and_renamed_tasks_stand_apart():
    run = report(
        results(".."),
        results(".SSS", stem="fuzz", kind=Kind.FUZZ),
        results(".G", stem="renamed", kind=Kind.RENAMED),
    )
    assert lines(table(run, "Coverage of m"))[1] == "ferry | 2 | 100.0 | 100.0"
    apart = table(run, "Tasks outside the coverage")
    assert apart.groups == [("", 2), ("fuzzed", 3), ("renamed", 3)]
    assert lines(apart)[1] == "ferry | m/f3-6-run1.py | 1 | 4 | 25.0 | 1 | 2 | 50.0"
    assert "Kinds of failure" not in [each.title for each in build_tables(run, {})]


def test_order_dependent_and_undecided_tasks_are_not_solved():
    entry, cases = results("..!.")
    cases[1] = replace(cases[1], outcome=Outcome.GOAL_UNMET)
    run = report((replace(entry, edited=True), cases))
    assert lines(table(run, "Programs"))[1] == (
        "ferry | m/f3-6-run1.py (edited) | 2 | 4 | 50.0 | 1 | 1"
    )
    assert table(run, "Coverage of m").notes[1:] == (
        "Undecided, by an error or a missing shuffle, and not solved: 1.",
        "Edited since synthesis: ferry m/f3-6-run1.py.",
    )


def test_changes_name_the_smallest_tasks():
    run = report(
        results("S" * 7, stem="was-solved", expected=Expectation.SOLVED),
        results("S.", stem="failed", expected=Expectation.FAILS),
    )
    names = ", ".join(f"was-solved-{n}" for n in (6, 5, 4, 3, 2))
    assert [row[2:] for row in table(run, "Against the expected results").rows] == [
        ("regression", 7, f"{names} and 2 more"),
        ("newly solved", 1, "failed-1"),
    ]


def test_only_tasks_that_both_solve_are_compared_with_ff():
    entry, cases = results("...S", cost=12, seconds=0.25)
    cases[2:4] = [replace(case, cost=16 + 4 * case.shuffle, seconds=2) for case in cases[2:4]]
    cases[4:] = [replace(case, cost=1000) for case in cases[4:]]
    run = report((entry, cases), results("..T.", planner="ff"), results(".", "heavy"))
    assert lines(table(run, "Cost and time against ff"))[1:] == [
        "ferry | m/f3-6-run1.py | 2 | 16.0 | 10.0 | 1.60 | 1.1250 | 0.5000 | 50.0"
    ]


def test_empty_plans_have_no_ratio():
    run = report(results(".", cost=0), results(".", planner="ff", cost=0))
    assert table(run, "Cost and time against ff").rows[0][5] is None


def test_kinds_of_failure_count_tasks_and_a_known_timeout_that_was_not_run():
    run = report(results(".SSG!"), results("-", "heavy", expected=Expectation.FAILS))
    assert lines(table(run, "Kinds of failure")) == [
        "configuration | failed | timeout | invalid-step | goal-unmet",
        "m f3-6 | 4 | 25.0 | 50.0 | 25.0",
    ]


def test_tokens_have_a_cost_where_there_is_a_price(tmp_path):
    (tmp_path / "pyproject.toml").write_text(
        '[tool.genplan.prices]\n"m" = { prompt = 2.5, completion = 10 }\n'
    )
    assert read_prices(tmp_path) == {"m": Price(2.5, 10)}
    run = report(results("."), results(".", run=2), results(".", model="other"))
    assert lines(table(run, "Tokens", read_prices(tmp_path)))[1:] == [
        "m | f3-6 | 2 | 4000000 | 200000 | 12.0000",
        "other | f3-6 | 1 | 2000000 | 100000 | -",
    ]
    assert "cost" not in lines(table(run, "Tokens"))[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[tool", "not TOML"),
        ("tool.genplan.prices = 3", "must be a table"),
        ("[tool.genplan.prices]\nm = 3", "'m' needs two prices"),
        ("[tool.genplan.prices]\nm = {prompt = 1}", "'m' needs two prices"),
        ("[tool.genplan.prices]\nm = {prompt = -1, completion = 1}", "'m' needs two prices"),
        ("[tool.genplan.prices]\nm = {prompt = nan, completion = 1}", "'m' needs two prices"),
        ("[tool.genplan.prices]\nm = {prompt = '1', completion = 1}", "'m' needs two prices"),
        ("[tool.genplan.prices]\nm-4.1 = {prompt = 1, completion = 1}", "'m-4' needs two prices"),
    ],
)
def test_bad_prices_name_the_file_and_the_cause(tmp_path, text, cause):
    (tmp_path / "pyproject.toml").write_text(text)
    with pytest.raises(GenplanError, match=rf"pyproject\.toml: .*{cause}"):
        read_prices(tmp_path)


def test_programs_without_a_provenance_are_not_averaged():
    run = report(results("..", program="good.py"), results("SS", program="bad.py"))
    assert lines(table(run, "Coverage"))[:2] == [
        "domain | tasks | good.py avg | good.py best | bad.py avg | bad.py best",
        "ferry | 2 | 100.0 | 100.0 | 0.0 | 0.0",
    ]
