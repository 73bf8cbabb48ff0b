"""A generated task is solvable if a program's plan for it is valid: that plan is the witness."""

import random

import pytest

from pytest_genplan.domains.generators import Recipe
from pytest_genplan.search.draws import FreshTape, Lean, ScriptedTape
from pytest_genplan.search.fuzzing import fuzz_tasks
from tests.domains.bundled import THOROUGH, bundled, correct_program, every_domain, unsolved


@every_domain
def test_tasks_of_all_sizes_are_solvable(evaluator, name):
    generator = bundled(name).generator
    count, top = (100, generator.largest) if THOROUGH else (5, generator.largest // 2)
    recipes = [Recipe(1 + n * top // count, n) for n in range(count)]
    tasks = (generator.task(r, f"size{r.size}-seed{r.seed}") for r in recipes)
    assert not unsolved(evaluator, correct_program(name), tasks)


@every_domain
def test_any_draws_give_a_solvable_task(evaluator, name):
    """The shrinker replays a generator with draws that chance would hardly ever give."""
    rng = random.Random(name)

    def tapes():
        yield "zeros", ScriptedTape()
        yield "greatest", FreshTape(0, Lean(high=1))
        for n in range(25 if THOROUGH else 1):
            bundled(name).generator.generate(rng.randint(1, 9), other := FreshTape(n))
            yield f"mixed{n}", ScriptedTape(rng.sample(other.draws, len(other.draws) * 2 // 3))

    tasks = (
        bundled(name).generator.generate(size, tape, f"size{size}-{kind}")
        for size in (1, 2, 3, 7)
        for kind, tape in tapes()
    )
    assert not unsolved(evaluator, correct_program(name), tasks)


@every_domain
def test_a_correct_program_raises_no_alarm_under_fuzzing(evaluator, name):
    samples = fuzz_tasks(bundled(name), 1000 if THOROUGH else 14, seed=0)
    assert not unsolved(evaluator, correct_program(name), (sample.load() for sample in samples))


@every_domain
def test_recorded_draws_give_the_same_task_again(name):
    generator = bundled(name).generator
    tape = FreshTape(5)
    digest = generator.generate(6, tape).digest
    assert generator.task(Recipe(6, 5)).digest == digest
    assert generator.generate(6, ScriptedTape(tape.draws)).digest == digest


@every_domain
def test_tasks_grow_with_their_size(name):
    generator = bundled(name).generator
    totals = [sum(generator.task(Recipe(size, n)).size for n in range(4)) for size in (1, 5, 15)]
    assert totals[0] < totals[1] < totals[2]


@every_domain
@pytest.mark.skipif(not THOROUGH, reason="set GENPLAN_THOROUGH=1")
def test_tasks_reach_ten_times_the_largest_evaluation_task(name):
    folder = bundled(name)
    wanted = 10 * max(source.load().size for source in folder.evaluation)
    sizes = [factor * folder.generator.largest for factor in (2, 4, 8, 16, 32, 64)]
    assert any(folder.generator.task(Recipe(size, 0)).size >= wanted for size in sizes)
