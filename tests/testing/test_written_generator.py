"""Fuzzing with a model's generator. A bad one harms nothing, and blames no program."""

from dataclasses import replace

import pytest

from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.evaluation.program import Program
from pytest_genplan.reporting.report import Kind
from pytest_genplan.reporting.scores import score_programs
from pytest_genplan.store.generators import hash_domain
from pytest_genplan.store.notes import RunNote, note_path, write_note
from pytest_genplan.store.provenance import Provenance, Score, save_program
from tests.evaluation.test_confinement import kernel_has_the_guards
from tests.synthesis.generators import GOOD, that, without_generator
from tests.synthesis.scripted import CORRECT, ROOT

STORED = "synthesized/mine/m/task-generator.txt"


def store(project, code, like="gripper"):
    """Unchecked, like one that behaved while synthesis watched it."""
    without_generator(project.path, like=like)
    (project.path / "prog.py").write_text((ROOT / f"tests/programs/{like}.py").read_text())
    made = Provenance("mine", "m", "task generator", 1, "", Score(1, 1), Score(1, 1), (), 0, 0, ())
    domain_hash = hash_domain(find_domain("mine", project.path).domain)
    save_program(project.path / STORED, Program(code), "", replace(made, domain_hash=domain_hash))


def fuzz(project, count, *options, **named):
    options = f"--genplan-fuzz={count}", "--genplan-seed=0", "--genplan-shuffles=1", *options
    return project.run(*options, domain="mine", **named)


def fuzzed(project):
    return score_programs(project.report)[0].coverage(Kind.FUZZ)


def test_it_finds_a_bug_that_needs_size_and_the_rerun_repeats_it(project):
    store(project, GOOD)
    only_small = CORRECT.replace("    at = ", "    assert len(goal) < 12\n    at = ")
    (project.path / "prog.py").write_text(only_small)

    result = fuzz(project, 15, "--genplan-shrink=0")

    assert project.coverage == (6, 6)
    assert 0 < fuzzed(project).solved < fuzzed(project).total == 15
    assert STORED in result.stdout.str()
    project.rerun(result).assert_outcomes(failed=1)


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        (that("while True: pass"), "the time limit of 1 s was reached"),
        (that("open('{path}/harm', 'w').write('done')"), "PermissionError"),
        (that("import os; os.remove('{path}/prog.py')"), "PermissionError"),
        (that("import os; os._exit(0)"), "exit status 0"),
        (that("init.append('(at ball0 room0) (at ball0 room1)')"), "not of the domain's family"),
        (that("goal.append('(carry ball0 gripper1)')"), "not of the domain's family"),
        (that("goal.append(')')"), "not well formed"),
    ],
    ids=["loops", "writes", "deletes", "exits", "alien start", "alien goal", "malformed"],
)
def test_a_bad_one_harms_nothing_and_blames_no_program(project, code, reason):
    if "{path}" in code and not kernel_has_the_guards():
        pytest.skip("needs Landlock and seccomp")
    store(project, code.replace("{path}", str(project.path)))

    result = fuzz(project, 3, "--genplan-timeout=1", "--genplan-unconfined", "--genplan-update")

    result.assert_outcomes(passed=6 + 3)
    assert result.ret == pytest.ExitCode.OK
    result.stdout.fnmatch_lines([f"*{STORED} is not used, and tasks are derived*{reason}*"])
    assert score_programs(project.report)[0].coverage(Kind.DERIVED).total == 3
    assert fuzzed(project).total == 0
    assert (project.path / "prog.py").exists()
    assert not (project.path / "harm").exists()
    assert "fuzz-" not in (project.path / "prog.expected.json").read_text()


def test_an_unsolvable_task_of_the_family_blames_no_program(project):
    example = ROOT / "domains/grocer/debug/debug-1.pddl"
    task = example.read_text().replace("(limit) 2", "(limit) 1.5")
    plan = example.with_suffix(".plan").read_text().splitlines()
    store(project, f"def generate(size, rng):\n    return {task!r}, {plan}\n", "grocer")

    result = fuzz(project, 1)

    result.assert_outcomes(passed=6 + 1)
    result.stdout.fnmatch_lines(["*is not used*not shown to be solvable*"])
    assert fuzzed(project).total == 0


def test_a_looping_one_is_given_up_after_a_few_tasks(project):
    store(project, that("while size > 2: pass"))
    fuzz(project, 60, "--genplan-timeout=0.5", "-k", "fuzz-")
    assert sum("was not called" in case.message for case in project.report.cases) > 30


def test_the_good_tasks_of_a_flawed_one_count_also_on_workers_and_under_other_names(project):
    store(project, that("assert size % 2"))

    result = fuzz(project, 8, "-n2", "--genplan-rename", "--genplan-html=out.html")

    left_out = 8 - fuzzed(project).total
    assert 0 < left_out < 8
    result.assert_outcomes(passed=2 * (14 - left_out), skipped=2 * left_out)
    result.stdout.fnmatch_lines([f"*left out of mine*{left_out} generated task*"])
    assert "undecided" not in result.stdout.str()


def test_it_is_never_imported_or_taken_for_a_program(project):
    store(project, f"open({str(project.path / 'harm')!r}, 'w')\n{GOOD}")
    (project.path / "prog.py").rename(project.path / "synthesized/mine/m/prog.py")
    note = RunNote("m", "task generator", {}, 1, {}, False, 45, 4096, finished=False)
    write_note(note_path(project.path / "synthesized/mine/other/task-generator.txt"), note)

    result = project.run("--doctest-modules", "synthesized/mine", domain="mine", program=None)

    assert [entry.program for entry in project.report.programs] == ["synthesized/mine/m/prog.py"]
    assert (result.ret, project.report.remarks) == (pytest.ExitCode.OK, ())
    assert not (project.path / "harm").exists()
