"""One message for each way to fail, and long tasks cut around the fault."""

import pytest

from pytest_genplan.domains.generators import Recipe
from pytest_genplan.synthesis.prompting.excerpts import MOST_FACTS, inputs_of
from tests.synthesis.scripted import CORRECT, Scripted, Synthesis, gripper


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("while True: pass", "time limit of 1 seconds"),
        ("while True: pass", "inside these loops, outermost first:\n  line 2"),
        ("return bytearray(10**11)", "ran out of memory"),
        ("return {}['x']", "  line 2, in generate_solution: return {}['x']\nKeyError: 'x'"),
        ("return (", "SyntaxError"),
        ("import os; os._exit(3)", "ended with exit status 3"),
        ("return None", "did not give a list of actions"),
        ("return ['(move room2 moon)']", "names moon, which is no object"),
        ("return ['(fly room2)']", "is no action of this domain. These are the actions:\n(move"),
        ("return ['(move room2)']", "wrong number of arguments. The action is written (move ?here"),
        ("return ['(move room0 room1)']", "must not undo it:\n(at-robby room0)"),
        ("return ['(move room2 ball0)']", "these arguments at all:\n(room ball0)"),
        ("return []", "must be true, and are false:\n(at ball0 room3)\n(at ball2 room3)"),
    ],
)
def test_each_fault_has_its_message(tmp_path, body, message):
    first = sorted(gripper().debugging[0].load().init)
    program = CORRECT.split("\n", 3)[3].replace(
        "def generate_solution", "def correct"
    )  # Only the first task fails, so that one timeout is all that the test waits for.
    faulty = (
        f"def generate_solution(objects, init, goal):\n    {body}\n{program}"
        f"faulty = generate_solution\n"
        f"def generate_solution(o, i, g):\n"
        f"    return (faulty if sorted(i) == {first} else correct)(o, i, g)\n"
    )
    run = Synthesis(tmp_path, Scripted([faulty, CORRECT]), timeout=1.0)

    assert message in run.prompts("reflect")[0]
    assert "program.py" not in run.prompts("reflect")[0]


def test_a_failure_under_only_some_orders_says_so(tmp_path):
    program = CORRECT.replace("    at = ", "    assert objects[0] < objects[1]\n    at = ", 1)
    run = Synthesis(tmp_path, Scripted([program, CORRECT]))

    assert "depends on the order" in run.prompts("reflect")[0]


def test_a_large_task_keeps_the_facts_of_the_fault_and_every_predicate():
    task = gripper().generator.task(Recipe(3000, 1))
    ball = max(fact[1] for fact in task.init if fact[0] == "ball")

    init = inputs_of(task, focus={ball}).init

    assert len(init.items) == MOST_FACTS
    assert init.omitted == len(task.init) - MOST_FACTS > 0
    assert {fact for fact in task.init if ball in fact} <= set(init.items)
    assert {fact[0] for fact in init.items} == {fact[0] for fact in task.init}
