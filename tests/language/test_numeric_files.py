"""Numeric domains and tasks: reading, writing, renaming and building them."""

import sys
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pddl.parser.domain import DomainParser
from pddl.parser.problem import ProblemParser

from pytest_genplan.errors import GenplanError
from pytest_genplan.language.interop import build_problem, domain_from_pddl, task_from_pddl
from pytest_genplan.language.numbers import exact
from pytest_genplan.language.reader import parse_domain, parse_task
from pytest_genplan.language.syntax import MAX_NESTING
from pytest_genplan.language.writer import format_domain, format_task
from pytest_genplan.validation.simulator import simulate
from tests.language.cases import NUMERIC, plans
from tests.language.test_reader_properties import assert_survives_writing

DOMAIN, TASK = ((NUMERIC / name).read_text() for name in ("domain.pddl", "task.pddl"))


def read(old="", new="", save=str):
    assert old in DOMAIN + TASK
    domain, task = (save(text.replace(old, new)) for text in (DOMAIN, TASK))
    return parse_task(task, parse_domain(domain, "domain"), "task")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("0.5", ".5"),
        ("0.5", "+0.50"),
        ("0.5", "5E-1"),
        ("1000", "1e3"),
        ("1000", "1.E+03"),
        ("1000", "1000."),
        ("-3", "-3.0"),
        ("-3", "(- 3)"),
        ("-3", "(/ -6 2)"),
        ("(= (water) 0)", "(=(water)-0.0)"),
        ("(>= (water) 0.5)", "(>= water 0.5)"),
        ("(decrease (water)", "(decrease water"),
        ("(capacity) (thirst", "(capacity) - number (thirst"),
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_numbers_as_people_type_them_read_like_clean_ones(old, new, end):
    task = read(old, new, lambda text: text.upper().replace("\n", end))
    assert (task, task.digest, format_task(task)) == (read(), read().digest, format_task(read()))
    assert type(task.values["spent",]) is int
    assert task.values["soil", "fern"] == Fraction(1, 2)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("fern) 0.5", "fern) 0,5", "task:5:40: the number '0,5' has a comma; PDDL has a decimal"),
        ("fern) 0.5", "fern) 0, 5", "task:5:40: the number '0,' has a comma"),
        ("1000", "1,000.5", "task:4:52: the number '1,000.5' has a comma"),
        ("0.25", "0,25", "task:8:24: the number '0,25' has a comma"),
        ("(>= (water) 0.5", "(>= (water) -,5", "domain:11:31: the number '-,5' has a comma"),
        ("(>= (water) 0.5", "(= water 0,5", "domain:11:28: the number '0,5' has a comma"),
        ("?p) 0.5", "?p) 0,5", "domain:12:61: the number '0,5' has a comma"),
        ("1000", "1e1000", "task:4:52: the number '1e1000' is beyond the limit of 1000 digits"),
        ("1000", "1e-999999999", "task:4:52: the number '1e-999999999' is beyond the limit"),
        ("1000", "9" * 9999, "task:4:52: the number '999"),
        ("1000", "nan", "task:4:52: expected a number, found 'nan'"),
        ("1000", "1 000", "task:4:54: expected the ')' that ends"),
        ("1000", "(/ 1 0)", "task:4:52: expected a number"),
        ("1000)", "1) (= (spent) 2)", "task:4:58: the initial state already gives this another"),
        ("(>= (water) 0.5)", "(>= (water))", "domain:11:30: expected a number or a function"),
        ("(>= (water) 0.5)", "(>= ?p 0.5)", "domain:11:23: expected a number or a function"),
        ("(>= (water) 0.5)", "(>= (oil) 1)", "domain:11:24: the function 'oil' is not declared"),
        ("(>= (water) 0.5)", "(water)", "domain:11:20: the predicate 'water' is not declared, on"),
        ("(- (capacity) (water))", "(- 1 2 3)", "domain:8:71: expected the ')' that ends"),
        ("(- (capacity) (water))", "(* 1)", "domain:8:68: expected a number or a function"),
        ("(assign (water)", "(= (water)", "domain:8:18: an effect cannot compare numbers"),
        ("minimize", "minimise", "task:8:12: expected 'minimize' or 'maximize'"),
        ("(:metric", "(:metric minimize 1) (:metric", "task:8:24: the task has a second (:metric"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_with_numbers_gets_its_place_and_cause(old, new, message):
    with pytest.raises(GenplanError) as error:
        read(old, new)
    assert str(error.value).startswith(message)


@settings(derandomize=True, deadline=None, database=None)
@given(st.fractions() | st.decimals(-(10**60), 10**60, places=40))
def test_any_value_survives_writing(value):
    assert_survives_writing(replace(read(), values={("water",): exact(value)}))


def test_expressions_work_up_to_the_limit_of_nesting():
    depth = MAX_NESTING - 5
    task = read("(>= (water)", "(>= " + "(+ 0 " * depth + "(water)" + ")" * depth)
    assert format_domain(parse_domain(format_domain(task.domain))) == format_domain(task.domain)
    assert [simulate(task, plan).valid for plan in plans(NUMERIC)] == [True, False]


def test_the_digest_and_size_follow_values_and_metric():
    changes = [("", ""), ("1000", "1001"), ("0.25", "0.5"), ("minimize", "maximize"), (">=", ">")]
    assert len({read(*change).digest for change in changes}) == len(changes)
    assert read().size == 2 + 7 + 2


def test_a_task_with_action_costs_keeps_its_digest_size_and_text():
    """Stored results and recordings depend on these."""
    domain = parse_domain(
        """(define (domain toll) (:predicates (paid ?x)) (:functions (fee ?x))
           (:action pay :parameters (?x) :effect (and (paid ?x) (increase (total-cost) (fee ?x))
                                                      (increase (total-cost) 1.50))))"""
    )
    task = parse_task(
        """(define (problem p) (:domain toll) (:objects a b) (:init (= (fee a) 1e2) (= (fee b) .10))
           (:goal (paid a)) (:metric minimize (total-cost)))""",
        domain,
    )
    assert (task.digest[:16], task.size, task.numeric) == ("7b3c13449000b21f", 3, False)
    assert "(:init (= (fee a) 100) (= (fee b) 0.1) (= (total-cost) 0))" in format_task(task)
    assert "(:requirements :strips :action-costs)" in format_domain(domain)
    assert "(increase (total-cost) 1.5)" in format_domain(domain)


def test_the_pddl_package_reads_numbers_as_we_do(monkeypatch):
    monkeypatch.setattr(sys, "tracebacklimit", 1000, raising=False)
    ours = read(" -2) (= (soil rose) -3", " 2) (= (soil rose) 3")
    domain = domain_from_pddl(DomainParser()(format_domain(ours.domain)))
    assert domain.actions == ours.domain.actions
    assert task_from_pddl(ProblemParser()(format_task(ours)), domain).digest == ours.digest


def test_a_generator_can_build_a_numeric_task():
    values = {**read().values, ("soil", "fern"): 0.5, ("spent",): Decimal("1e3")}
    goal = [(">=", ("soil", plant), ("thirst", plant)) for plant in ("fern", "rose")]
    metric = ("minimize", ("*", Fraction(1, 4), ("spent",)))
    problem = build_problem(
        "watering", {"fern": "plant", "rose": "plant"}, [], goal, values, metric
    )
    assert replace(task_from_pddl(problem, read().domain), name="dry-day") == read()


def test_a_built_task_keeps_exact_values_and_nested_goals():
    goal = [
        ("or", ("not", ("=", ("water",), 0.1)), ("<", ("-", 1, ("-", ("spent",), 1)), ("-", 2)))
    ]
    problem = build_problem("watering", [], [], goal, {("water",): Fraction(1, 3)})
    task = task_from_pddl(problem, read().domain)
    assert task.values == {("water",): Fraction(1, 3)}
    assert str(task.goal) == "(or (not (= (water) 0.1)) (< (- 1 (- (spent) 1)) (- 2)))"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"values": {("water",): "3"}}, "expected a number or a tuple"),
        ({"values": {"water": 3}}, "expected a number or a tuple"),
        ({"values": {("water",): float("nan")}}, "nan"),
        ({"metric": ("spent",)}, "a metric is a tuple such as"),
    ],
)
def test_bad_values_and_metrics_are_refused(arguments, cause):
    with pytest.raises(GenplanError, match=f"cannot build a task of watering: .*{cause}"):
        build_problem("watering", [], [], [], **arguments)
