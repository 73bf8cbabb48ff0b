import json
import shutil
import sys
from pathlib import Path

import pytest

from pytest_genplan import paths
from tests.domains.lamps import task_text, write_lamps
from tests.testing.project import DEPENDS_ON_ORDER, FAILS_FROM_3, FAILS_ON_4, LOOPS_ON_2

SAMPLE = Path(__file__).parents[1] / "samples" / "lamps.expected.json"
UPDATE = "--genplan-update"


def recorded(project):
    sections = json.loads((project.path / "prog.expected.json").read_text())["results"]
    return {key.split()[0]: result for each in sections for key, result in each["tasks"].items()}


def test_record_break_and_mend(project):
    project.write(FAILS_ON_4)
    assert project.run(UPDATE).ret == 0
    assert recorded(project) == {"p1": "solved", "p2": "solved", "p3": "solved", "p4": "goal-unmet"}
    result = project.run()
    result.assert_outcomes(passed=6, xfailed=2)
    assert (result.ret, project.report.seed, project.coverage) == (0, 0, (3, 4))

    project.write("if len(lamps) >= 2: return []")
    result = project.run()
    assert result.ret == 1
    result.stdout.fnmatch_lines(["regression: task p2*", "prog.py on lamps: 2 regressions: p2, p3"])

    project.write()
    result = project.run()
    assert result.ret == 0
    result.stdout.fnmatch_lines(["*1 newly solved: p4", "*add --genplan-update"])


def test_the_sample_is_read_and_is_what_an_update_writes(project):
    project.write(FAILS_ON_4)
    project.run(UPDATE)
    sample = SAMPLE.read_text().replace('"3.11"', '"{}.{}"'.format(*sys.version_info))
    assert (project.path / "prog.expected.json").read_text() == sample
    assert "wrote expected" not in project.run(UPDATE).stdout.str()


def test_a_partial_update_keeps_what_it_did_not_decide(project):
    project.write(FAILS_FROM_3)
    project.run(UPDATE)
    project.write("if len(lamps) == 1: return []")
    project.run(UPDATE, "-k", "p3 or (p4 and shuffle0) or (p1 and shuffle1)", "--genplan-seed=9")
    assert recorded(project) == {
        "p1": "goal-unmet",
        "p2": "solved",
        "p3": "solved",
        "p4": "goal-unmet",
    }
    sections = json.loads((project.path / "prog.expected.json").read_text())["results"]
    assert [(each["seed"], len(each["tasks"])) for each in sections] == [(0, 2), (9, 2)]


def test_entries_follow_a_tasks_content(project):
    project.write(FAILS_FROM_3)
    project.run(UPDATE)
    (project.lamps / "p3.pddl").rename(project.lamps / "moved.pddl")
    write_lamps(project.lamps, {"p4.pddl": task_text(5), "p6.pddl": task_text(6)})
    result = project.run()
    result.assert_outcomes(passed=4, xfailed=2, failed=4)
    result.stdout.fnmatch_lines(["*the task has changed", "*the task is new"])
    assert "regression" not in result.stdout.str()
    project.run(UPDATE)
    assert (project.path / "prog.expected.json").read_text().count('"p4 ') == 1
    assert set(recorded(project)) == {"moved", "p1", "p2", "p4", "p6"}


def test_a_known_timeout_is_not_run_again_unless_asked(project):
    project.write(LOOPS_ON_2)
    project.run(UPDATE, "--genplan-timeout=0.5", "-kp2")
    assert recorded(project) == {"p2": "timeout"}
    project.write()
    result = project.run()
    result.assert_outcomes(passed=6, xfailed=2)
    result.stdout.fnmatch_lines(["not run: 1 task known to time out*"])
    assert project.coverage == (3, 4)
    project.run("--genplan-run-timeouts").stdout.fnmatch_lines(["*1 newly solved: p2"])
    project.run(UPDATE)
    assert recorded(project)["p2"] == "solved"


def test_luck_with_other_shuffles_does_not_solve_an_order_dependent_task(project):
    project.write(DEPENDS_ON_ORDER)
    project.run(UPDATE, "-kp4", "--genplan-shuffles=8", "--genplan-seed=2")
    assert recorded(project) == {"p4": "order-dependent"}
    project.write()
    for other in ("--genplan-seed=3", "--genplan-seed=2"):
        assert "newly solved" not in project.run("-kp4", other).stdout.str()
    project.run(UPDATE, "-kp4", "--genplan-seed=2")
    assert recorded(project) == {"p4": "order-dependent"}
    assert "newly solved" in project.run("--genplan-shuffles=8", "--genplan-seed=2").stdout.str()


def test_a_regression_under_other_conditions_says_so(project):
    project.run(UPDATE)
    project.write(FAILS_ON_4)
    project.run("--genplan-seed=3").stdout.fnmatch_lines(
        ["expected with seed 0, 2 shuffles and 45 s, but this run has seed 3, 2 shuffles and 45 s"]
    )


def test_each_domain_has_its_own_entries(project):
    project.write(FAILS_ON_4)
    shutil.copytree(project.lamps, project.path / "twin")
    project.run(UPDATE)
    assert project.run(domain="twin").ret == 1
    project.run(UPDATE, domain="twin")
    project.run("--genplan-domain=twin").assert_outcomes(passed=12, xfailed=4)


def test_updates_to_a_bundled_program_go_to_the_users_folder(project, tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "BUNDLED", tmp_path.resolve())
    program = project.store(FAILS_FROM_3, root=tmp_path)
    bundled = program.with_suffix(".expected.json")
    shutil.copy(SAMPLE, bundled)
    result = project.run(program=None)
    result.assert_outcomes(passed=4, failed=2, xfailed=2)
    again = project.rerun(result)
    again.assert_outcomes(failed=1)
    assert f"rootdir: {project.path}" in again.outlines

    project.run(UPDATE, "-kp3", program=None)
    assert bundled.read_text() == SAMPLE.read_text()
    assert (project.path / bundled.relative_to(tmp_path)).exists()
    project.run(program=None).assert_outcomes(passed=4, xfailed=4)


@pytest.mark.parametrize(("percent", "status"), [(75, 0), (75.1, 1)])
def test_fail_under_gates_on_coverage_in_place_of_cases(project, percent, status):
    project.write(FAILS_ON_4)
    result = project.run(f"--genplan-fail-under={percent}")
    result.assert_outcomes(passed=6, xfailed=2)
    assert result.ret == status
    assert ("75.0% is below" in result.stdout.str()) == bool(status)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{", "<<<<<<< HEAD", "not JSON"),
        ('"format": 1', '"format": 2', "upgrade"),
        ('"results"', '"other"', "missing required field `results`"),
        ('"goal-unmet"', '"error"', "p4 has 'error'"),
        ('"seed": 0', '"seed": "0"', "Expected `int`, got `str` - at *.seed"),
        ('"p1 ', '"p1', "not a task's name and hash"),
    ],
)
def test_a_damaged_file_is_refused_and_left_alone(project, old, new, message):
    text = SAMPLE.read_text().replace(old, new, 1)
    path = project.path / "prog.expected.json"
    path.write_text(text)
    result = project.run(UPDATE)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    result.stderr.fnmatch_lines([f"*prog.expected.json*{message}*"])
    assert path.read_text() == text


def test_a_known_failure_is_known_under_other_names_too(project):
    project.write(f"{FAILS_ON_4}\n{LOOPS_ON_2}")
    project.run(UPDATE, "--genplan-timeout=1")
    result = project.run("--genplan-rename", "--genplan-timeout=1")
    result.assert_outcomes(passed=8, xfailed=8)
    assert project.outcomes["p2+renamed", 0] == "skipped"

    project.write("if 'lamp3' in lamps or (len(lamps) == 1 and 'lamp0' not in lamps): return []")
    result = project.run("--genplan-rename")
    result.assert_outcomes(passed=8, xfailed=6, failed=2)
    result.stdout.fnmatch_lines(["*1 task: p1+renamed"])
    assert "newly solved" not in result.stdout.str()


def test_runxfail_shows_known_failures_as_failures(project):
    project.write(FAILS_ON_4)
    project.run(UPDATE)
    project.run("--runxfail").assert_outcomes(passed=6, failed=2)
