import ast
import sys

import pytest

from pytest_genplan.evaluation.evaluator import Evaluator, Limits
from pytest_genplan.evaluation.inputs import program_inputs
from pytest_genplan.evaluation.program import Program
from pytest_genplan.language.reader import parse_domain, parse_task
from pytest_genplan.validation.validator import Validator
from tests.evaluation import lamps
from tests.evaluation.processes import linux_only

SHOW_ORDERS = lamps.program(
    "print([list(objects), list(init), list(goal), list(set(objects)), random.random()])",
    "import random\n",
)
TYPED = """
(define (domain rooms) (:types room) (:constants Hall - room)
  (:predicates (lit ?r - room) (night)) (:functions (total-cost))
  (:action wait :parameters () :effect (and (night) (increase (total-cost) 1))))
"""


def rooms(goal):
    text = f"""(define (problem p) (:domain rooms) (:objects Attic - room)
               (:init (NIGHT) (lit attic) (= (total-cost) 0)) (:goal {goal}))"""
    return parse_task(text, parse_domain(TYPED))


def orders(evaluator, task, shuffles):
    return [ast.literal_eval(r.output) for r in evaluator.run(SHOW_ORDERS, task, shuffles)]


def test_a_right_program_solves_every_shuffle(evaluator):
    results = evaluator.run(lamps.program(lamps.SOLUTION), lamps.task("abcdef"), [2, 0, 1])
    assert [(r.shuffle, r.solved, r.cost) for r in results] == [(n, True, 6) for n in (2, 0, 1)]
    assert lamps.stored_and_read(results[0]) == results[0]


def test_inputs_have_types_constants_and_negative_goals(evaluator):
    task = rooms("(and (night) (not (lit hall)))")
    expected = (
        [("attic", "room"), ("hall", "room")],
        [("lit", "attic"), ("night",)],
        [("night",), ("not", ("lit", "hall"))],
    )
    assert program_inputs(task) == expected
    program = lamps.program("print((sorted(objects), sorted(init), sorted(goal)))\nreturn []")
    (result,) = evaluator.run(program, task, [0])
    assert ast.literal_eval(result.output) == expected
    assert result.solved
    assert lamps.stored_and_read(result).plan == ()


def test_everything_varies_with_the_shuffle_and_the_seed_and_nothing_else(evaluator):
    task = lamps.task("abcdefghijkl")
    first, second = orders(evaluator, task, [0, 1])
    assert all(one != other for one, other in zip(first, second, strict=True))
    with Evaluator(Validator("builtin")) as fresh:
        assert orders(fresh, lamps.task("LKJIHGFEDCBA"), [1]) == [second]
    with Evaluator(Validator("builtin"), seed=1) as reseeded:
        (third,) = orders(reseeded, task, [0])
    assert all(one != other for one, other in zip(first, third, strict=True))


def test_a_program_that_depends_on_order_is_caught(evaluator):
    program = lamps.program("assert objects[0] == 'a'\n" + lamps.SOLUTION)
    tasks = [lamps.task(["a", f"b{number}"]) for number in range(4)]
    outcomes = [{r.outcome for r in evaluator.run(program, task, range(4))} for task in tasks]
    assert {"solved", "exception"} in outcomes


def test_nothing_carries_over(run):
    body = """
        assert not calls and not hasattr(math, "seen") and len(init) == 2
        calls.append(1)
        math.seen = True
        init.clear()
        return ["(switch-on a)", "(switch-on b)"]
    """
    assert [run(body, "import math\ncalls = []\n").outcome for _ in range(2)] == ["solved"] * 2


def test_get_plan_is_accepted_and_generate_solution_preferred(evaluator):
    right = lamps.program(lamps.SOLUTION).source
    for source in (right.replace("generate_solution", "get_plan"), right + "get_plan = None"):
        assert evaluator.run(Program(source), lamps.task(), [0])[0].solved


def test_case_and_spacing_are_free(run):
    result = run('return ["  ( SWITCH-ON\\tA )\\n", "(switch-on  b)"]')
    assert result.solved
    assert result.plan == (("switch-on", "a"), ("switch-on", "b"))


@pytest.mark.parametrize(
    "before",
    [
        "if __name__ == '__main__':\n    raise SystemExit\n",
        "from __future__ import annotations\nimport dataclasses, pickle\n"
        "@dataclasses.dataclass\nclass Lamp:\n    name: str\npickle.dumps(Lamp('a'))\n",
        "print('\\ud800 é ✓' * 100_000)\n",
        "import sys\nprint('bye', end='')\nsys.stdout.close()\n",
        "import os\nprint('bye', end='')\nos.close(1)\n",
        "import threading, time\nthreading.Thread(target=time.sleep, args=(3600,)).start()\n",
        "import signal\nsignal.signal(signal.SIGALRM, lambda *_: 0)\nsignal.alarm(100)\n",
        "pattern = '\\d' is 1\n",
    ],
)
def test_habits_of_programs_do_no_harm(run, before):
    result = run(lamps.SOLUTION, before)
    assert result.solved, result.fault


@linux_only
def test_a_generous_recursion_limit_is_no_crash(run):
    before = """
        import functools, sys
        sys.setrecursionlimit(10**6)
        def depth(n):
            return n and 1 + depth(n - 1)
        depth(200_000)
        if sys.version_info < (3, 12):  # later versions limit recursion through C themselves
            depth = functools.cache(depth)
            depth(60_000)
    """
    result = run(lamps.SOLUTION, before.rstrip(" "))
    assert result.solved, result.fault


@linux_only
def test_runaway_recursion_under_a_huge_limit_runs_out_of_memory():
    program = lamps.program(
        "generate_solution(1, 2, 3)", "import sys\nsys.setrecursionlimit(10**9)\n"
    )
    with Evaluator(Validator("builtin"), Limits(memory_mib=64)) as evaluator:
        (result,) = evaluator.run(program, lamps.task(), [0])
    # Python 3.13.0 itself has a segmentation fault when there is no room for another frame.
    assert result.outcome in (("memory",) if sys.version_info < (3, 13) else ("memory", "crash"))


def test_only_the_end_of_the_output_is_kept(run):
    result = run("for n in range(50_000): print(n)\nprint('last', end='')\n" + lamps.SOLUTION)
    assert result.output.endswith("49999\nlast")
    assert len(result.output) == 2**16


def test_a_program_file_is_read_as_python_would(tmp_path):
    path = tmp_path / "p.py"
    path.write_bytes(b"\xef\xbb\xbfx = 1\r\n")
    assert Program.read(path).digest == Program("x = 1\n").digest
    path.write_bytes(b"# coding: latin-1\nx = '\xe9'\n")
    assert Program.read(path).line(2) == "x = 'é'"
    path.write_bytes(b"\xff\xfe\x00")
    assert "saved as UTF-16" in Program.read(path).bad_text.cause
