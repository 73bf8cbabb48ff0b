"""What numeric plans mean. Each is judged by VAL too, and its result is stored and read again."""

from fractions import Fraction

import pytest

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.result import Outcome, Result
from pytest_genplan.language.plans import parse_plan
from pytest_genplan.validation.faults import Reading, ValOpinion, ValueTooLarge
from pytest_genplan.validation.validator import Validator
from tests.language.cases import needs_val
from tests.validation.test_simulator import build, judge
from tests.validation.test_validation import script


def one_action(precondition="(and)", effect="(and)", goal="(and)", metric=""):
    """(x) is 6, (y) is 0, (z) is 0.1, and (u) has no value."""
    return build(
        f"""(:predicates (p)) (:functions (x) (y) (z) (u))
            (:action a :precondition {precondition} :effect {effect})""",
        f"(:init (= (x) 6) (= (y) 0) (= (z) 0.1)) (:goal {goal}) {metric}",
    )


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("(< (x) 6)", False),
        ("(<= (x) 6)", True),
        ("(= 6 x)", True),
        ("(< 2 1)", False),
        ("(= 1 1.0)", True),
        ("(>= (x) 6.5)", False),
        ("(> (x) 6)", False),
        ("(not (> (x) 6))", True),
        ("(not (= (x) 6))", False),
        ("(= (+ (z) (z) (z)) 0.3)", True),
        ("(= (- (x) (- 2 (- (x)))) -2)", True),
        ("(= (* 3 (/ 1 3) (x)) (x))", True),
        ("(imply (> (y) 0) (> (/ (x) (y)) 0))", True),
        ("(= (u) (u))", False),
        ("(not (= (u) (u)))", False),
        ("(not (and (> (x) 0) (> (u) 0)))", False),
        ("(not (and (> (u) 0) (< (x) 0)))", True),
        ("(or (> (u) 0) (> (x) 0))", True),
        ("(imply (> (u) 0) (p))", False),
        ("(> (/ (x) (y)) 0)", False),
        ("(not (> (/ (y) (y)) 0))", False),
    ],
)
def test_a_condition_means_the_same_wherever_it_stands(condition, holds):
    assert judge(one_action(precondition=condition), "(a)").valid is holds
    assert judge(one_action(goal=condition), "").valid is holds
    assert judge(one_action(effect=f"(when {condition} (p))", goal="(p)"), "(a)").valid is holds


@pytest.mark.parametrize(
    ("effect", "goal"),
    [
        ("(increase (x) 2)", "(= (x) 8)"),
        ("(decrease (x) 6.5)", "(= (x) -0.5)"),
        ("(assign (u) (x))", "(= (u) 6)"),
        ("(scale-up (x) (x))", "(= (x) 36)"),
        ("(scale-down (x) 9)", "(= (* (x) 3) 2)"),
        ("(and (assign (x) (y)) (assign (y) (x)))", "(and (= (x) 0) (= (y) 6))"),
        ("(and (increase (x) (x)) (decrease (x) 1) (increase (x) (x)))", "(= (x) 17)"),
        ("(and (increase (x) 1) (when (= (x) 6) (assign (y) (x))))", "(= (y) 6)"),
        ("(increase (total-cost) (* 2 (x)))", "(= (total-cost) 12)"),
    ],
)
def test_updates_are_worked_out_from_the_values_before_the_step(effect, goal):
    task = one_action(effect=effect, goal=goal)
    assert (judge(task, "(a)").valid, judge(task, "").valid) == (True, False)


@pytest.mark.parametrize(
    ("effect", "need"),
    [
        ("(increase (u) 1)", "(u) has a value"),
        ("(assign (x) (+ 1 (u)))", "(u) has a value"),
        ("(assign (x) (/ 1 (- (x) 6)))", "(not (= (- (x) 6) 0)); values: (x) = 6"),
        ("(and (scale-down (x) (y)) (increase (y) 1))", "(not (= (y) 0)); values: (y) = 0"),
        ("(and (assign (x) 1) (assign (x) 1))", "(x) is changed by one effect only"),
        ("(and (increase (x) 1) (scale-up (x) 2))", "(x) is changed by one effect only"),
        ("(and (assign (x) 1) (when (> (x) 0) (increase (x) 2)))", "(x) is changed by one effect"),
    ],
)
def test_a_step_whose_updates_have_no_result_does_not_apply(effect, need):
    assert need in judge(one_action(effect=effect), "(a)").fault.describe()


TANKS = build(
    """(:types tank) (:functions (level ?t - tank) (size ?t - tank))
       (:action fill :parameters (?t - tank)
         :precondition (and (> (size ?t) 1) (<= (+ (level ?t) 1.5) (size ?t)))
         :effect (increase (level ?t) 1.5))""",
    """(:objects a b c - tank)
       (:init (= (level a) 0) (= (size a) 4) (= (level b) (/ 1 3)) (= (size b) 1) (= (size c) 2))
       (:goal (forall (?t - tank) (>= (level ?t) 1)))""",
)


def test_a_failed_step_shows_the_values_at_that_step():
    assert judge(TANKS, "(fill a) (fill a) (fill a)").fault.describe() == (
        "step 3, (fill a): unmet precondition: (<= (+ (level a) 1.5) (size a)); "
        "values: (level a) = 3, (size a) = 4"
    )
    assert judge(TANKS, "(fill b)").fault.with_conditions(str).static == ("(> (size b) 1)",)


def test_an_unmet_goal_shows_the_objects_and_the_values_at_the_end():
    fault = judge(TANKS, "(fill a)").fault
    assert fault.values == (Reading(("level", "b"), "(/ 1 3)"), Reading(("level", "c"), None))
    assert fault.describe() == (
        "the goal is not reached; missing: (>= (level b) 1), (>= (level c) 1); "
        "values: (level b) = (/ 1 3), (level c) has no value"
    )


def test_a_rule_may_compare_values():
    task = build(
        """(:predicates (hot)) (:functions (heat)) (:derived (hot) (> (heat) 1))
           (:action burn :effect (increase (heat) 1)) (:action cook :precondition (hot))""",
        "(:init (= (heat) 0)) (:goal ())",
    )
    assert judge(task, "(burn) (burn) (cook)").valid
    assert judge(task, "(burn) (cook)").fault.with_conditions(str).changeable == ("(hot)",)


@pytest.mark.parametrize(
    ("metric", "cost"),
    [
        ("", 3),
        ("(:metric minimize (z))", 0.4),
        ("(:metric minimize (* 10 z))", 4),
        ("(:metric maximize (z))", -0.4),
        ("(:metric minimize (+ (* 2 (total-time)) (x)))", 12),
        ("(:metric maximize (total-time))", -3),
        ("(:metric minimize (/ (x) 9))", float(Fraction(2, 3))),
        ("(:metric minimize 0)", 0),
        ("(:metric minimize (u))", None),
        ("(:metric minimize (/ (x) (y)))", None),
    ],
)
def test_the_cost_is_what_the_metric_minimizes(metric, cost):
    verdict = judge(one_action(effect="(increase (z) 0.1)", metric=metric), "(a) (a) (a)")
    assert (verdict.valid, verdict.cost, type(verdict.cost)) == (True, cost, type(cost))


def test_values_stay_exact_however_long_they_get():
    task = one_action(effect="(scale-up (x) 7)", goal=f"(= (x) {6 * 7**200})")
    assert judge(task, "(a)" * 200).valid
    assert not judge(
        one_action(effect="(scale-up (x) 7)", goal=f"(> (x) {6 * 7**200})"), "(a)" * 200
    ).valid


@pytest.mark.parametrize("effect", ["(scale-up (x) (x))", "(assign (x) (/ 1 (+ 7 (* (x) (x)))))"])
def test_a_value_that_grows_without_bound_is_refused(effect):
    task = one_action(effect=effect)
    verdict = judge(task, "(a)" * 1000)
    assert isinstance(verdict.fault, ValueTooLarge)
    assert Result.of_plan((), verdict).outcome is Outcome.ERROR
    with pytest.raises(GenplanError, match=r"step 1\d, \(a\): .* \(x\) .* limit of 1000 digits"):
        Validator().judge_one(task, parse_plan("(a)" * 1000))


@needs_val
@pytest.mark.parametrize("mode", ["both", "val"])
@pytest.mark.parametrize(
    ("condition", "valid", "opinion"),
    [
        ("(> (x) 6)", False, ValOpinion.AGREED),
        ("(> 3000000000 (x))", True, ValOpinion.AGREED),
        ("(= (+ (z) 0.2) 0.3)", True, ValOpinion.AGREED),
        ("(>= (x) 6.00001)", False, ValOpinion.ROUNDED),
        ("(< (x) 6.00001)", True, ValOpinion.ROUNDED),
        ("(= (+ (* 1e9 1e9 1e9) 1) (* 1e9 1e9 1e9))", False, ValOpinion.ROUNDED),
        ("(>= (/ (x) (y)) 1)", False, ValOpinion.NO_VERDICT),
    ],
)
def test_the_exact_verdict_stands_where_val_rounds(mode, condition, valid, opinion):
    verdict = Validator(mode).judge_one(one_action(precondition=condition), [("a",)])
    assert (verdict.valid, verdict.val) == (valid, opinion)


def test_rounding_excuses_no_other_disagreement(tmp_path):
    contrary = script(tmp_path, "echo 'Checking plan: p'; echo 'Plan valid'")
    (verdict,) = Validator("both", contrary).judge(one_action("(>= (x) 6.01)"), [[("a",)]])
    assert verdict.val is ValOpinion.DISAGREED
