"""The report's records: what is derived from them, and their JSON and JUnit forms."""

import json
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings, strategies

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.reporting.json_report import write_report
from pytest_genplan.reporting.junit import PROPERTY, read_junit
from pytest_genplan.reporting.report import CaseRecord, Entry, Expectation, Kind, Report
from pytest_genplan.reporting.scores import Coverage, Standing, score_programs
from pytest_genplan.reporting.summary import summarize
from pytest_genplan.wording import bounded, harmless, one_line

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = SAMPLES / "lamps.report.json"


def report_of(*tasks, expected=Expectation.NOTHING):
    """Each task is the outcomes of its shuffles, of which a whole task has two."""
    cases = tuple(
        CaseRecord(
            "d", "p.py", f"t{number}", shuffle, Outcome(outcome), None, 0.0, expected=expected
        )
        for number, outcomes in enumerate(tasks)
        for shuffle, outcome in enumerate(outcomes.split())
    )
    return Report(0, 2, 45, 4096, "both", (Entry("d", "p.py", "", 2 * len(tasks), ""),), cases)


@pytest.mark.parametrize(
    ("outcomes", "expected", "standing"),
    [
        ("solved solved", Expectation.NOTHING, Standing.SOLVED),
        ("solved solved", Expectation.FAILS, Standing.NEWLY_SOLVED),
        ("solved solved", Expectation.MAY_FAIL, Standing.SOLVED),
        ("solved", Expectation.FAILS, Standing.UNDECIDED),
        ("solved error", Expectation.SOLVED, Standing.UNDECIDED),
        ("error crash", Expectation.SOLVED, Standing.REGRESSION),
        ("solved crash", Expectation.NOTHING, Standing.FAILURE),
        ("solved crash", Expectation.MAY_FAIL, Standing.KNOWN_FAILURE),
        ("skipped skipped", Expectation.FAILS, Standing.KNOWN_FAILURE),
        ("skipped skipped", Expectation.NOTHING, Standing.UNDECIDED),
    ],
)
def test_how_a_task_stands_to_its_expectation(outcomes, expected, standing):
    (score,) = score_programs(report_of(outcomes, expected=expected))
    assert score.tasks[0].standing is standing


def test_a_task_counts_as_solved_only_with_all_its_shuffles():
    report = report_of("solved solved", "solved crash", "timeout skipped", "solved", "error")
    assert score_programs(report)[0].coverage() == Coverage(
        1, 5, order_dependent=1, undecided=2, unfinished=1
    )
    assert report.partial
    assert not report_of("timeout skipped").partial


def test_one_unsolved_task_among_thousands_is_not_shown_as_all():
    report = report_of("crash crash", *["solved solved"] * 2999)
    lines = [text for each in summarize(report, score_programs(report)) for _, text in each.lines]
    assert any(line.endswith("2999/3000       99.9%") for line in lines)


def test_one_solved_task_among_thousands_is_not_shown_as_none():
    report = report_of("solved solved", *["crash crash"] * 2999)
    lines = [text for each in summarize(report, score_programs(report)) for _, text in each.lines]
    assert any(line.split()[-2:] == ["1/3000", "0.1%"] for line in lines)


def test_the_samples_are_read_and_written_again_the_same(tmp_path):
    report = Report.read(SAMPLE)
    (score,) = score_programs(report)
    assert (score.coverage().solved, score.coverage(Kind.RENAMED).total) == (1, 2)
    assert read_junit(SAMPLES / "lamps.junit.xml") == [report]
    write_report(tmp_path / "again.json", report)
    assert (tmp_path / "again.json").read_text() == SAMPLE.read_text()


def test_the_promised_keys_are_always_there(tmp_path):
    write_report(tmp_path / "r.json", replace(report_of("crash crash"), seed=7))
    content = json.loads((tmp_path / "r.json").read_text())
    assert (content["format"], content["seed"], content["partial"]) == (1, 7, False)
    names = {"domain": "d", "program": "p.py"}
    assert content["cases"][0] == names | {
        "task": "t0",
        "shuffle": 0,
        "outcome": "crash",
        "plan_length": None,
        "seconds": 0,
    }
    assert content["coverage"][0].items() >= (names | {"solved": 0, "total": 1}).items()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format": 1', '"format": 2', "upgrade"),
        ('"seed"', '"sown"', "missing required field `seed`"),
        ('"outcome": "solved"', '"outcome": "fine"', "Invalid enum value 'fine' - at .*outcome"),
        ('"shuffle": 0', '"shuffle": true', "Expected `int`, got `bool` - at .*shuffle"),
        ('"shuffle": 0', '"shuffle": 1', "listed twice"),
        ('"shuffle": 0', '"shuffle": 2', "a shuffle that the run lacks"),
        ('"timeout": 45.0', '"timeout": NaN', "Expected `float` >= .* - at .*timeout"),
        ('"prog.py"', '"other.py"', "none of its programs"),
    ],
)
def test_a_damaged_report_is_refused(tmp_path, old, new, message):
    (tmp_path / "r.json").write_text(SAMPLE.read_text().replace(old, new, 1))
    with pytest.raises(GenplanError, match=rf"r\.json: .*{message}"):
        Report.read(tmp_path / "r.json")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("<testsuites>", "not XML"),
        ("<testsuites/>", "holds no report"),
        (f'<a><property name="{PROPERTY}" value="AAAA"/></a>', "damaged"),
    ],
)
def test_junit_without_a_sound_report_is_refused(tmp_path, text, message):
    (tmp_path / "r.xml").write_text(text)
    with pytest.raises(GenplanError, match=message):
        read_junit(tmp_path / "r.xml")


@settings(derandomize=True, database=None, deadline=None)
@given(strategies.text(strategies.characters() | strategies.sampled_from("\x1b\r\n :#[\ud800")))
def test_any_text_is_made_fit_for_xml_terminals_and_logs(text):
    element = ElementTree.Element("a")
    element.text = safe = harmless(text)
    assert (ElementTree.fromstring(ElementTree.tostring(element)).text or "") == safe
    assert not any(line.lstrip().startswith("::") or "##[" in line for line in safe.splitlines())
    assert len(one_line(text, 10)) <= 10


def test_long_text_keeps_both_ends():
    assert bounded("a" * 50 + "z" * 50, 4) == "aa\n[96 characters left out]\nzz"
