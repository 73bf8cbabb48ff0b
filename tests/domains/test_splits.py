"""Test splits, the names of picked tasks, and the tasks that synthesis may see."""

import re

import pytest

from pytest_genplan import evaluate, load_domain, validate_plan
from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.domains.debugging import for_synthesis
from pytest_genplan.domains.exports import write_folder
from pytest_genplan.domains.folders import format_standalone, parse_standalone
from pytest_genplan.domains.variants import make_variant
from pytest_genplan.errors import GenplanError
from tests.domains.lamps import DOMAIN, open_lamps, plan_text, task_text, write_files
from tests.testing.project import source as program_source

SPLIT = {
    "base_cases/p1.pddl": 1,
    "training/p1.pddl": 2,
    "training/p2.pddl": 3,
    "testing/easy/p1.pddl": 4,
    "testing/hard/p1.pddl": 5,
    "training/p1.plan": plan_text(2),
}


def names(sources):
    return [source.name for source in sources]


def renamed(count, name):
    return re.sub(r"lamp(?=\d)", name, task_text(count))


def test_only_the_test_split_is_evaluated_and_other_tasks_keep_their_names(tmp_path):
    path = open_lamps(tmp_path, SPLIT | {"prog.py": program_source()}).path
    assert load_domain(path).tasks == ("testing-easy-p1", "testing-hard-p1")
    assert evaluate(path / "prog.py", path, shuffles=1).total == 2
    assert validate_plan(path, "base_cases-p1", ["(switch lamp0)"])


def test_without_training_tasks_synthesis_sees_all_but_the_test_split(tmp_path):
    folder = open_lamps(tmp_path, {"a.pddl": 3, "more/Test/b.pddl": 1, "more/c.pddl": 2})
    assert (names(folder.evaluation), names(folder.debugging)) == (["b"], ["c", "a"])


@pytest.mark.parametrize("name", ["lamp", "bulb", "l"])
def test_a_copy_of_a_test_task_is_no_training_task(tmp_path, name):
    copy = "; The same again.\n" + renamed(4, name).upper()
    files = {"training/copy.pddl": copy, "testing/easy/p1.pddl": renamed(4, "long" * 200)}
    folder = open_lamps(tmp_path, SPLIT | files)
    assert names(folder.debugging + folder.spare) == ["training-p1", "p2"]
    with pytest.raises(GenplanError, match="is an evaluation task of lamps, or a copy"):
        for_synthesis(folder, [folder.path / "training/copy.pddl"], replay=False)


@pytest.mark.parametrize("domain", ["lamps", "elsewhere"])
def test_a_name_does_not_depend_on_what_else_is_picked(tmp_path, domain):
    home = open_lamps(tmp_path, SPLIT | {"../elsewhere/domain.pddl": DOMAIN}).path
    folder = find_domain(domain, tmp_path)
    for picked, alias in (("testing/easy", "p1"), ("testing", "easy-p1"), (".", "")):
        found = {source.name: source.alias for source in folder.tasks_at([home / picked])}
        assert found["testing-easy-p1"] == alias


def test_debugging_tasks_are_small_but_differ(tmp_path):
    def with_sockets(lamps):
        return task_text(lamps).replace("- lamp)", "- lamp left right - socket)")

    files = {f"p{n}.pddl": n for n in range(1, 11)}
    files |= {"sockets.pddl": with_sockets(12), "huge.pddl": task_text(99).replace("(off", "(on")}
    assert names(open_lamps(tmp_path, files).debugging) == ["p1", "p2", "p3", "p4", "p5", "sockets"]


def test_named_debugging_tasks_replace_the_chosen_ones(tmp_path):
    folder = open_lamps(tmp_path, SPLIT | {"../mine.pddl": 9, "../copy.pddl": 5})
    named = for_synthesis(folder, [tmp_path / "mine.pddl"], replay=False)
    assert names(named.debugging) == ["mine"]
    for path in ("lamps/testing/hard", "copy.pddl"):
        with pytest.raises(GenplanError, match="is an evaluation task of lamps"):
            for_synthesis(folder, [tmp_path / path], replay=False)


def own_domains(tmp_path, second):
    files = {"p1.pddl": 2, "p1-domain.pddl": DOMAIN, "p2.pddl": 1, "p2-domain.pddl": second}
    return find_domain(str(write_files(tmp_path / "lamps", files)), tmp_path)


def test_synthesis_shows_the_domain_of_its_first_task_where_signatures_agree(tmp_path):
    folder = own_domains(tmp_path, DOMAIN.replace("mains - socket", "mains spare - socket"))
    assert "spare" in for_synthesis(folder, [], replay=False).domain.constants
    task = folder.evaluation[1].load()
    assert parse_standalone(format_standalone(task), folder).digest == task.digest


def test_synthesis_is_refused_where_they_differ(tmp_path):
    folder = own_domains(tmp_path, DOMAIN.replace("switch", "flip"))
    with pytest.raises(GenplanError, match=r"differ in the action \(flip lamp\).*debug-tasks"):
        for_synthesis(folder, [], replay=False)
    named = for_synthesis(folder, [folder.path / "p2.pddl"], replay=False)
    assert list(named.domain.actions) == ["flip"]


def written_variant(folder, out):
    variant = make_variant(folder, "anonymized")
    write_folder(variant, out)
    return variant, find_domain(str(out), out.parent)


def test_a_written_variant_keeps_the_split(tmp_path):
    variant, written = written_variant(open_lamps(tmp_path, SPLIT), tmp_path / "out")
    for part in ("evaluation", "other", "debugging"):
        ours, theirs = (
            [
                (source.name, source.subfolder, source.load().digest)
                for source in getattr(each, part)
            ]
            for each in (variant, written)
        )
        assert ours == theirs
    assert len(written.debugging[0].plan()) == 2


def test_a_variant_renames_each_tasks_own_domain(tmp_path):
    folder = own_domains(tmp_path, DOMAIN.replace("switch", "flip"))
    for each in written_variant(folder, tmp_path / "out"):
        domains = [source.load().domain for source in each.evaluation]
        assert [list(domain.actions) for domain in domains] == [["action_1"], ["action_2"]]


@pytest.mark.parametrize(
    ("folders", "evaluated"),
    [
        ("problems problems_test", "problems_test"),
        ("train eval", "eval"),
        ("training tests", "tests"),
        ("train eval test", "test"),
        ("easy smoke_test", "easy smoke_test"),
        ("easy tests", "easy tests"),
    ],
)
def test_other_names_of_a_test_split_count_only_beside_its_other_side(tmp_path, folders, evaluated):
    files = {f"{name}/{name}.pddl": size for size, name in enumerate(folders.split(), 1)}
    folder = open_lamps(tmp_path, files)
    assert names(folder.evaluation) == evaluated.split()
    assert folders == evaluated or evaluated not in names(folder.debugging + folder.spare)


def test_tasks_that_lie_apart_from_their_domain_keep_their_split(tmp_path):
    write_files(tmp_path / "tasks", SPLIT)
    picked = open_lamps(tmp_path).tasks_at([tmp_path / "tasks"])
    scored = {source.name: source.subfolder for source in picked if not source.apart}
    assert scored == {"testing-easy-p1": "easy", "testing-hard-p1": "hard"}
    assert len(picked) == 5


def test_a_named_folder_does_not_bring_its_test_split_into_a_prompt(tmp_path):
    write_files(tmp_path / "tasks", SPLIT)
    folder = open_lamps(tmp_path)
    with pytest.raises(GenplanError, match=r"testing/easy/p1\.pddl: is an evaluation task"):
        for_synthesis(folder, [tmp_path / "tasks"], replay=False)
    assert len(for_synthesis(folder, [tmp_path / "tasks/training"], replay=False).debugging) == 2


def test_tasks_that_are_picked_one_by_one_make_no_split(tmp_path):
    write_files(tmp_path, {"test/a.pddl": 1, "tasks/b.pddl": 2})
    picked = open_lamps(tmp_path).tasks_at([tmp_path / "test/a.pddl", tmp_path / "tasks"])
    assert [source.apart for source in picked] == [False, False]
