"""--genplan-restart."""

from pathlib import Path

from pytest_genplan.reporting.report import Kind
from tests.testing.project import FAILS_ON_4, collected
from tests.testing.test_search import fractions

FROM_SCRATCH = "lamps = [fact[1] for fact in goal]"  # It takes every lamp to be off.
# The plans have one to four steps, and so 0, 1, 2 and 2 states for two restarts.
RESTART = "--genplan-restart=2"


def restarts(project):
    return {(c.task, c.shuffle): c for c in project.report.cases if c.kind is Kind.RESTARTED}


def test_a_program_that_works_from_any_state_passes(project):
    result = project.run(RESTART, "-q")
    result.assert_outcomes(passed=8 + 10, skipped=6)
    assert (project.coverage, fractions(project, Kind.RESTARTED)) == ((4, 4), (5, 5))
    assert not project.report.partial
    result.stdout.fnmatch_lines(["*3 restarts left out, as *too few steps: p1+restart1, *"])
    lengths = [restarts(project)[f"p3+restart{n}", 0].plan_length for n in (1, 2)]
    assert lengths == [2, 1]


def test_a_failure_is_reported_apart_and_can_be_run_alone(project):
    project.write(FROM_SCRATCH)
    result = project.run(RESTART, "--genplan-save-counterexamples")
    assert (project.coverage, fractions(project, Kind.RESTARTED)) == ((4, 4), (0, 5))
    story = "restarted after step 1 of the program's own plan for p2; the remaining 1 step *"
    result.stdout.fnmatch_lines(["the task:", "*(on lamp?)*", story])
    assert not Path("counterexamples").exists(), "a state in mid-plan is no task of the domain"
    again = project.rerun(result)
    again.assert_outcomes(failed=1)
    again.stdout.fnmatch_lines([story])


def test_nothing_is_restarted_without_a_valid_plan(project):
    project.write(FAILS_ON_4)
    result = project.run(RESTART, "-kp4")
    result.assert_outcomes(failed=2, skipped=4)
    assert fractions(project, Kind.RESTARTED) == (0, 0)
    result.stdout.fnmatch_lines(["*2 restarts left out, as the program has no valid plan*"])


def test_workers_and_shards_restart_from_the_same_states(project):
    def seen(*options):
        project.run(RESTART, "--genplan-rename", "--genplan-seed=0", *options)
        return {key: (c.outcome, c.message, c.digest) for key, c in restarts(project).items()}

    project.write(FROM_SCRATCH)
    whole = seen()
    assert seen("-n2") == whole
    assert seen("--genplan-shard=1/2") | seen("--genplan-shard=2/2") == whole
    ids = collected(project.run(RESTART, "--collect-only", "-q"))
    assert "prog.py::lamps::p4+restart2[shuffle1]" in ids


def test_a_known_failure_outlives_a_change_of_the_plan(project):
    project.write(f"{FROM_SCRATCH}; lamps.sort()")
    project.run(RESTART, "--genplan-update")
    project.write(f"{FROM_SCRATCH}; lamps.sort(reverse=True)")
    project.run(RESTART).assert_outcomes(passed=8, xfailed=10, skipped=6)
    assert "no longer has" not in project.run().stdout.str()

    project.write()
    project.run(RESTART, "--genplan-update").stdout.fnmatch_lines(["*5 newly solved*"])
    project.write(FROM_SCRATCH)
    project.run(RESTART).stdout.fnmatch_lines(["*5 regressions*"])
