"""--genplan-fuzz, --genplan-rename, and the counterexamples that they find."""

import shutil
from pathlib import Path

import pytest

from pytest_genplan import evaluate, program_inputs
from pytest_genplan.reporting.report import Kind
from pytest_genplan.reporting.scores import score_programs
from pytest_genplan.store.saved import made_from
from tests.domains.lamps import GENERATOR, write_files

GRIPPER = Path(__file__).parents[1] / "programs" / "gripper.py"


def fractions(project, kind):
    coverage = score_programs(project.report)[0].coverage(kind)
    return coverage.solved, coverage.total


def test_a_program_that_reads_names_is_caught_by_renaming(project):
    shutil.copy(GRIPPER, "prog.py")
    with Path("prog.py").open("a") as file:
        file.write(
            "\n_solve = generate_solution\n"
            "def generate_solution(objects, init, goal):\n"
            "    hands = [name for name in objects if name.startswith('gripper')]\n"
            "    init = {fact for fact in init if fact[0] not in ('gripper', 'free')}\n"
            "    init |= {(kind, hands[0]) for kind in ('gripper', 'free')}\n"
            "    return _solve(objects, init, goal)\n"
        )
    Path("task.pddl").write_text(
        """(define (problem one) (:domain gripper-strips) (:objects a b ball1 gripper1)
        (:init (room a) (room b) (ball ball1) (gripper gripper1) (free gripper1)
               (at-robby a) (at ball1 a))
        (:goal (at ball1 b)))"""
    )
    options = ("--genplan-tasks=task.pddl", "--genplan-shrink=0")
    assert project.run(*options, domain="gripper").ret == 0
    result = project.run(*options, "--genplan-rename", domain="gripper")
    result.assert_outcomes(passed=2, failed=2)
    assert (project.coverage, fractions(project, Kind.RENAMED)) == ((1, 1), (0, 1))
    project.rerun(result).assert_outcomes(failed=1)


def test_a_fuzzed_failure_is_shrunk_saved_and_tested_from_then_on(project):
    (project.lamps / "generator.py").write_text(GENERATOR)
    project.write("if len(lamps) >= 5: return []")
    result = project.run("--genplan-fuzz=30", "--genplan-seed=1", "--genplan-save-counterexamples")
    result.stdout.fnmatch_lines(
        [
            "shrunk from * to 6 objects and 5 goals, *",
            "(define (problem counterexample)",
            "wrote counterexample*",
        ]
    )
    solved, total = fractions(project, Kind.FUZZ)
    assert solved + 2 < total == 30
    assert sum(bool(case.counterexample) for case in project.report.cases) == 2
    assert project.coverage == (4, 4)
    project.rerun(result).assert_outcomes(failed=1)

    assert len(list(project.path.glob("counterexamples/lamps/*.pddl"))) == 1
    project.run().assert_outcomes(passed=8, failed=2)
    assert (project.coverage, fractions(project, Kind.SAVED)) == ((4, 4), (0, 1))
    project.write()
    project.run().assert_outcomes(passed=10)


def test_a_saved_task_names_the_task_that_it_was_made_from(project):
    project.write("if len(lamps) >= 3: return []")
    for _ in range(2):  # The second run shrinks the saved task too.
        project.run("--genplan-save-counterexamples", "-k", "p4 or counterexample")
        (saved,) = project.path.glob("counterexamples/lamps/*.pddl")
        ((digest, name),) = made_from(saved).items()
        assert name == "p4"
        assert any(digest.startswith(c.digest) for c in project.report.cases if c.task == "p4")


def test_a_renamed_failure_is_saved_without_a_generator(project):
    project.write("lamps = [name for name in lamps if name.startswith('lamp')]")
    project.run("--genplan-rename", "--genplan-save-counterexamples")
    project.run().assert_outcomes(passed=8, failed=2)


def test_a_renamed_task_is_not_shrunk_if_the_task_itself_fails_alike(project):
    project.write("if len(lamps) >= 2: return []")
    project.run("--genplan-rename", "-k", "p3 or p4")
    assert {case.task for case in project.report.cases if case.counterexample} == {"p3", "p4"}


def test_python_knows_a_saved_task_by_its_name(project):
    project.write("if len(lamps) >= 3: return []")
    project.run("--genplan-save-counterexamples", "-k", "p4")
    (saved,) = project.path.glob("counterexamples/lamps/*.pddl")
    (case,) = evaluate("prog.py", "lamps", [saved.stem], shuffles=1).cases
    assert case.message.startswith(f"task {saved.stem}, shuffle 0: goal-unmet")
    assert len(program_inputs("lamps", saved.stem)[2]) == 3


def test_without_a_generator_tasks_are_derived_and_a_failure_says_how(project):
    project.write("if lamps and 'lamp0' not in lamps: return []")
    result = project.run("--genplan-fuzz=8", "--genplan-shrink=0", "--genplan-seed=0")
    solved, total = fractions(project, Kind.DERIVED)
    assert 0 < solved < total == 8
    assert project.coverage == (4, 4)
    result.stdout.fnmatch_lines(["the task:", "derived from p? by *dropping *lamp0*", "rerun: *"])
    project.rerun(result).assert_outcomes(failed=1)

    cases = {(case.task, case.digest) for case in project.report.cases}
    project.run("--genplan-fuzz=8", "--genplan-update", "-n2")
    assert {(case.task, case.digest) for case in project.report.cases} == cases
    assert project.run("--genplan-fuzz=8").ret == 0
    assert "no longer has" not in project.run().stdout.str()


def test_tasks_that_cannot_be_derived_are_left_out_aloud(project):
    result = project.run("--genplan-fuzz=100", "--genplan-shuffles=1", "--genplan-seed=0", "-q")
    assert result.ret == 0
    # Of the 15 sets of up to four lamps, the folder has four.
    assert fractions(project, Kind.DERIVED) == (11, 11)
    result.stdout.fnmatch_lines(["warning: lamps: only 11 of 100 tasks could be derived; *"])


def test_a_task_of_the_folder_is_shrunk_without_a_generator(project):
    write_files(project.lamps, {"p5.pddl": 120})
    project.write("if len(lamps) >= 7: return []")
    result = project.run("-kp5", "--genplan-shrink=100")
    result.stdout.fnmatch_lines(["shrunk from 121 objects and 120 goals to 8 objects and 7 goals*"])


def test_a_gate_is_not_reached_without_an_evaluation_task(project):
    (project.lamps / "generator.py").write_text(GENERATOR)
    project.write("return None")
    options = ("--genplan-fuzz=2", "--genplan-fail-under=100")
    result = project.run(*options, "-k", "fuzz-1")
    assert result.ret == 0
    assert "reaches" not in result.stdout.str()
    result.stdout.fnmatch_lines(["not gated: 1 failing task outside the coverage"])

    for task in project.lamps.glob("p?.pddl"):
        task.unlink()
    result = project.run(*options)
    assert result.ret == 1
    result.stdout.fnmatch_lines(["prog.py on lamps: has no evaluation task to reach *=100"])


def test_the_undecided_column_counts_evaluation_tasks_like_its_neighbours(project):
    (project.lamps / "p5.pddl").write_text("(")
    result = project.run("--genplan-rename")
    result.stdout.re_match_lines([r".* undecided +renamed", r"lamps +prog.py +4/5 +80.0% +1 +4/5"])


def test_a_budget_on_the_command_line_asks_for_shrinking(project):
    (project.lamps / "generator.py").write_text(GENERATOR)
    project.write("if len(lamps) >= 2: return []")
    assert "shrunk from" not in project.run("-kp4").stdout.str()
    assert "shrunk from" in project.run("-kp4", "--genplan-shrink=30").stdout.str()


@pytest.mark.parametrize("option", ["--genplan-fail-under=0", "--genplan-update"])
def test_a_failure_that_does_not_fail_the_run_is_shrunk_and_shown(project, option):
    (project.lamps / "generator.py").write_text(GENERATOR)
    project.write("if len(lamps) >= 5: return []")
    result = project.run("--genplan-fuzz=12", "--genplan-seed=1", "--genplan-shrink=20", option)
    assert result.ret == 0
    result.stdout.fnmatch_lines(["*shrunk from * to 6 objects and 5 goals, *", "*rerun: pytest *"])
