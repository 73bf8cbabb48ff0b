"""Bugs that pass the six debugging tasks are found by fuzzing, and shrunk to their essence.

With seed 0 and 200 tries, the objects of the first failing task go from 4 to 3 in blocksworld, 237
to 3 in ferry, 12 to 9 in gripper, 18 to 5 in logistics, 27 to 4 in miconic, and 23 to 8 in
satellite. Only the bugs of blocksworld and logistics show on derived tasks; the others need size.
"""

import pytest

from pytest_genplan.evaluation.program import Program
from pytest_genplan.paths import BUNDLED
from pytest_genplan.search.counterexamples import DEFAULT_TRIES, minimize
from pytest_genplan.search.fuzzing import fuzz_tasks
from tests.domains.bundled import THOROUGH, bundled, correct_program, unsolved

# The objects of the smallest task of the domain's family that shows the bug.
FEWEST_OBJECTS = {
    "blocksworld": 3,  # a block that is in the way, on one of a goal's two
    "ferry": 3,  # a car and two ports; the generator cannot go below 23
    "gripper": 9,  # five balls, two rooms, two grippers
    "grocer": 6,  # five weights, and a bag that needs them all
    "logistics": 5,  # one of each kind
    "miconic": 3,  # a passenger, f10 and a lower floor; the generator cannot go below 18
    "satellite": 8,  # a satellite, three instruments, three modes, a direction
}


@pytest.mark.parametrize("seed", range(5 if THOROUGH else 1))
@pytest.mark.parametrize("name", FEWEST_OBJECTS)
def test_a_planted_bug_is_found_and_shrunk(evaluator, name, seed):
    folder = bundled(name)
    program = Program.read(BUNDLED / "tests/programs/planted" / f"{name}.py")
    debugging = [source.load() for source in folder.debugging]
    assert not unsolved(evaluator, program, debugging, shuffles=range(4))

    for sample in fuzz_tasks(folder, 1000, seed):
        (result,) = evaluator.run(program, sample.load(), [0])
        if not result.solved:
            break
    assert not result.solved

    tries = 400 if seed else DEFAULT_TRIES  # the default leaves satellite's seed 1 at 16 objects
    small = minimize(
        evaluator, program, sample, result, shuffles=[0], examples=debugging, tries=tries
    )
    assert evaluator.run(program, small.task, [0])[0].cause == result.cause
    assert not unsolved(evaluator, correct_program(name), [small.task])
    assert len(small.task.objects) <= FEWEST_OBJECTS[name] + 2
