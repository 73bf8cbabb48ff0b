import sys
import time

import pytest

from pytest_genplan.domains import folders
from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.language.goals import expand_goal
from pytest_genplan.planners.fast_downward import planner_installed
from pytest_genplan.reporting.junit import read_junit
from pytest_genplan.reporting.report import Kind
from pytest_genplan.reporting.scores import score_programs
from pytest_genplan.testing import runner
from pytest_genplan.validation.validator import Validator
from tests.domains.lamps import task_text, write_lamps
from tests.testing.project import DEPENDS_ON_ORDER, FAILS_ON_4, LOOPS_ON_2


def test_a_failure_reads_like_an_assertion(project):
    project.write("if len(lamps) == 2: print('two now'); lamps = ['lamp0', 'lamp0']")
    result = project.run("--genplan-seed=5")
    assert result.ret == pytest.ExitCode.TESTS_FAILED
    result.stdout.fnmatch_lines(
        [
            "task p2, shuffle 0: invalid-step",
            "*(off lamp0)*",
            "> 2  (switch lamp0)",
            "  two now",
            "file: lamps/p2.pddl",
            "rerun: pytest 'prog.py::lamps::p2[[]shuffle0]' * --genplan-seed=5 *",
        ]
    )
    assert project.coverage == (3, 4)


def test_the_rerun_command_survives_odd_paths_and_a_lost_ini_file(project, tmp_path):
    program = project.write(FAILS_ON_4, name=tmp_path / "it's $HOME [é]" / "a b.py")
    write_lamps(project.path / "my lamps", {"task $1 [x].pddl": 4})
    project.pytester.makeini("[pytest]\ngenplan_shuffles = 6\ngenplan_domain = my lamps")
    result = project.pytest(f"--genplan-program={program}", "-k", "shuffle5")
    again = project.rerun(result)
    again.assert_outcomes(failed=1)
    assert [line for line in again.outlines if line.startswith("genplan: seed")] == [
        line for line in result.outlines if line.startswith("genplan: seed")
    ]


def test_dependence_on_order_is_caught_and_the_seed_repeats_it(project):
    project.write(DEPENDS_ON_ORDER)
    seen = []
    for seed in (1, 1, 2):
        result = project.run("-k", "p4", "--genplan-shuffles=8", f"--randomly-seed={seed}")
        assert project.report.seed == seed
        seen.append(project.outcomes)
    assert seen[0] == seen[1] != seen[2]
    assert set(seen[2].values()) == {"solved", "goal-unmet"}
    coverage = score_programs(project.report)[0].coverage()
    assert (coverage.solved, coverage.order_dependent) == (0, 1)
    project.rerun(result).assert_outcomes(failed=1)


def test_a_task_is_read_once_and_judged_once_for_each_program(project, monkeypatch):
    reads, calls = [], []
    read, judge = folders.read_task, Validator.judge
    monkeypatch.setattr(folders, "read_task", lambda *a: reads.append(a[0].stem) or read(*a))
    monkeypatch.setattr(Validator, "judge", lambda *a: calls.append(len(a[2])) or judge(*a))
    project.write("pass", name="other.py")
    project.run("--genplan-program=other.py", "--genplan-rename").assert_outcomes(passed=32)
    assert reads == ["p1", "p2", "p3", "p4"]
    assert calls == [2] * 16


def test_after_a_timeout_the_other_shuffles_are_skipped_unless_asked_for(project):
    project.write(LOOPS_ON_2)
    project.run("--genplan-timeout=0.2", "-k", "p2").assert_outcomes(failed=1, skipped=1)
    assert list(project.outcomes.values()) == ["timeout", "skipped"]
    project.run("--genplan-timeout=0.2", "-kp2", "--genplan-run-timeouts").assert_outcomes(failed=2)


def test_a_short_limit_of_pytest_timeout_does_not_cut_a_case_short(project):
    project.write("import time; time.sleep(0.2)")
    project.run("--timeout=0.1", "-k", "p1").assert_outcomes(passed=2)


@pytest.mark.parametrize("more", ["-q", "--genplan-update", "--genplan-fail-under=0"])
def test_an_unreadable_task_is_one_error_and_the_others_run(project, more):
    (project.lamps / "p2.pddl").write_text("(define (problem")
    project.write(name="other.py")
    result = project.run("--genplan-program=other.py", more)
    result.assert_outcomes(passed=12, errors=1, skipped=3)
    assert result.ret == pytest.ExitCode.TESTS_FAILED
    result.stdout.fnmatch_lines(["*p2.pddl:1:*"])
    assert "Traceback" not in result.stdout.str()
    assert [score.coverage().undecided for score in score_programs(project.report)] == [1, 1]


def test_no_marker_hides_an_error(project):
    (project.lamps / "p2.pddl").write_text("")
    project.pytester.makeconftest(
        """
        def pytest_collection_modifyitems(items):
            for item in items:
                item.add_marker("xfail")
        """
    )
    assert project.run().ret == pytest.ExitCode.TESTS_FAILED


def test_validators_that_disagree_are_an_error(project):
    val = project.path / "Validate"
    val.write_text('#!/bin/sh\nfor p; do :; done\necho "Checking plan: $p"\necho "Plan valid"\n')
    val.chmod(0o755)
    project.write("return []")
    result = project.run("--genplan-val=Validate", "--genplan-update", "-k", "p1")
    assert result.ret == pytest.ExitCode.TESTS_FAILED
    assert set(project.outcomes.values()) == {"error"}
    assert not (project.path / "prog.expected.json").exists()


def test_the_backstop_is_an_error_and_the_run_goes_on(project, monkeypatch):
    run = Evaluator.run

    def hang_on_one(self, program, task, shuffles):
        if len(task.objects) == 2:
            time.sleep(60)
        return run(self, program, task, shuffles)

    monkeypatch.setattr(Evaluator, "run", hang_on_one)
    monkeypatch.setattr(runner.Runner, "backstop", 2)
    project.run().assert_outcomes(errors=1, skipped=1, passed=6)
    assert project.outcomes["p1", 0] == "error"


def test_many_failures_are_grouped_by_cause_with_the_smallest_task_first(project):
    write_lamps(project.path / "many", {f"t{n:02}.pddl": 1 + (n + 5) % 40 for n in range(40)})
    project.write("return [] if len(lamps) % 2 else 1 / 0")
    result = project.run(domain="many")
    result.assert_outcomes(failed=80)
    result.stdout.fnmatch_lines(
        [
            "task t35, shuffle 0: goal-unmet",
            "the plan is empty",
            "task t36, shuffle 0: exception",
            "  goal-unmet: the goal needs (on ...)",
            "    20 tasks: t35, t37, t39, t01, * and 12 more",
            "  exception: ZeroDivisionError in line 3",
        ]
    )
    assert result.stdout.str().count("rerun:") == 2
    cases = project.report.cases
    assert all(case.message for case in cases)
    assert sum(bool(case.text) for case in cases) == 22


def test_text_from_programs_and_files_is_harmless(project):
    (project.lamps / "p\x1b[2J\n5.pddl").write_text(task_text(5))
    project.write(r"print('\x1b[31m\0\n::error::x'); raise ValueError('\x07]]><a>\u202e')")
    result = project.run("--junitxml=out.xml", "-v")
    result.assert_outcomes(failed=10)
    assert not set(result.stdout.str()) & set("\x1b\0\x07\u202e")
    assert not any(line.lstrip().startswith("::") for line in result.outlines)
    assert read_junit(project.path / "out.xml") == [project.report]


def test_tasks_that_synthesis_saw_leave_that_programs_score(project):
    tasks = find_domain("lamps", project.path).evaluation
    project.store(run=1, seen=(tasks[0].load().digest,))
    project.store(run=2)
    project.run(program=None).assert_outcomes(passed=16)
    first, second = score_programs(project.report)
    assert (first.coverage().total, first.coverage(Kind.DEBUGGING).total) == (3, 1)
    assert second.coverage().total == 4
    assert first.entry.origin.prompt_tokens == 70


def test_a_report_that_cannot_be_written_costs_no_other(project):
    (project.path / "out.json").mkdir()
    result = project.run("--genplan-update")
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    result.stdout.fnmatch_lines(["ERROR: *out.json: cannot be written*"])
    assert (project.path / "prog.expected.json").exists()


def test_code_coverage_is_a_data_file_that_coverage_reads(project):
    project.write("if len(lamps) == 9:\n    return []\nif len(lamps) == 4:\n    lamps.sort()")
    result = project.run("--genplan-cov", "-n2")
    result.stdout.re_match_lines([r"prog.py +4 +3->4 +6/7 +3/4"])
    command = (sys.executable, "-m", "coverage", "html")
    assert project.pytester.run(*command).ret == 0
    assert "prog.py" in (project.path / "htmlcov/index.html").read_text()


@pytest.mark.skipif(not planner_installed(), reason="needs the extra `planner`")
def test_a_planner_has_one_case_a_task_and_never_fails_the_run(project):
    write_lamps(project.lamps, {"p2.pddl": task_text(2).replace("(live mains)", "")})
    ids = ("planner-ff::lamps::p1", "planner-ff::lamps::p2")
    result = project.run("--genplan-planner=ff", *ids, program=None)
    result.assert_outcomes(passed=1, xfailed=1)
    assert project.coverage == (1, 2)
    assert (project.report.programs[0].planner, project.report.cases[0].plan_length) == ("ff", 1)


def test_the_empty_plan_solves_just_the_papers_tasks_whose_goal_holds(project, paper_benchmarks):
    project.write("return []")
    project.run("--genplan-shuffles=1", domain=paper_benchmarks)
    cases = project.report.cases
    assert len(cases) == 772
    assert {case.outcome for case in cases} <= {"solved", "goal-unmet"}
    names = {case.domain for case in cases}
    assert {(case.domain, case.task) for case in cases if case.outcome == "solved"} == {
        (name, source.name)
        for name in names
        for source in find_domain(str(paper_benchmarks / name), project.path).evaluation
        for task in [source.load()]
        if all((fact in task.init) == positive for fact, positive in expand_goal(task))
    }


def test_ctrl_c_keeps_what_was_decided_and_marks_it_partial(project, monkeypatch):
    run = Evaluator.run

    def interrupt_on_three(self, program, task, shuffles):
        if len(task.objects) == 4:
            raise KeyboardInterrupt
        return run(self, program, task, shuffles)

    monkeypatch.setattr(Evaluator, "run", interrupt_on_three)
    options = ["--genplan-domain=lamps", "--genplan-program=prog.py", "--genplan-json=out.json"]
    result = project.pytester.runpytest(*options, no_reraise_ctrlc=True)
    assert result.ret == pytest.ExitCode.INTERRUPTED
    assert (project.report.partial, project.coverage) == (True, (2, 2))
