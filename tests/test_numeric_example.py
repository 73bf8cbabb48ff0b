"""The numeric example of docs/programs.md is true, and the tools for tasks work on its domain."""

import re
from pathlib import Path

from pytest_genplan.cli import main
from tests.domains.bundled import bundled

PAGE = (Path(__file__).parents[1] / "docs/programs.md").read_text().partition("## Numbers")[2]
INPUTS, PROGRAM, FAILURE = re.findall(r"```(?:python|text)\n(.*?)```", PAGE, re.DOTALL)


def run(pytester, source, *options):
    (pytester.path / "mine.py").write_text(source)
    fixed = ["--genplan-domain=grocer", "--genplan-program=mine.py", "--genplan-seed=0"]
    return pytester.runpytest_subprocess(*fixed, "--genplan-shuffles=1", *options)


def test_a_program_gets_what_the_page_shows(pytester):
    checking = PROGRAM.replace(":\n", ":\n    assert (goal, values) == shown\n", 1)
    source = f"from fractions import Fraction\n{INPUTS}shown = goal, values\n{checking}"
    task = bundled("grocer").debugging[0].path
    run(pytester, source, f"--genplan-tasks={task}").assert_outcomes(passed=1)


def test_the_pages_program_solves_stored_fuzzed_and_renamed_tasks(pytester):
    result = run(pytester, PROGRAM, "--genplan-fuzz=5", "--genplan-rename")
    result.assert_outcomes(passed=2 * (30 + 5))


def test_the_swapped_lines_fail_as_the_page_shows(pytester):
    swapped = re.sub(r"(.*take-off.*\n)(.*put-on.*\n)", r"\2\1", PROGRAM)
    assert FAILURE in run(pytester, swapped, "-k=eval-04").stdout.str()


def test_generated_tasks_are_written_with_their_numbers(pytester):
    assert main(["generate", "grocer", "--size=10", "--count=3", "--out=tasks"]) == 0
    run(pytester, PROGRAM, "--genplan-tasks=tasks").assert_outcomes(passed=3)


def test_a_written_variant_keeps_the_numbers_and_hides_the_functions(pytester, capsys):
    assert main(["variant", "grocer", "anonymized", "--out=hidden"]) == 0
    files = ["hidden/domain.pddl", "hidden/debug/debug-1.pddl", "hidden/debug/debug-1.plan"]
    assert main(["validate", *files]) == 0
    assert "valid: length 6, cost 1.875" in capsys.readouterr().out
    texts = "".join(Path(file).read_text() for file in files)
    assert not [name for name in bundled("grocer").domain.functions if name in texts]
