import random
from fractions import Fraction

import pytest

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.inputs import program_inputs
from pytest_genplan.evaluation.program import Program
from pytest_genplan.language.reader import parse_domain, parse_task
from pytest_genplan.validation.simulator import simulate

DOMAIN = parse_domain(
    """(define (domain cups) (:types cup lid) (:predicates (hot ?c - cup) (near ?c ?d - cup))
       (:functions (level ?c - cup) (total-cost))
       (:action pour :parameters (?c - cup) :effect (increase (level ?c) 0.5)))"""
)
HOT_A, HOT_B = ("hot", "a"), ("hot", "b")


def cups(goal, init="(= (level a) 2) (= (level b) 0.25)", names="a b"):
    text = f"(define (problem p) (:domain cups) (:objects {names} - cup) (:init {init})"
    return parse_task(f"{text} (:goal {goal}))", DOMAIN)


def printed(evaluator, source, task, shuffles=(0,)):
    outputs = [result.output for result in evaluator.run(Program(source), task, shuffles)]
    return [eval(output, {"Fraction": Fraction}) for output in outputs]


@pytest.mark.parametrize(
    ("goal", "expected"),
    [
        ("(forall (?c - cup) (hot ?c))", {HOT_A, HOT_B}),
        ("(forall (?c - cup) (not (hot ?c)))", {("not", HOT_A), ("not", HOT_B)}),
        ("(exists (?c - cup) (hot ?c))", {("or", HOT_A, HOT_B)}),
        ("(imply (hot b) (hot a))", {("or", ("not", HOT_B), HOT_A)}),
        ("(not (and (hot a) (hot b)))", {("not", ("and", HOT_A, HOT_B))}),
        (
            "(or (hot b) (and (hot a) (not (hot b))))",
            {("or", HOT_B, ("and", HOT_A, ("not", HOT_B)))},
        ),
        (
            "(forall (?c ?d - cup) (imply (not (= ?c ?d)) (near ?c ?d)))",
            {("near", "a", "b"), ("near", "b", "a")},
        ),
        ("(and (forall (?l - lid) (hot a)) (= a a))", set()),
        ("(exists (?l - lid) (hot a))", {("or",)}),
        (
            "(<= (+ (level a) 1.5) (level b))",
            {("<=", ("+", ("level", "a"), Fraction(3, 2)), ("level", "b"))},
        ),
        ("(forall (?c - cup) (= (level ?c) 3))", {("=", ("level", c), 3) for c in "ab"}),
    ],
)
def test_a_program_gets_any_goal(evaluator, goal, expected):
    source = "def get_plan(objects, init, goal): print(goal)"
    assert printed(evaluator, source, cups(goal)) == [expected]


def random_goal(rng, depth, terms):
    kind = rng.choice(["and", "or", "not", "imply", "exists", "forall"]) if depth else ""
    if kind in ("exists", "forall"):
        variable = rng.choice(["?x", "?y"])
        return f"({kind} ({variable} - cup) {random_goal(rng, depth - 1, [*terms, variable])})"
    if kind:
        count = {"not": 1, "imply": 2}.get(kind, rng.randrange(4))
        return f"({kind} {' '.join(random_goal(rng, depth - 1, terms) for _ in range(count))})"
    x, y = rng.choice(terms), rng.choice(terms)
    return rng.choice([f"(hot {x})", f"(near {x} {y})", f"(= {x} {y})"])


def holds(goal, facts):
    if goal[0] in ("and", "or"):
        return (all if goal[0] == "and" else any)(holds(part, facts) for part in goal[1:])
    return not holds(goal[1], facts) if goal[0] == "not" else goal in facts


def test_an_expanded_goal_holds_just_when_the_goal_does():
    rng = random.Random(0)
    facts = ["(hot a)", "(hot b)", "(near a b)", "(near b a)", "(near b b)"]
    verdicts = []
    for _ in range(400):
        task = cups(random_goal(rng, 3, ["a", "b"]), " ".join(rng.sample(facts, rng.randrange(6))))
        verdicts.append(simulate(task, []).valid)
        assert all(holds(goal, task.init) for goal in program_inputs(task)[2]) == verdicts[-1]
    assert 100 < sum(verdicts) < 300


def test_a_goal_that_expands_too_far_is_refused(evaluator):
    names = " ".join(f"c{number}" for number in range(200))
    task = cups("(forall (?a ?b ?c ?d - cup) (near ?a ?d))", "", names)
    with pytest.raises(
        GenplanError, match=r"expands to 1,600,000,000 conditions.*at most 1,000,000"
    ):
        evaluator.run(Program(""), task, [0])


@pytest.mark.parametrize(
    "header",
    [
        "def generate_solution(objects, init, goal, values):",
        "def get_plan(o, i, g, values=None, /):",
        "def get_plan(o, i, g, *, values):",
        "import functools\n"
        "@lambda f: functools.wraps(f)(lambda *given: f(*given))\n"
        "def get_plan(o, i, g, values):",
    ],
)
def test_a_fourth_parameter_gets_the_initial_values(evaluator, header):
    (values,) = printed(evaluator, f"{header} print(values)", cups("()"))
    assert values == {("level", "a"): 2, ("level", "b"): Fraction(1, 4), ("total-cost",): 0}
    assert type(values["level", "a"]) is int


def test_values_are_fresh_and_shuffled_and_change_nothing_else(evaluator):
    task = cups("()", " ".join(f"(= (level {c}) 1)" for c in "abcdef"), "a b c d e f")
    body = "print([list(objects), random.random(), list(values)]); values.clear()"
    start = "import random\ndef get_plan(objects, init, goal, "
    with_values = printed(evaluator, f"{start}values): {body}", task, range(4))
    without = printed(evaluator, f"{start}other=(), values={{}}): {body}", task, range(4))

    assert [each[:2] for each in with_values] == [each[:2] for each in without]
    assert [each[2] for each in without] == [[]] * 4
    assert len({tuple(each[2]) for each in with_values}) == 4
    assert {len(each[2]) for each in with_values} == {7}
