import pytest

from pytest_genplan.errors import GenplanError
from pytest_genplan.search.fuzzing import fuzz_tasks
from tests.domains.lamps import GENERATOR, open_lamps


def test_most_tasks_are_small_and_a_few_are_past_the_evaluation_sizes(tmp_path):
    samples = fuzz_tasks(open_lamps(tmp_path, {"generator.py": GENERATOR}), 300, seed=0)
    sizes = [sample.size for sample in samples]
    assert len({sample.name for sample in samples}) == 300
    assert sum(size <= 8 for size in sizes) >= 200
    assert sum(30 < size <= 60 for size in sizes) == 5
    assert max(sizes[:20]) > 30


def test_the_seed_fixes_the_tasks(tmp_path):
    folder = open_lamps(tmp_path, {"generator.py": GENERATOR})

    def digests(count, seed):
        return [sample.load().digest[:6] for sample in fuzz_tasks(folder, count, seed)]

    assert digests(20, 1)[:10] == digests(10, 1) != digests(10, "round 1")


def test_a_generators_fault_shows_in_the_task_that_it_spoils(tmp_path):
    source = GENERATOR.replace("    lamps =", "    assert size < 31\n    lamps =")
    *good, bad = fuzz_tasks(open_lamps(tmp_path, {"generator.py": source}), 20, seed=0)
    assert all(sample.load().objects for sample in good)
    with pytest.raises(GenplanError, match="AssertionError"):
        bad.load()


def test_fuzzing_without_a_generator_is_refused(tmp_path):
    with pytest.raises(GenplanError, match=r"needs a generator\.py"):
        fuzz_tasks(open_lamps(tmp_path), 1, seed=0)
