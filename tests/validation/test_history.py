from pytest_genplan.language.plans import parse_plan
from pytest_genplan.language.reader import parse_domain, parse_task
from pytest_genplan.validation.history import history
from pytest_genplan.validation.simulator import simulate

DOMAIN = """
(define (domain trays)
  (:requirements :adl :numeric-fluents :derived-predicates)
  (:predicates (at ?tray ?place) (path ?a ?b) (dirty ?tray) (served ?place) (ready ?tray))
  (:functions (charge ?tray))
  (:derived (ready ?tray) (not (dirty ?tray)))
  (:action move
    :parameters (?tray ?from ?to)
    :precondition (and (at ?tray ?from) (path ?from ?to) (>= (charge ?tray) 1))
    :effect (and (not (at ?tray ?from)) (at ?tray ?to) (decrease (charge ?tray) 1)))
  (:action serve
    :parameters (?place)
    :precondition (exists (?tray) (and (at ?tray ?place) (ready ?tray)))
    :effect (and (served ?place) (forall (?tray) (when (at ?tray ?place) (dirty ?tray))))))
"""
CROWD = [f"t{number}" for number in range(2, 60)]


def lines(plan, goal="(served b)"):
    task = parse_task(
        f"""(define (problem p) (:domain trays) (:objects a b c t1 {" ".join(CROWD)})
        (:init (at t1 a) {" ".join(f"(at {tray} c)" for tray in CROWD)}
          (path a a) (path a b) (path b a) (path c a) (= (charge t1) 2.5))
        (:goal {goal}))""",
        parse_domain(DOMAIN),
    )
    steps = parse_plan(plan.replace(") ", ")\n"), task=task)
    return list(map(str, history(task, steps, simulate(task, steps).fault)))


def test_a_failing_step_shows_where_the_object_is_and_what_moved_it():
    assert lines("(move t1 a b) (serve b) (move t1 a b) (move t1 b a)") == [
        "(at t1 a) is false since step 1, (move t1 a b)",
        "(at t1 b) holds since step 1, (move t1 a b)",
        "(dirty t1) holds since step 2, (serve b)",
    ]


def test_deleting_and_adding_a_fact_at_once_is_no_change():
    assert "(at t1 a) holds since the start" in lines("(move t1 a a) (move t1 b a)")


def test_a_numeric_condition_shows_the_step_that_last_changed_the_value():
    found = lines("(move t1 a b) (move t1 b a) (serve a) (move t1 a b)")
    assert found[0] == "(charge t1) = 0.5 since step 2, (move t1 b a)"
    assert lines("(move t2 c a)")[0] == "(charge t2) has no value since the start"


def test_a_goal_shows_its_own_object_before_the_crowd():
    found = lines("(move t1 a b)", "(at t1 c)")
    assert found[:2] == [
        "(at t1 c) is false since the start",
        "(at t1 b) holds since step 1, (move t1 a b)",
    ]
    assert len(found) <= 6


def test_a_static_condition_shows_its_own_predicate():
    assert "(path c a) holds since the start" in lines("(move t1 a c)")


def test_forbidden_derived_and_quantified_conditions():
    plan = "(move t1 a b) (serve b)"
    dirty = "(dirty t1) holds since step 2, (serve b)"
    assert lines(plan, "(not (dirty t1))")[0] == dirty
    assert dirty in lines(plan, "(ready t1)")
    assert not any("ready" in line for line in lines(plan, "(ready t1)"))
    assert lines(plan + " (serve b)")[0] == "(at t1 b) holds since step 1, (move t1 a b)"


def test_other_faults_and_valid_plans_have_none():
    assert lines("(fly t1)") == lines("(move t1 a b) (serve b)") == []
