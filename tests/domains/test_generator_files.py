import pytest

from pytest_genplan.domains.exports import write_generated
from pytest_genplan.domains.generators import Recipe
from pytest_genplan.errors import GenplanError
from pytest_genplan.language.reader import read_task
from tests.domains.lamps import GENERATOR, open_lamps


def test_a_generator_leaves_nothing_beside_it(tmp_path):
    folder = open_lamps(tmp_path, {"generator.py": GENERATOR})
    assert folder.generator.largest == 30
    assert folder.generator.task(Recipe(1, 0)).objects == {"lamp0": "lamp", "mains": "socket"}
    assert sorted(file.name for file in folder.path.iterdir()) == ["domain.pddl", "generator.py"]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("\ndef generate(:", r"generator\.py:2: loading the generator failed: SyntaxError"),
        ("import absent_library", r"generator\.py:1: .*ModuleNotFoundError"),
        ("raise SystemExit(3)", r"generator\.py:1: .*SystemExit"),
        ("x = 1", "defines no function generate"),
        ("def generate(size): pass", "TypeError"),
        ("def generate(size, rng): pass", "returned NoneType"),
        ("def generate(size, rng):\n  1 / 0", r"py:2: generate\(3, rng\) failed: ZeroDivision"),
        (GENERATOR.replace('"live"', '"alive"'), r"generator\.py.*alive"),
    ],
    ids=range(8),
)
def test_a_generators_faults_are_clear_errors(tmp_path, source, message):
    folder = open_lamps(tmp_path, {"generator.py": source})
    with pytest.raises(GenplanError, match=message):
        folder.generator.task(Recipe(3, 0))


@pytest.mark.parametrize("text", ["debug = [", "debug = []", "debug = [[0, 1]]\neval = []"])
def test_a_broken_list_of_tasks_is_named(tmp_path, text):
    with pytest.raises(GenplanError, match=r"tasks\.toml: "):
        open_lamps(tmp_path, {"debug/a.pddl": 1, "eval/b.pddl": 2, "tasks.toml": text})


def test_generated_files_repeat_with_their_seed(tmp_path):
    folder = open_lamps(tmp_path, {"generator.py": GENERATOR})

    def digests(out, count, seed):
        files = write_generated(folder, tmp_path / out, size=20, count=count, seed=seed)
        return [read_task(file, folder.domain).digest for file in files]

    assert len(set(digests("a", 3, 1) + digests("a", 3, 2))) == 6
    assert digests("b", 4, 1)[:3] == digests("a", 3, 1)


def test_a_file_with_other_content_is_never_overwritten(tmp_path):
    folder = open_lamps(tmp_path, {"generator.py": GENERATOR, "out/size2-seed0-2.pddl": "mine"})
    with pytest.raises(GenplanError, match="exists with other content"):
        write_generated(folder, folder.path / "out", size=2, count=2, seed=0)
    assert [file.read_text() for file in (folder.path / "out").iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("files", "size", "count", "message"),
    [
        ({}, 1, 1, r"needs a generator\.py"),
        ({"generator.py": GENERATOR}, 0, 1, "size must be 1 or more"),
        ({"generator.py": GENERATOR}, 1, 0, "count of tasks must be 1 or more"),
    ],
)
def test_what_cannot_be_generated(tmp_path, files, size, count, message):
    with pytest.raises(GenplanError, match=message):
        write_generated(open_lamps(tmp_path, files), tmp_path, size=size, count=count, seed=0)
