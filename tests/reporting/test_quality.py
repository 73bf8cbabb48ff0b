import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_genplan.domains.bounds import BoundsFile, quality
from pytest_genplan.errors import GenplanError
from pytest_genplan.reporting.bounding import with_bounds
from pytest_genplan.reporting.json_report import write_report
from pytest_genplan.reporting.merging import load_reports
from pytest_genplan.reporting.report import Kind
from tests.reporting.made_up import report, results
from tests.reporting.test_tables import lines, table

COSTS = st.integers(-50, 50) | st.floats(-1e300, 1e300)


@pytest.fixture
def bounds(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "b.json").write_text(text, encoding)
        return BoundsFile.read(tmp_path / "b.json")

    return read


@pytest.mark.parametrize(
    ("cost", "bound", "expected"),
    [
        (8, 4, 0.5),
        (3, 4, 1),
        (0, 0, 1),
        (5, 0, 0),
        (-5, -20, 0.25),
        (5, -20, 0),
        (0.1 + 0.2, 0.3, 1),
    ],
)
def test_quality(cost, bound, expected):
    assert quality(cost, bound) == expected


@settings(derandomize=True)
@given(COSTS, COSTS, COSTS)
def test_a_dearer_plan_never_has_a_higher_quality(first, second, bound):
    cheap, dear = sorted([first, second])
    assert 0 <= quality(dear, bound) <= quality(cheap, bound) <= 1


def test_planners_give_bounds_and_the_worst_shuffle_counts():
    entry, cases = results("..S.", program="a.py")
    cases[1] = replace(cases[1], cost=40)
    run = report((entry, cases), results("...T", planner="ff", cost=20))
    assert lines(table(run, "Quality"))[1:] == [
        "ferry | a.py | 1.50 | 3 | 50.0 | 1 | 1",
        "ferry | planner-ff | 3.00 | 3 | 100.0 | 0 | 1",
    ]
    assert table(run, "Quality").notes[-1] == "Bounds of ferry: ff (3)."


def test_figures_side_by_side_are_over_the_same_tasks():
    entry, cases = results("...", program="a.py", bound=5, bound_source="b.json")
    cases[:4] = [replace(case, cost=50) for case in cases[:4]]
    cases[:2] = [replace(case, kind=Kind.DEBUGGING) for case in cases[:2]]
    run = report((entry, cases), results(".S.", program="b.py"), results("SSS", program="c.py"))
    assert [(str(row[2]), row[3]) for row in table(run, "Quality").rows] == [
        ("0.60", 2),
        ("0.50", 2),
        ("0.00", 2),
    ]
    assert lines(table(run, "Plan cost"))[1:] == [
        "ferry | a.py | 1 | 10.0",
        "ferry | b.py | 1 | 10.0",
    ]


def test_quality_is_summed_over_domains():
    run = report(*(results("..", name, bound=5, bound_source="b") for name in ("ferry", "heavy")))
    assert lines(table(run, "Quality"))[-1] == "all | m/f3-6-run1.py | 2.00 | 4 | 50.0 | 0 | 0"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_keys_match_whole_parts_however_they_are_typed(bounds, encoding):
    file = bounds(r'{"easy\\p1.pddl": 3, "./p1": 4, "asy/p1.pddl": 1, "p1.pddl": null}', encoding)
    found = file.bounds(Path("/tasks/easy/p1.pddl"), maximized=False)
    assert sorted(bound.cost for bound in found) == [3, 4]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("p1.pddl 3", "1:1: not JSON"),
        ("[3]", "expected a JSON object"),
        ('{"p1": true}', "'p1': expected a number or null, not true"),
        ('{"p1": NaN}', "not NaN"),
        ('{"p1": 1e999}', "not Infinity"),
        ('{"ferry": {"p1": 3}}', "not an object"),
    ],
)
def test_a_bad_file_names_the_place_and_the_cause(bounds, text, cause):
    with pytest.raises(GenplanError, match=f"b.json:.*{cause}"):
        bounds(text)


@pytest.mark.parametrize(
    "file", ["", "task-0.pddl", "/gone/ferry/task-0.pddl", f"/{'x' * 300}/ferry/task-0.pddl"]
)
def test_bounds_apply_to_a_report_that_is_far_from_its_tasks(bounds, tmp_path, file):
    run = with_bounds(
        report(results(".", file=file)), [bounds('{"ferry/task-0.pddl": 7}')], tmp_path
    )
    assert (run.cases[0].bound, run.remarks) == (7, ())


def test_a_key_for_several_tasks_is_warned_of(bounds, tmp_path):
    run = report(*(results(".", stem=name, file=f"{name}/p1.pddl") for name in ("easy", "hard")))
    (remark,) = with_bounds(run, [bounds('{"p1.pddl": 7}')], tmp_path).remarks
    assert "1 key for several tasks" in remark.text


def test_a_file_that_matches_in_one_part_of_a_run_is_not_warned_of(bounds, tmp_path):
    file, paths = bounds('{"ferry/task-0.pddl": 7}'), [tmp_path / "ferry", tmp_path / "heavy"]
    for path in paths:
        write_report(path, with_bounds(report(results(".", path.name)), [file], tmp_path))
    assert "matches no task" in json.loads(paths[1].read_text())["remarks"][0]["text"]
    assert load_reports(paths).remarks == ()
