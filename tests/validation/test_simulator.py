import pytest

from pytest_genplan.evaluation.result import Result
from pytest_genplan.language.formulas import Literal
from pytest_genplan.language.plans import parse_plan
from pytest_genplan.language.reader import parse_domain, parse_task
from pytest_genplan.language.writer import format_domain, format_task
from pytest_genplan.store.observations import decode_result, encode_result
from pytest_genplan.validation.faults import (
    UnknownAction,
    UnknownObject,
    UnmetGoal,
    UnmetPrecondition,
    ValOpinion,
    WrongArity,
    WrongType,
)
from pytest_genplan.validation.simulator import simulate
from pytest_genplan.validation.validator import Validator


def build(domain, task):
    """Every task here also goes through the writer."""
    first = parse_domain(f"(define (domain d) {domain})")
    task = parse_task(f"(define (problem t) (:domain d) {task})", first)
    again = parse_task(format_task(task), parse_domain(format_domain(first)))
    assert again == task
    return task


def judge(task, plan):
    (verdict,) = Validator().judge(task, [parse_plan(plan)])
    assert verdict.val is not ValOpinion.DISAGREED
    result = Result.of_plan(tuple(parse_plan(plan)), verdict)
    assert decode_result(encode_result(result), task.domain) == result
    return verdict


ROADS = """
  (:types town car) (:predicates (at ?t - town) (road ?a ?b - town) (shut ?t - town) (tired))
  (:functions (total-cost) - number (toll ?a ?b - town))
  (:action go :parameters (?a ?b - town)
    :precondition (and (at ?a) (road ?a ?b) (not (shut ?b)))
    :effect (and (not (at ?a)) (at ?b) (tired) (increase (total-cost) (toll ?a ?b))
                 (when (tired) (increase (total-cost) 0.2))))"""
TRIP = """
  (:objects a b c - town van - car)
  (:init (at a) (road a b) (road b a) (road b b) (shut c) (= (toll a b) 0.1) (= (toll b a) 2))
  (:goal (and (at b) (not (at a))))"""
METRIC = "(:metric minimize (total-cost))"


@pytest.mark.parametrize(
    ("plan", "fault"),
    [
        ("(go a b) (fly b)", UnknownAction(2, ("fly", "b"), ("go",))),
        ("(go a)", WrongArity(1, ("go", "a"), 2)),
        ("(go a z)", UnknownObject(1, ("go", "a", "z"), "z")),
        ("(go a van)", WrongType(1, ("go", "a", "van"), "van", "car", "?b", "town")),
        (
            "(go b c) (fly)",
            UnmetPrecondition(1, ("go", "b", "c"), ("(at b)",), ("(road b c)", "(not (shut c))")),
        ),
        ("", UnmetGoal(("(at b)",), ("(at a)",))),
    ],
)
def test_the_first_fault_is_reported(plan, fault):
    assert judge(build(ROADS, TRIP), plan).fault.with_conditions(str) == fault


def test_a_fault_is_described_with_its_step_and_a_bounded_list():
    assert judge(build(ROADS, TRIP), "(go b c)").fault.describe() == (
        "step 1, (go b c): unmet precondition: (at b); unmet static precondition, "
        "which no action can make true: (road b c), (not (shut c))"
    )
    assert UnmetGoal(("(p)",) * 500, ()).describe().endswith("(p) and 480 more")


def test_costs_are_exact_and_may_be_conditional():
    task = build(ROADS, TRIP + METRIC)
    assert judge(task, "(go a b)").cost == 0.1
    assert judge(task, "(go a b) (go b a) (go a b)").cost == 2.6


def test_without_a_metric_the_cost_is_the_length():
    assert judge(build(ROADS, TRIP), "(go a b) (go b b)").cost == 2


def test_a_step_whose_cost_has_no_value_does_not_apply():
    fault = judge(build(ROADS, TRIP + METRIC), "(go a b) (go b b)").fault
    assert fault.with_conditions(str).static == ("(toll b b) has a value",)


def test_types_and_objects_may_have_several_parents():
    task = build(
        """(:types boat car - vehicle duck - boat duck - car) (:predicates (boat ?b) (done ?x))
           (:action sail :parameters (?b - boat) :effect (done ?b))
           (:action drive :parameters (?c - car) :effect (done ?c))""",
        """(:objects d - duck both - boat both - car raft - boat)
           (:goal (forall (?c - car) (done ?c)))""",
    )
    assert judge(task, "(sail d) (drive d) (sail both) (drive both)").valid
    assert isinstance(judge(task, "(sail d) (sail raft)").fault, UnmetGoal)
    assert isinstance(judge(task, "(drive raft)").fault, WrongType)


def test_the_precondition_binds_vars():
    task = build(
        """(:predicates (at ?x) (next ?x ?y))
           (:action go :parameters (?to) :vars (?from)
             :precondition (and (at ?from) (next ?from ?to))
             :effect (and (not (at ?from)) (at ?to)))""",
        "(:objects a b c) (:init (at a) (next a b) (next b c)) (:goal (and (at c) (not (at b))))",
    )
    assert judge(task, "(go b) (go c)").valid
    assert judge(task, "(go c)").fault.with_conditions(str).changeable == (
        "(exists (?from) (and (at ?from) (next ?from c)))",
    )


def test_of_actions_with_one_name_the_first_that_applies_is_taken():
    task = build(
        """(:predicates (on) (seen))
           (:action flip :precondition (on) :effect (and (not (on)) (seen)))
           (:action flip :precondition (not (on)) :effect (on))""",
        "(:goal (seen))",
    )
    assert [judge(task, "(flip)" * n).valid for n in (1, 2)] == [False, True]


WIRES = """
  (:predicates (source ?x) (wire ?x ?y) (live ?x) (safe ?x) (near ?x))
  (:derived (live ?x) (or (source ?x) (exists (?y) (and (wire ?y ?x) (live ?y)))))
  (:derived (safe ?x) (not (live ?x)))
  (:axiom :vars (?x ?y) :context (and (source ?x) (wire ?x ?y)) :implies (near ?y))
  (:action cut :parameters (?x ?y) :precondition (wire ?x ?y) :effect (not (wire ?x ?y)))"""


def test_a_loop_of_derived_facts_does_not_support_itself():
    task = build(
        WIRES,
        """(:objects a b c) (:init (source a) (wire a b) (wire b c) (wire c b))
           (:goal (and (safe c) (safe b) (live a) (not (near b))))""",
    )
    assert judge(task, "(cut a b)").valid
    fault = UnmetGoal((Literal(("safe", "b")),), (Literal(("near", "b")),))
    assert judge(task, "(cut b c)").fault == fault
    assert task.domain.static_predicates == {"source"}


def test_a_chain_of_derivations_may_be_longer_than_the_stack():
    names = [f"n{number}" for number in range(1100)]
    wires = "".join(f"(wire n{number} n{number + 1})" for number in range(1099))
    task = build(
        WIRES, f"(:objects {' '.join(names)}) (:init (source n0) {wires}) (:goal (live n1099))"
    )
    assert simulate(task, []).valid
