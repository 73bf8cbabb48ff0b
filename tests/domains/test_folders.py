import json

import pytest

from pytest_genplan.domains.catalog import find_domains
from pytest_genplan.errors import GenplanError
from tests.domains.lamps import open_lamps, plan_text


def names(sources):
    return [source.name for source in sources]


def test_our_layout(tmp_path):
    files = {f"debug/d{n}.pddl": n for n in range(1, 7)}
    files |= {"debug/d2.plan": plan_text(2), "eval/e10.pddl": 8, "eval/e9.pddl": 9}
    folder = open_lamps(tmp_path, files)
    assert (folder.name, folder.description) == ("lamps", "Switch on some lamps.")
    assert names(folder.debugging) == ["d1", "d2", "d3", "d4", "d5", "d6"]
    assert names(folder.evaluation) == ["e9", "e10"]
    assert folder.example_pairs == ((0, 1), (2, 3), (4, 5))
    assert folder.debugging[0].plan() is None
    assert folder.debugging[1].plan() == [("switch", "lamp0"), ("switch", "lamp1")]
    assert (folder.spare, folder.generator) == ((), None)


def authors_files():
    def split(*prompt):
        others = [f"i-{n}.pddl" for n in range(6) if n not in prompt]
        return {"prompt": [f"i-{n}.pddl" for n in prompt], "validate": others}

    splits = {"2-x": split(1, 0), "1-x": split(4, 5), "3-x": split(2, 3)}
    return {
        **{f"problems_pddl/i-{n}.pddl": n + 1 for n in range(12)},
        "seed_splits.json": json.dumps(splits),
        "seed_splits_eval.json": json.dumps({"split_eval_final": ["i-10.pddl", "i-7.pddl"]}),
        "plans_pddl/i-0_plan.txt": plan_text(1),
        "plans_gbfs/i-0_plan.txt": plan_text(3),
        "plans_gbfs/i-1_plan.txt": plan_text(2),
    }


def test_the_authors_layout_follows_their_splits_and_prefers_optimal_plans(tmp_path):
    folder = open_lamps(tmp_path, authors_files())
    assert names(folder.debugging) == [f"i-{n}" for n in range(6)]
    assert folder.example_pairs == ((4, 5), (1, 0), (2, 3))
    assert names(folder.evaluation) == ["i-7", "i-10"]
    assert [len(source.plan() or ()) for source in folder.debugging] == [1, 2, 0, 0, 0, 0]


def test_without_a_final_split_all_other_tasks_are_evaluated(tmp_path):
    files = authors_files()
    del files["seed_splits_eval.json"]
    assert names(open_lamps(tmp_path, files).evaluation) == [f"i-{n}" for n in range(6, 12)]


@pytest.mark.parametrize("text", ["{", "[]", "{}", '{"1-": 3}', '{"1-": {"prompt": []}}'])
def test_broken_splits_are_named(tmp_path, text):
    with pytest.raises(GenplanError, match=r"seed_splits\.json(: |:1:2: not JSON)"):
        open_lamps(tmp_path, authors_files() | {"seed_splits.json": text})


def test_a_plain_folder_tests_everything_and_debugs_on_the_six_smallest(tmp_path):
    files = {f"p{n}.pddl": 12 - n for n in range(1, 11)}
    others = [".hidden/p.pddl", "._p1.pddl", "notes.txt", "counterexamples/lamps/c.pddl"]
    folder = open_lamps(tmp_path, files | dict.fromkeys(others, 1))
    assert names(folder.evaluation) == [f"p{n}" for n in range(1, 11)]
    assert names(folder.debugging) == ["p10", "p9", "p8", "p7", "p6", "p5"]
    assert folder.spare == ()


def test_the_competitions_layout(tmp_path):
    files = {f"training/easy/p{n}.pddl": n + 2 for n in range(1, 9)}
    files |= {"testing/easy/p1.pddl": 1, "testing/hard/p1.pddl": 40}
    folder = open_lamps(tmp_path, files)
    assert names(folder.debugging) == ["training-easy-p1", "p2", "p3", "p4", "p5", "p6"]
    assert names(folder.spare) == ["p7", "p8"]
    assert names(folder.evaluation) == ["testing-easy-p1", "testing-hard-p1"]
    assert [source.subfolder for source in folder.evaluation] == ["easy", "hard"]
    assert names(folder.other) == [*names(folder.debugging), "p7", "p8"]


def test_names_are_unique_even_when_a_longer_one_is_taken(tmp_path):
    folder = open_lamps(tmp_path, {"a/p.pddl": 1, "b/p.pddl": 2, "a-p.pddl": 3})
    assert sorted(names(folder.evaluation)) == ["a-p", "a-p-2", "b-p"]


def test_unreadable_and_repeated_tasks_are_not_debugged_on(tmp_path):
    folder = open_lamps(tmp_path, {"a.pddl": "(define", "b.pddl": 2, "c.pddl": 2, "d.pddl": 3})
    assert names(folder.debugging) == ["b", "d"]
    assert len(folder.evaluation) == 4
    with pytest.raises(GenplanError, match=r"a\.pddl"):
        folder.evaluation[0].load()


def test_example_pairs_wrap_around_in_a_folder_of_few_tasks(tmp_path):
    folder = open_lamps(tmp_path, {"a.pddl": 1, "b.pddl": 2, "c.pddl": 3})
    assert folder.example_pairs == ((0, 1), (2, 0), (1, 2))


def test_a_folder_without_tasks_has_no_examples(tmp_path):
    with pytest.raises(GenplanError, match="no readable task"):
        _ = open_lamps(tmp_path).example_pairs


def test_linked_folders_are_followed_but_not_in_circles(tmp_path):
    folder = open_lamps(tmp_path, {"../elsewhere/p.pddl": 1})
    (folder.path / "more").symlink_to(tmp_path / "elsewhere")
    (folder.path / "again").symlink_to(folder.path)
    assert names(folder.tasks_at([folder.path])) == ["p"]


def test_tasks_at_takes_files_and_folders_once_each(tmp_path):
    folder = open_lamps(tmp_path, {"../mine/p2.pddl": 2, "../mine/p10.pddl": 3, "../one.txt": 1})
    paths = [tmp_path / "one.txt", tmp_path / "mine", tmp_path / "mine/../mine/p2.pddl"]
    assert names(folder.tasks_at(paths)) == ["one", "p2", "p10"]
    with pytest.raises(GenplanError, match="no such task file"):
        folder.tasks_at([tmp_path / "absent.pddl"])
    with pytest.raises(GenplanError, match="holds no task"):
        folder.tasks_at([folder.path])


def test_the_papers_benchmarks(paper_benchmarks, tmp_path):
    folders = find_domains([str(paper_benchmarks)], tmp_path)
    assert len(folders) == 17
    assert sum(len(folder.evaluation) for folder in folders) == 772
    for folder in folders:
        assert sorted(sum(folder.example_pairs, ())) == list(range(6))
        assert all(source.plan() is not None for source in folder.debugging)


def test_a_virtual_environment_in_the_folder_holds_no_task(tmp_path):
    files = {"p1.pddl": 1, "venv/pyvenv.cfg": "", "venv/lib/bundled/p2.pddl": 2}
    assert names(open_lamps(tmp_path, files).evaluation) == ["p1"]
