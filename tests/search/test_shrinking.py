import pytest

from pytest_genplan.domains.generators import Recipe
from pytest_genplan.domains.variants import make_variant
from pytest_genplan.evaluation.evaluator import Evaluator, Limits
from pytest_genplan.evaluation.program import Program
from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.language.writer import format_task
from pytest_genplan.search.counterexamples import minimize
from pytest_genplan.search.renamed import rename_objects
from pytest_genplan.search.shrinking import shrink
from pytest_genplan.validation.validator import Validator
from tests.domains.lamps import GENERATOR, open_lamps


def lit(task):
    return sum(fact[0] == "on" for fact in task.init)


def lamps(task):
    return len(task.objects) - 1


def program(*lines):
    return Program(
        "def generate_solution(objects, init, goal):\n"
        "    dark = [fact[1] for fact in init if fact[0] == 'off']\n"
        + "".join(f"    {line}\n" for line in lines)
        + "    return [f'(switch {lamp})' for lamp in dark]\n"
    )


@pytest.fixture
def folder(tmp_path):
    """Its first evaluation task is the generator's, and its second is not."""
    generator = open_lamps(tmp_path, {"generator.py": GENERATOR}).generator
    files = {
        "tasks.toml": "debug = []\neval = [[60, 1], [60, 2]]",
        "debug/one.pddl": 1,
        "eval/eval-01.pddl": format_task(generator.task(Recipe(60, 1))),
        "eval/eval-02.pddl": 25,
    }
    return open_lamps(tmp_path, files)


def test_a_stored_task_shrinks_to_what_the_failure_needs(folder):
    """Fresh tasks would hardly hold eight lamps that are all lit: this takes the recorded draws."""
    source = folder.evaluation[0]
    assert lit(source.load()) >= 8
    small = shrink(source, lambda task: lit(task) >= 8, tries=200)
    assert (lamps(small), lit(small)) == (8, 8)


def test_a_task_from_elsewhere_is_replaced_by_a_small_generated_one(folder):
    assert lamps(shrink(folder.evaluation[1], lambda task: lamps(task) >= 3, tries=50)) == 3


def test_the_tasks_of_a_variant_shrink_within_the_variant(folder):
    variant = make_variant(folder, "anonymized")
    small = shrink(variant.evaluation[0], lambda task: lamps(task) >= 3, tries=30)
    assert (lamps(small), small.domain) == (3, variant.domain)


@pytest.mark.parametrize("tries", [0, 1, 17])
def test_the_budget_counts_tries_and_no_task_is_tried_twice(folder, tries):
    tried = []
    source = folder.evaluation[0]
    assert shrink(source, lambda task: tried.append(task.digest), tries) == source.load()
    assert len(tried) == len(set(tried)) == tries


def test_without_a_generator_the_task_stays(tmp_path):
    (source,) = open_lamps(tmp_path, {"a.pddl": 5}).evaluation
    assert shrink(source, lambda task: True, tries=50) == source.load()


def test_draws_that_break_the_generator_are_passed_over(tmp_path):
    picky = GENERATOR.replace("    init =", "    assert len(lamps) > 1\n    init =")
    (source,) = open_lamps(tmp_path, {"generator.py": picky, "a.pddl": 9}).evaluation
    assert lamps(shrink(source, lambda task: True, tries=30)) == 2


def minimized(evaluator, faulty, source, rename_seed=None):
    task = source.load() if rename_seed is None else rename_objects(source.load(), rename_seed)
    (result,) = evaluator.run(faulty, task, [0])
    found = minimize(
        evaluator, faulty, source, result, shuffles=[0, 1], tries=40, rename_seed=rename_seed
    )
    assert found.result.cause == result.cause
    return found


def test_another_kind_of_failure_is_not_followed(evaluator, folder):
    faulty = program("if len(goal) < 3: return None", "if len(goal) > 4: raise KeyError")
    found = minimized(evaluator, faulty, folder.evaluation[0])
    assert (lamps(found.task), found.result.outcome) == (5, Outcome.EXCEPTION)


def test_a_failure_under_other_names_is_shrunk_under_other_names(evaluator, folder):
    faulty = program("dark = [name for name in dark if name.startswith('lamp')]")
    found = minimized(evaluator, faulty, folder.evaluation[0], rename_seed=3)
    assert lamps(found.task) == 1
    assert "lamp0" not in found.task.objects


def test_an_endless_loop_is_shrunk_and_confirmed_at_the_full_limit(folder):
    with Evaluator(Validator("builtin"), Limits(seconds=1.5)) as evaluator:
        found = minimized(evaluator, program("while dark: pass"), folder.evaluation[0])
    assert (lamps(found.task), found.result.fault.limit) == (1, 1.5)


def test_a_task_that_is_only_slow_is_not_blamed_for_a_timeout(folder):
    faulty = program("import time", "time.sleep(99 if len(goal) > 20 else 1.05)")
    with Evaluator(Validator("builtin"), Limits(seconds=2.5)) as evaluator:
        found = minimized(evaluator, faulty, folder.evaluation[1])
    assert lamps(found.task) > 20
