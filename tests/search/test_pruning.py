"""Without a generator, a large failing task shrinks to within twice what its bug needs."""

import random
from dataclasses import replace

import pytest

from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.domains.generators import Recipe
from pytest_genplan.evaluation.program import Program
from pytest_genplan.language.reader import parse_task
from pytest_genplan.language.writer import format_task
from pytest_genplan.paths import BUNDLED
from pytest_genplan.search.counterexamples import minimize
from pytest_genplan.search.edits import Editor
from pytest_genplan.search.effort import Effort
from pytest_genplan.search.family import Family
from pytest_genplan.search.pruning import prune
from tests.domains.bundled import bundled, correct_program, unsolved
from tests.domains.lamps import open_lamps
from tests.testing.project import source as lamps_program

# It forgets that a package may need a truck after its flight.
NO_TRUCK_AFTER_A_FLIGHT = """
_solve = generate_solution
def generate_solution(objects, init, goal):
    plan, flown = [], set()
    for step in _solve(objects, init, goal):
        action, thing = step.strip("()").lower().split()[:2]
        if action == "unload-airplane":
            flown.add(thing)
        if not (action.endswith("load-truck") and thing in flown):
            plan.append(step)
    return plan
"""

SPANNER = """
def generate_solution(objects, init, goal):
    kinds = dict(objects)
    at = {fact[1]: fact[2] for fact in sorted(init) if fact[0] == "at"}
    links = {fact[1]: fact[2] for fact in init if fact[0] == "link"}
    (man,) = (name for name in at if kinds[name] == "man")
    here, plan, held = at[man], [], []
    while True:
        for name in [name for name in at if kinds[name] == "spanner" and at[name] == here]:
            plan.append(f"(pickup_spanner {here} {name} {man})")
            held.append(name)
        if here not in links:
            break
        plan.append(f"(walk {here} {links[here]} {man})")
        here = links[here]
    return plan + [f"(tighten_nut {here} {s} {man} {g[1]})" for s, g in zip(held[:MOST], goal)]
"""


def objects_after_shrinking(evaluator, folder, source, faulty, correct):
    task, examples = source.load(), [each.load() for each in folder.debugging]
    assert len(task.objects) >= 100
    (result,) = evaluator.run(faulty, task, [0])
    assert not result.solved
    bare = replace(source, generator=None, plan=lambda: None)
    small = minimize(evaluator, faulty, bare, result, shuffles=[0], examples=examples)
    print(len(task.objects), "objects became", format_task(small.task))
    assert evaluator.run(faulty, small.task, [0])[0].cause == result.cause
    assert not unsolved(evaluator, correct, [small.task])
    return len(small.task.objects)


def generated(folder, size, seed):
    return replace(folder.debugging[0], load=lambda: folder.generator.task(Recipe(size, seed)))


def test_ferry(evaluator):
    folder, correct = bundled("ferry"), correct_program("ferry")
    faulty = Program.read(BUNDLED / "tests/programs/planted/ferry.py")
    sources = (generated(folder, 110, seed) for seed in range(50))
    source = next(
        source
        for source in sources
        if len(source.load().objects) >= 100 and unsolved(evaluator, faulty, [source.load()])
    )
    # A car, l1 and l10.
    assert objects_after_shrinking(evaluator, folder, source, faulty, correct) <= 2 * 3


def test_logistics(evaluator):
    folder, correct = bundled("logistics"), correct_program("logistics")
    faulty = Program(correct.source + NO_TRUCK_AFTER_A_FLIGHT)
    source = next(each for each in folder.evaluation if len(each.load().objects) >= 100)
    # Two cities, three places, a plane, a truck and a package.
    assert objects_after_shrinking(evaluator, folder, source, faulty, correct) <= 2 * 8


def test_spanner_of_the_ipc_2023(evaluator, outside_benchmarks):
    folder = find_domain(str(outside_benchmarks / "ipc2023-learning/spanner"), BUNDLED)
    source = next(each for each in folder.evaluation if each.name == "testing-hard-p30")
    faulty, correct = (Program(f"{SPANNER}MOST = {most}\n") for most in (3, None))
    # Four nuts, four spanners, the man and two places.
    assert objects_after_shrinking(evaluator, folder, source, faulty, correct) <= 2 * 11


def test_a_large_task_that_fails_anyhow_is_cut_down_in_one_leap():
    task, tried = bundled("logistics").generator.task(Recipe(150, 0)), []
    small = prune(task, Family.of([task]), lambda each: tried.append(each) or True, tries=200)
    assert len(task.objects) > 300
    assert 5 * len(tried[0].objects) < len(task.objects)
    assert len(small.objects) <= 16


def test_a_bug_that_needs_some_order_is_shrunk_with_all_shuffles(evaluator, tmp_path):
    (sample,) = open_lamps(tmp_path, {"p.pddl": 9}).evaluation
    program = Program(lamps_program("if lamps[0] != min(lamps): return []"))
    results = evaluator.run(program, sample.load(), range(8))
    first = next(result for result in results if not result.solved)
    shuffles = sorted(range(8), key=lambda shuffle: shuffle != first.shuffle)
    small = minimize(evaluator, program, sample, first, shuffles=shuffles)
    assert len(small.task.objects) == 3  # Two lamps, and the mains.
    assert small.result.val == first.val


def test_only_solvable_tasks_of_the_family_are_tried():
    folder = bundled("spanner")
    examples = [source.load() for source in folder.debugging]
    family, tried = Family.of(examples), []

    def fails(task):
        tried.append(task)
        return sum(kind == "nut" for kind in task.objects.values()) >= 2

    small = prune(examples[1], family, fails, tries=100)
    assert sorted(small.objects.values()).count("spanner") == 2
    assert len({task.digest for task in tried}) == len(tried) > 3
    for task in tried:
        kinds = list(task.objects.values())
        assert kinds.count("spanner") >= kinds.count("nut")
        assert family.violation(task) is None


@pytest.mark.parametrize("tries", [0, 1, 5])
def test_the_budget_counts_tries(tmp_path, tries):
    task, tried = open_lamps(tmp_path, {"p.pddl": 40}).evaluation[0].load(), []
    assert prune(task, Family.of([task]), tried.append, tries) == task
    assert len(tried) == tries


def test_a_table_of_sums_gets_no_hole():
    """The bundled program for beluga rightly fails where a sum is missing."""
    examples = [source.load() for source in bundled("beluga").debugging]
    editor, task = Editor(Family.of(examples), Effort(10**6)), examples[4]
    assert "num" not in editor.droppable(task)
    sums = sorted(fact for fact in task.init if fact[0] == "fit-n-sum")
    assert list(editor.without_facts(task, sums[-1:])) == [task]


def test_a_set_of_weights_stays_whole():
    """Taking the heaviest that fits is right for every set of the domain, but not for any set."""
    examples = [source.load() for source in bundled("grocer").debugging]
    assert list(Editor(Family.of(examples), Effort(10**6)).droppable(examples[5])) == ["bag"]


def test_a_core_keeps_the_car_beside_the_ferry_if_every_example_has_one():
    ports, cars = [f"l{n}" for n in range(12)], [f"c{n}" for n in range(60)]
    init = ["(empty-ferry) (at-ferry l0) (at c0 l0)", *(f"(location {port})" for port in ports)]
    init += [f"(not-eq {a} {b})" for a in ports for b in ports if a != b]
    init += [f"(car {car})" for car in cars]
    init += [f"(at {car} l{1 + n % 7})" for n, car in enumerate(cars[1:])]
    goal = " ".join(f"(at {car} l{5 + n % 6})" for n, car in enumerate(cars))
    text = f"""(define (problem p) (:domain ferry) (:objects {" ".join(ports + cars)})
        (:init {" ".join(init)}) (:goal (and {goal})))"""
    task = parse_task(text, bundled("ferry").domain)
    core = Editor(Family.of([task]), Effort(10**7)).core(task, 1, random.Random(0))
    assert "c0" in core.objects
    assert len(core.objects) <= 6
