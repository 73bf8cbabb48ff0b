import json
from dataclasses import replace
from pathlib import Path

import pytest

from pytest_genplan.cli import main
from pytest_genplan.errors import GenplanError
from pytest_genplan.reporting import junit
from pytest_genplan.reporting.json_report import write_report
from pytest_genplan.reporting.merging import load_reports
from pytest_genplan.settings import Shard
from tests.reporting.made_up import report, results

FERRY = report(results("..S.G"), results("S....", run=2))
HEAVY = report(results(".T", "heavy"))


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def split(whole, of):
    return [
        replace(
            whole,
            shard=Shard(n + 1, of),
            cases=tuple(case for case in whole.cases if int(case.task[-1]) % of == n),
        )
        for n in range(of)
    ]


def merge(*reports):
    """The files are a.json, b.json, and so on."""
    paths = [Path(f"{letter}.json") for letter in "abcdefghijk"[: len(reports)]]
    for path, each in zip(paths, reports, strict=True):
        write_report(path, each)
    return load_reports(paths)


def refusal(*reports):
    with pytest.raises(GenplanError) as caught:
        merge(*reports)
    return str(caught.value)


def with_programs(part, **changes):
    return replace(part, programs=tuple(replace(entry, **changes) for entry in part.programs))


@pytest.mark.parametrize("of", [1, 3, 7])
def test_shards_give_the_whole_run_in_any_order_and_even_if_some_are_empty(of):
    merged = merge(*split(FERRY, of))
    assert set(merged.cases) == set(FERRY.cases)
    assert replace(merged, cases=FERRY.cases) == FERRY
    assert not merged.partial
    assert merge(*reversed(split(FERRY, of))) == merged


def test_junit_and_json_mix_whatever_the_files_are_called():
    first, *rest = split(FERRY, 3)
    write_report(Path("first.xml"), first)
    suites = "".join(
        f'<testsuite><properties><property name="{junit.PROPERTY}" value="{junit.pack(part)}"/>'
        "</properties></testsuite>"
        for part in rest
    )
    Path("rest").write_text(f"<testsuites>{suites}</testsuites>", "utf-8-sig")
    assert load_reports([Path("first.xml"), Path("rest")]) == merge(first, *rest)


def test_a_matrix_of_domains_shards_and_planners():
    planner = report(results(".....", planner="ff"))
    merged = merge(HEAVY, *split(FERRY, 2), planner)
    assert set(merged.cases) == {*FERRY.cases, *HEAVY.cases, *planner.cases}
    assert set(merged.programs) == {*FERRY.programs, *HEAVY.programs, *planner.programs}
    assert not merged.partial


def test_a_shard_that_was_cut_short_makes_the_whole_partial():
    first, second = split(FERRY, 2)
    assert merge(first, replace(second, cases=second.cases[:-1]), HEAVY).partial


def test_arcs_are_joined():
    first, second = split(HEAVY, 2)
    merged = merge(with_programs(first, arcs=((1, 2),)), with_programs(second, arcs=((1, 3),)))
    assert merged.programs[0].arcs == ((1, 2), (1, 3))


def test_a_gate_is_kept_only_if_all_had_it():
    gated = replace(FERRY, fail_under=50.0)
    assert merge(gated, replace(HEAVY, fail_under=50.0)).fail_under == 50
    assert merge(gated, HEAVY).fail_under is None


def test_missing_shards_are_named():
    first, _, third = split(FERRY, 3)
    assert refusal(first, third, *split(HEAVY, 3)) == (
        "missing shard 2/3 of ferry; there is only a.json (shard 1/3), b.json (shard 3/3)"
    )
    assert refusal(third).startswith("missing shards 1/3, 2/3 of ferry;")
    assert ", 11/1000000000000, ... of" in refusal(replace(first, shard=Shard(1, 10**12)))


def test_a_shard_of_another_domain_does_not_fill_the_gap():
    message = refusal(split(FERRY, 2)[0], split(HEAVY, 2)[1])
    assert "missing shard 2/2 of ferry" in message
    assert "missing shard 1/2 of heavy" in message


def test_doubles_are_named():
    first, second = split(FERRY, 2)
    assert refusal(first, second, first) == "shard 1/2 is given twice: in a.json and in c.json"
    assert refusal(FERRY, FERRY) == "the same run is given twice: in a.json and in b.json"
    assert "task-0 is given twice: in a.json and in b.json (shard 1/2)" in refusal(
        FERRY, first, second
    )
    assert "task-0 is given twice" in refusal(first, replace(first, shard=Shard(2, 2)))
    both = replace(HEAVY, programs=HEAVY.programs + FERRY.programs)
    assert "run1.py on ferry is given twice: in a.json and in b.json" in refusal(FERRY, both)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda part: replace(part, seed=7), "it ran with seed 7, not 0"),
        (lambda part: replace(part, shuffles=3), "it ran with shuffles 3, not 2"),
        (lambda part: replace(part, timeout=1.5), "it ran with timeout 1.5, not 45"),
        (lambda part: replace(part, memory=64), "it ran with memory 64, not 4096"),
        (lambda part: replace(part, validator="builtin"), "validator builtin, not both"),
        (lambda part: with_programs(part, digest="other"), "run1.py has other code"),
        (lambda part: with_programs(part, suite="other"), "ferry has other tasks"),
        (lambda part: split(report(results("..S.G")), 3)[1], "only one of them has the program"),
        (lambda part: split(FERRY, 4)[1], "different numbers of shards"),
    ],
)
def test_a_mismatched_shard_is_named(change, cause):
    first, second, third = split(FERRY, 3)
    message = refusal(first, change(second), third)
    assert message.startswith("b.json (shard 2/")
    assert "does not match a.json (shard 1/3)" in message
    assert cause in message


def test_a_planner_that_ran_on_other_tasks_of_the_same_names_is_refused():
    ours, theirs = report(results(".", digest="a")), report(results(".", planner="ff", digest="b"))
    assert refusal(ours, theirs).endswith("its ferry task-0 is another task")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("{", "not JSON"),
        ("<a", "not XML"),
        ("<testsuites/>", "holds no report"),
        ('{"format": 1}', "damaged report: .* field `seed`"),
        ('{"format": 99}', "upgrade"),
        (json.dumps(HEAVY.to_json() | {"shard": [3, 2]}), "no shard 3/2"),
        (json.dumps(HEAVY.to_json() | {"shard": [0, 0]}), "no shard 0/0"),
    ],
    ids=lambda text: text[-20:],
)
def test_bad_files_are_named(content, cause):
    Path("bad").write_text(content)
    with pytest.raises(GenplanError, match=f"^bad.*{cause}"):
        load_reports([Path("bad")])


def test_shards_of_a_bundled_program_merge_wherever_it_was_installed():
    def installed(place):
        return report(results("..S.", program=f"{place}/pytest_genplan/bundled/synthesized/p.py"))

    here, there = installed("/one/site-packages"), installed(".venv/site-packages")
    merged = merge(split(here, 2)[0], split(there, 2)[1])
    assert (merged.programs, set(merged.cases)) == (here.programs, set(here.cases))
    assert "given twice" in refusal(here, there)


def test_a_merged_report_that_cannot_be_written_costs_no_other(capsys):
    write_report(Path("a.json"), HEAVY)
    Path("folder").mkdir()
    assert main(["report", "a.json", "--json=folder", "--html=page.html"]) == 2
    assert Path("page.html").exists()
    assert "Coverage" in capsys.readouterr().out
