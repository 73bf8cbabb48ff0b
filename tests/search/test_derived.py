"""Tasks derived from the six debugging tasks alone, without their plans."""

import os
import re
import subprocess
import sys
from itertools import islice

import pytest

from pytest_genplan.domains.generators import Recipe
from pytest_genplan.evaluation.program import Program
from pytest_genplan.language.fingerprint import fingerprint
from pytest_genplan.paths import BUNDLED
from pytest_genplan.search.derived import derive, read_examples
from pytest_genplan.search.family import Family
from pytest_genplan.search.renamed import rename_objects
from tests.domains.bundled import THOROUGH, bundled, correct_program, every_domain, unsolved
from tests.domains.lamps import open_lamps, task_text


def derived(name, count, seed=0):
    return list(islice(derive(read_examples(bundled(name).debugging), seed), count))


@every_domain
def test_they_have_plans_and_raise_no_false_alarm(evaluator, name):
    made = derived(name, 200 if THOROUGH else 2)
    examples = read_examples(bundled(name).debugging)
    tasks = [each.task for each in made]
    assert len({task.digest for task in (*tasks, *examples)}) == len(made) + 6 >= 8
    assert not any(map(Family.of(examples).violation, tasks))
    assert all(evaluator.validator.judge_one(each.task, each.plan).valid for each in made)
    path = next(BUNDLED.glob(f"synthesized/{name}/*/guided-run1.py"))
    assert not unsolved(evaluator, Program.read(path), tasks)
    assert not unsolved(evaluator, correct_program(name), tasks)
    print(f"{name}: {len(tasks)} derived tasks")


@pytest.mark.parametrize(
    ("name", "cause"), [("blocksworld", "needs (clear ...)"), ("logistics", "bad-output")]
)
def test_they_find_the_planted_bugs_that_need_no_size(evaluator, name, cause):
    program = Program.read(BUNDLED / "tests/programs/planted" / f"{name}.py")
    causes = unsolved(evaluator, program, [each.task for each in derived(name, 20)]).values()
    assert causes
    assert all(cause in each for each in causes)


@pytest.mark.parametrize("name", ["blocksworld", "gripper", "logistics"])
def test_large_examples_are_cut_down(evaluator, name):
    examples = [bundled(name).generator.task(Recipe(100, seed)) for seed in range(3)]
    assert all(len(task.objects) > 80 for task in examples)
    made = list(islice(derive(examples, 0), 10))
    assert len(made) == 10
    assert all(re.match(r"derived from \S+ by keeping \d+ goal", each.story) for each in made)
    assert not unsolved(evaluator, correct_program(name), [each.task for each in made])


def test_all_four_edits_are_used():
    stories = " ".join(each.story for each in derived("ferry", 20))
    for edit in (r"dropping \d goal", r"(by|then) dropping [cl]\d", "steps later", "steps away"):
        assert re.search(edit, stories)


def test_the_seed_fixes_them_whatever_the_order_of_sets():
    code = (
        "from tests.search.test_derived import derived\n"
        "for name in ('logistics', 'blocksworld'):\n"
        "    print([(d.task.digest, d.plan, d.story) for d in derived(name, 10)])"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", code], cwd=BUNDLED, env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in "12"
    }
    assert len(outputs) == 1
    assert derived("ferry", 3) == derived("ferry", 5)[:3] != derived("ferry", 3, seed=1)


def test_nothing_unsolvable_is_derived_from_an_unsolvable_example(tmp_path):
    folder = open_lamps(tmp_path, {"p.pddl": task_text(4).replace("(live mains)", "")})
    assert not list(derive(read_examples(folder.evaluation), 0))


@every_domain
def test_a_fingerprint_tells_tasks_apart_but_not_names(name):
    tasks = read_examples(bundled(name).debugging)
    marks = list(map(fingerprint, tasks))
    assert [fingerprint(rename_objects(task, 1)) for task in tasks] == marks
    assert len(set(marks)) >= len({task.size for task in tasks})
