import pytest

from pytest_genplan.evaluation.program import Program
from pytest_genplan.language.reader import parse_domain, parse_task
from pytest_genplan.search.renamed import rename_objects
from tests.domains.bundled import bundled, correct_program, unsolved
from tests.domains.lamps import DOMAIN, task_text


@pytest.mark.parametrize("seed", range(8))
def test_constants_keep_their_names_and_the_others_lose_their_order(seed):
    task = parse_task(task_text(2).replace("(off lamp0)", "(on lamp0)"), parse_domain(DOMAIN))
    renamed = rename_objects(task, seed)
    first, second = sorted(renamed.objects.keys() - {"mains"})
    assert renamed.init == {("live", "mains"), ("off", first), ("on", second)}
    assert (first + second).isalpha()
    assert renamed == rename_objects(task, seed) != rename_objects(task, seed + 1)


def test_only_a_program_that_reads_names_is_caught(evaluator):
    correct = correct_program("gripper")
    honest = 'fact[0] == "free"'
    assert honest in correct.source
    guess = honest + ' and fact[1].startswith(("gripper", "left"))'
    reads_names = Program(correct.source.replace(honest, guess))
    tasks = [source.load() for source in bundled("gripper").debugging]
    renamed = [rename_objects(task, 0) for task in tasks]
    assert not unsolved(evaluator, correct, renamed)
    assert not unsolved(evaluator, reads_names, tasks)
    assert len(unsolved(evaluator, reads_names, renamed)) == len(tasks)
