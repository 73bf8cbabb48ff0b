"""Slips in published domains and tasks, each of which has one sensible reading."""

import pytest

from pytest_genplan.errors import GenplanError
from pytest_genplan.language.plans import parse_plan
from pytest_genplan.language.reader import parse_domain, parse_task
from pytest_genplan.language.writer import format_task
from pytest_genplan.validation.validator import Validator

GARDEN = """(define (domain garden) (:types fern - plant can)
  (:constants jug - can) (:functions (size ?p - plant) (price))
  (:predicates (wet ?p - plant) (fills ?c - can ?p - plant) (odd ?p - plant))
  (:derived (odd ?p - plant) (wet ?p))
  (:action water :parameters (?p - plant ?c - can)
    :precondition (fills ?c ?p) :effect (wet ?p)))"""
ONE = """(define (problem one) (:domain garden) (:objects ivy rose - plant)
  (:init (fills jug ivy) (fills jug rose) (= (size ivy) 1) (= (price) 0))
  (:goal (wet ivy)))"""
UNTYPED = """(define (domain garden) (:predicates (wet ?p) (can ?c))
  (:action water :parameters (?p) :effect (wet ?p)))"""


def read(*changes):
    domain, task = GARDEN, ONE
    for old, new in changes:
        assert (domain + task).count(old) == 1
        domain, task = domain.replace(old, new), task.replace(old, new)
    return parse_task(task, parse_domain(domain, "domain"), "task")


def judge(task, plan):
    return Validator().judge_one(task, parse_plan(plan))


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [
        ("(fills ?c ?p)", "(fills ?p ?c)", "domain:6:26: '?p' has type 'plant', but 'fills' takes"),
        (":effect (wet ?p)", ":effect (wet ?c)", "domain:6:46: '?c' has type 'can', but 'wet'"),
        (":effect (wet ?p)", ":effect (when (wet jug) ())", "domain:6:52: 'jug' has type 'can'"),
        (":effect (wet ?p)", ":effect (assign (size ?c) 1)", "domain:6:55: '?c' has type 'can'"),
        ("(fills ?c ?p)", "(forall (?p - can) (wet ?p))", "domain:6:43: '?p' has type 'can'"),
        ("?p - plant) (wet ?p))", "?p - can) (and))", "domain:4:18: '?p' has type 'can'"),
        ("(wet ivy)", "(wet jug)", "task:3:15: 'jug' has type 'can', but 'wet' takes type 'plant'"),
        ("(wet ivy)", "(> (size jug) 1)", "task:3:19: 'jug' has type 'can'"),
        ("(= (size ivy)", "(= (size jug)", "task:2:52: 'jug' has type 'can'"),
        ("(fills jug ivy)", "(fills ivy jug)", "task:2:10: an object in this fact does not"),
        ("(fills jug ivy)", "(and (fills ivy jug))", "task:2:15: an object in this fact does not"),
    ],
)
def test_an_argument_of_the_wrong_type_gets_a_warning_wherever_it_stands(old, new, place):
    task = read((old, new))
    (warning,) = task.domain.warnings + task.warnings
    assert warning.startswith(place)


@pytest.mark.parametrize("kind", ["fern", "object", "(either can fern)"])
def test_a_variable_that_can_have_the_right_type_gets_no_warning(kind):
    assert not read(("(?p - plant ?c", f"(?p - {kind} ?c")).domain.warnings


def test_types_in_a_task_of_an_untyped_domain_are_ignored():
    def task(objects):
        text = f"(define (problem one) (:domain garden) (:objects {objects}) (:goal (wet ivy)))"
        return parse_task(text, parse_domain(UNTYPED))

    typed = task("ivy rose - plant")
    assert typed == task("ivy rose")
    assert "the domain has no types" in typed.warnings[0]
    with pytest.raises(GenplanError, match=r"needs an initial fact like '\(can jug\)' instead"):
        task("ivy - plant jug - can")


def test_a_task_of_another_domain_may_have_more_facts_but_must_fit_otherwise():
    other = (":domain garden", ":domain park")
    task = read(other, ("(:init", "(:init (bench jug)"))
    assert task == read()
    assert "the predicate 'bench' is not declared, so its facts are ignored" in task.warnings[1]
    with pytest.raises(GenplanError, match=r"of the domain 'park', .* does not fit it: task:3:11"):
        read(other, ("(wet ivy)", "(mown ivy)"))


def test_a_cost_may_have_any_name():
    task = read(
        (":effect (wet ?p)", ":effect (and (wet ?p) (increase (price) 3))"),
        ("(:goal", "(:metric minimize (price)) (:goal"),
    )
    assert (judge(task, "(water ivy jug)").cost, task.warnings) == (3, ())


@pytest.mark.parametrize(("metric", "cost"), [("total-cost", 0), ("price", 0), ("size ivy", 1)])
def test_a_metric_that_no_action_changes_gets_a_warning(metric, cost):
    task = read(("(:goal", f"(:metric minimize ({metric})) (:goal"))
    assert judge(task, "(water ivy jug) (water ivy jug)").cost == cost
    assert task.warnings == (
        "task:3:3: no action changes what the metric measures, so all plans cost the same",
    )


def test_a_total_cost_that_the_domain_lacks_changes_neither_digest_nor_text():
    task = read(("(:goal", "(:metric minimize (total-cost)) (:goal"))
    assert (task.digest, format_task(task)) == (read().digest, format_task(read()))


def test_a_metric_without_an_initial_value_gets_a_warning():
    task = read(("(:goal", "(:metric minimize (size rose)) (:goal"))
    assert "the metric reads '(size rose)', which has no initial value" in task.warnings[1]


@pytest.mark.parametrize(
    ("goal", "cause"),
    [
        ("(forall (?p - plant) (wet ?p))", "missing: (wet rose)"),
        ("(forall (?c - can) (forall (?p - plant) (and (fills ?c ?p) (wet ?p))))", ": (wet rose)"),
        ("(forall (?p - plant) (imply (fills jug ?p) (wet ?p)))", "(fills jug rose) (wet rose))"),
        ("(not (exists (?p - plant) (wet ?p)))", "must be false: (wet ivy)"),
    ],
)
def test_an_unmet_forall_names_its_objects(goal, cause):
    assert judge(read(("(wet ivy)", goal)), "(water ivy jug)").fault.describe().endswith(cause)


def test_an_unmet_forall_in_a_precondition_names_them_too():
    task = read(("(fills ?c ?p)", "(forall (?q - plant) (or (= ?q ?p) (wet ?q)))"))
    fault = judge(task, "(water ivy jug)").fault
    assert fault.describe().endswith("precondition: (or (= rose ivy) (wet rose))")
