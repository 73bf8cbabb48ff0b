import pytest

from pytest_genplan.errors import GenplanError
from pytest_genplan.language import plans
from pytest_genplan.language.plans import format_plan, parse_plan, parse_step
from pytest_genplan.language.reader import parse_domain, parse_task

STEPS = [("pour", "mug"), ("rest",)]


@pytest.mark.parametrize(
    "text",
    [
        format_plan(STEPS),
        "\ufeff( POUR\tMug )\r\r(rest )",
        "(pour\n mug) (rest)",
        "; found (at last)\n(pour mug) ; first )\n\n(rest)\n; cost = 2 (unit cost)\n",
        "(pour mug)\n(rest)\ncost = 2 (unit cost)\n",
        "(pour mug)\n(rest)\nPlan cost: 2\n",
        "0: (pour mug)\n1: (rest)\n",
        "1. (pour mug)\n2) (rest)\n",
        "0.000: (pour mug) [1.000]\n1.001: (rest) [1]\n",
        "step    0: POUR MUG\n        1: REST\n",
        " 0.0003: (POUR MUG) [D:1.00; C:0.10]\n 1.0005: (REST) [D:1.00; C:0.10]\n",
        "STEP 0: pour(mug)\nSTEP 1:\nSTEP 2: rest()\n",
        "STEP 0.0: pour(mug) rest()\n",
        "(pour, mug,), (rest)",
        "(pour,mug)\n(rest ,)",
        "0: POUR, MUG\n1: REST\n2: REACH-GOAL\n",
        "2: (reach-goal)\n1: (rest)\n0: (pour mug)\n",
        "```\n(pour mug)\n(rest)\n```\n",
        "  ~~~~ pddl\r\n(pour mug)\r\n(rest)\r\n  ~~~~",
        "```lisp\n(pour mug)\n(rest)",
        "```(pour mug) (rest)```",
        "A plan (short):\n```plan\n1. (pour mug)\n2. (rest)\n```\n1: It pours; then rests.",
        "```\n(pour mug)\n```\n(rest)\n",
        "- `(pour mug)`\n* (rest)\n",
        "1. `(pour mug)`\n2. `(rest)`\n",
    ],
)
def test_plans_as_planners_write_them(text):
    assert parse_plan(text) == STEPS


def test_names_of_the_task_are_no_slips():
    domain = parse_domain(
        "(define (domain d) (:predicates (at ?x)) (:action go :parameters (?x ?y) :effect (at ?y))"
        " (:action reach-goal :parameters () :effect (and)))"
    )
    task = parse_task("(define (problem p) (:domain d) (:objects a c1,2) (:goal (at a)))", domain)
    steps = parse_plan("(go a, c1,2) (reach-goal)", task=task)
    assert steps == [("go", "a", "c1,2"), ("reach-goal",)]


def test_only_a_last_reach_goal_is_dropped():
    assert parse_plan("(reach-goal) (reach-goal mug)") == [("reach-goal",), ("reach-goal", "mug")]


def test_arguments_between_commas():
    assert parse_plan("STEP 0: stir(mug,spoon)") == [("stir", "mug", "spoon")]


@pytest.mark.parametrize(
    "text",
    [
        "10: (rest)\n9: (pour mug)\n",
        "0.5: (rest) [1]\n0.25: (pour mug) [1]\n",
        "1: (pour mug)\n1: (rest)\n",
        "2: (pour mug)\n(rest)\n",
        "2. (pour mug)\n1. (rest)\n",
    ],
)
def test_times_decide_the_order_if_every_step_has_one(text):
    assert parse_plan(text) == STEPS


@pytest.mark.parametrize("text", ["", "\n \n", "; cost = 0 (unit cost)"])
def test_a_plan_may_be_empty(text):
    assert parse_plan(text) == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("(pour mug)\nand so on", "2:1: 'and so on' is not an action in brackets"),
        ("(pour mug))\n(rest)", "1:11: ')' names no action"),
        ("(pour mug\n(rest)", "1:1: '(pour mug' has unbalanced brackets"),
        ("(rest) [1; (rest)]", "1:8: '[1' is not an action in brackets"),
        ("STEP 0: rest() and so on", "1:1: 'STEP 0: rest() and so on' has text outside"),
        ("(rest)\n  ()", "2:3: '()' names no action"),
        ("Try:\n```\n(rest)\nand so on\n```", "4:1: 'and so on' is not an action in brackets"),
        ("```\n(rest)\n```\n```\n(pour mug)\n```", "4:1: a second fenced block"),
        ("(pour (mug))", "1:1: '(pour (mug))' has brackets inside an action"),
    ],
)
def test_other_text_in_a_plan_is_an_error(text, message):
    with pytest.raises(GenplanError) as error:
        parse_plan(text, "plan")
    assert str(error.value).startswith(f"plan:{message}")


@pytest.mark.parametrize("step", ["(rest)\n", "0: rest\n"])
def test_the_number_of_steps_is_limited(monkeypatch, step):
    monkeypatch.setattr(plans, "MAX_STEPS", 5)
    assert len(parse_plan(step * 5)) == 5
    with pytest.raises(GenplanError, match="limit of 5 steps"):
        parse_plan(step * 6)


def test_case_and_spacing_of_a_step_are_free():
    assert parse_step(" (  Pour\tMUG )\n") == ("pour", "mug")
    assert parse_step("(stir mug, spoon)") == ("stir", "mug", "spoon")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "names no action"),
        ("( )", "names no action"),
        ("pour mug", "is not an action in brackets"),
        ("(pour mug)\n(rest)", "holds more than one action"),
        ("(pour mug) ; (rest)", "holds a comment"),
        ("(pour ;mug\n)", "holds a comment"),
        ("1: (pour mug)", "has text outside its brackets"),
        ("(pour mug", "has unbalanced brackets"),
        ("((pour mug))", "has brackets inside an action"),
    ],
)
def test_a_step_is_exactly_one_action(text, cause):
    with pytest.raises(GenplanError, match=cause):
        parse_step(text)
