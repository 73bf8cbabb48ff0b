"""Folders and tasks that share only their name with a bundled domain."""

import shutil

import pytest

from pytest_genplan.cli import main
from pytest_genplan.language.differences import first_difference
from pytest_genplan.language.reader import parse_domain
from pytest_genplan.paths import BUNDLED
from tests.domains.lamps import DOMAIN

OTHER_DIALECT = """(define (problem crossing) (:domain ferry)
  (:objects van - car east west - location)
  (:init (empty-ferry) (at-ferry east) (at van east))
  (:goal (at van west)))"""
SAID = "written for the bundled ferry, which is another domain: only that one has the action sail"


@pytest.mark.parametrize(
    ("old", "new", "difference"),
    [
        ("?lamp", "?other", None),
        (":action switch", ":action press", "only that one has the action switch"),
        ("(:predicates", "(:predicates (dusty)", "only this one has the predicate dusty"),
        (
            ":parameters (",
            ":parameters (?spare - lamp ",
            "the action switch has 1 argument in that one, and has 2 arguments in this one",
        ),
        ("(and (on ?lamp)", "(and", "switch has other effects"),
    ],
)
def test_the_first_difference_is_named(old, new, difference):
    assert old in DOMAIN
    assert first_difference(*map(parse_domain, (DOMAIN, DOMAIN.replace(old, new)))) == difference


@pytest.fixture
def ferry(pytester):
    folder = pytester.mkdir("ferry")
    shutil.copy(BUNDLED / "domains/ferry/debug/debug-6.pddl", folder / "seen.pddl")
    shutil.copy(BUNDLED / "domains/ferry/eval/eval-15.pddl", folder / "task.pddl")
    text = (BUNDLED / "domains/ferry/domain.pddl").read_text()
    (folder / "domain.pddl").write_text(text.replace(":action sail", ":action cross"))
    return folder


def test_programs_for_another_domain_run_and_say_so(pytester, ferry):
    result = pytester.runpytest("--genplan-domain=./ferry", "--genplan-shuffles=1", "-q")
    result.assert_outcomes(failed=4)
    assert f"the program was {SAID}" in result.outlines
    assert result.outlines.count(f"warning: ferry is tested with programs {SAID}") == 1

    shutil.copy(BUNDLED / "domains/ferry/domain.pddl", ferry)
    result = pytester.runpytest("--genplan-domain=./ferry", "--genplan-shuffles=1", "-q")
    assert (result.ret, "written for" in result.stdout.str()) == (0, False)


def test_solve_says_so_too(ferry, capsys):
    main(["solve", "./ferry", "ferry/seen.pddl", "--shuffles=1"])
    assert capsys.readouterr().err.count(SAID) == 1


@pytest.mark.parametrize("text", [OTHER_DIALECT, OTHER_DIALECT[:-1]])
def test_a_task_of_another_dialect_is_not_blamed_alone(pytester, capsys, text):
    (pytester.path / "task.pddl").write_text(text)
    assert main(["solve", "ferry", "task.pddl"]) == 2
    said = capsys.readouterr().err
    assert "task.pddl:" in said
    assert ("does not fit the bundled ferry. To use a domain" in said) == (text == OTHER_DIALECT)
