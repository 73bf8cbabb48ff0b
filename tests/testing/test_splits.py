"""A folder's test split and subfolders, in a run and in its report."""

import json
import shutil

import pytest

from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.reporting.tables import build_tables
from tests.domains.lamps import DOMAIN, write_files, write_lamps
from tests.testing.project import FAILS_ON_4

SPLIT = {
    "training/p1.pddl": 1,
    "base_cases/p1.pddl": 5,
    "testing/medium/p1.pddl": 2,
    "testing/medium/p2.pddl": 3,
    "testing/hard/p1.pddl": 4,
}


@pytest.fixture
def split(project):
    shutil.rmtree(project.lamps)
    write_lamps(project.lamps, SPLIT)
    return project


def table(project, title):
    return next(table for table in build_tables(project.report, {}) if table.title == title)


def test_the_test_split_alone_is_the_coverage(split):
    split.write(FAILS_ON_4)
    result = split.run()
    result.assert_outcomes(passed=8, failed=2)
    assert split.coverage == (2, 3)
    result.stdout.re_match_lines([r"domain +program +medium +hard$", r"lamps +prog.py +2/2 +0/1$"])
    assert table(split, "Coverage by subfolder").rows == (("lamps", "prog.py", "2/2", "0/1"),)
    content = json.loads((split.path / "out.json").read_text())
    assert content["coverage"][0]["other"]["total"] == 2
    case = next(case for case in content["cases"] if case["task"] == "base_cases-p1")
    assert (case["kind"], case["file"]) == ("other", "lamps/base_cases/p1.pddl")


@pytest.mark.parametrize(("picked", "total"), [("lamps", 3), ("lamps/training", 1)])
def test_picked_tasks_are_the_coverage_but_a_split_among_them_holds(split, picked, total):
    split.run(f"--genplan-tasks={picked}")
    assert split.coverage == (total, total)


@pytest.mark.parametrize("case", ["p1", "p1[shuffle1]", "testing-hard-p1[shuffle1]"])
def test_an_old_id_selects_the_task_and_its_expected_result_applies(split, case):
    split.write(FAILS_ON_4)
    split.run("--genplan-update")
    result = split.run("--genplan-tasks=lamps/testing/hard", f"prog.py::lamps::{case}")
    result.assert_outcomes(xfailed=1 if "[" in case else 2)
    assert {case.task for case in split.report.cases} == {"testing-hard-p1"}


def test_figures_side_by_side_are_over_the_same_tasks(project):
    seen = [source.load().digest for source in find_domain("lamps", project.path).evaluation]
    project.store(FAILS_ON_4, configuration="f3-6", seen=seen[:1])
    project.store(configuration="guided", seen=seen[:2])
    result = project.run(program=None)
    coverage = table(project, "Coverage of m")
    assert coverage.rows == (("lamps", 2, 50, 50, 100, 100),)
    assert any("Left out of lamps: 1 task" in note for note in coverage.notes)
    result.stdout.re_match_lines([r"lamps +m +f3-6 +1 +50.0% +50.0% +2"])


def test_a_domain_file_takes_its_tasks_from_elsewhere_and_the_rerun_names_it(project):
    write_files(project.path, {"files/any.pddl": DOMAIN})
    project.write(FAILS_ON_4)
    project.run(domain="files/any.pddl").stderr.fnmatch_lines(["*no task to test*--genplan-tasks*"])
    result = project.run("--genplan-tasks=lamps", domain="files/any.pddl")
    result.assert_outcomes(passed=6, failed=2)
    project.rerun(result).assert_outcomes(failed=1)


def test_a_run_names_what_it_leaves_out(project):
    write_lamps(project.path / "set/lamps", {"p1.pddl": 1, "old.pddl": DOMAIN})
    write_files(project.path / "set", {"tasks/p1.pddl": 1})
    result = project.run("-q", domain="set")
    result.assert_outcomes(passed=2)
    result.stdout.fnmatch_lines(["*left out: *set/tasks: holds no domain file*"])
    result.stdout.fnmatch_lines(["*left out: *old.pddl: a domain file that no task uses"])


def test_a_counterexample_keeps_the_domain_file_of_its_task(project):
    files = {"p1.pddl": 1, "p1-domain.pddl": DOMAIN.replace("switch", "flip")}
    write_files(project.path / "own", files | {"p2.pddl": 5, "p2-domain.pddl": DOMAIN})
    project.write("if 'lamp0' not in lamps: return []")
    project.run("--genplan-rename", "--genplan-save-counterexamples", domain="own")
    project.run(domain="own")
    saved = {case.outcome for case in project.report.cases if case.kind == "saved"}
    assert saved == {"goal-unmet"}
    texts = [file.read_text() for file in (project.path / "counterexamples/own").iterdir()]
    assert any("(:action flip" in text for text in texts)
