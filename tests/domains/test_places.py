"""Domain files and tasks are found by what they hold, wherever their authors put them."""

import pytest

from pytest_genplan import evaluate, load_domain, validate_plan
from pytest_genplan.cli import main
from pytest_genplan.domains.catalog import find_domain, find_domains
from pytest_genplan.errors import GenplanError
from tests.domains.lamps import DOMAIN, plan_text, task_text, write_files, write_lamps
from tests.testing.project import source as program_source

FLIP = DOMAIN.replace("switch", "flip")
BULBS = DOMAIN.replace("domain lamps", "domain bulbs")
BULB_TASK = task_text(1).replace(":domain lamps", ":domain bulbs")


def actions(sources):
    """By each task's name, the action of the domain that it is read with."""
    return {source.name: "".join(source.load().domain.actions) for source in sources}


def opened(tmp_path, files, spec="lamps"):
    write_files(tmp_path / "lamps", files)
    return find_domain(spec, tmp_path)


@pytest.mark.parametrize(
    ("domain", "task"),
    [
        ("p0{}-domain.pddl", "p0{}.pddl"),
        ("domain_p0{}.pddl", "p0{}.pddl"),
        ("DOMAIN-P{}.PDDL", "P{}.PDDL"),
        ("p0{}-domain.pddl", "p0{}-airport1-p2.pddl"),
        ("dom0{}.pddl", "prob{}.pddl"),
        ("domains/domain-{}.pddl", "instances/instance-{}.pddl"),
    ],
)
def test_each_task_is_read_with_its_own_domain_file(tmp_path, domain, task):
    files = {domain.format(1): DOMAIN, domain.format(2): FLIP}
    folder = opened(tmp_path, files | {task.format(1): 1, task.format(2): 1})
    assert list(actions(folder.evaluation).values()) == ["switch", "flip"]
    assert len({source.load().digest for source in folder.evaluation}) == 2
    second = tmp_path / "lamps" / task.format(2)
    assert list(folder.read_task(second).domain.actions) == ["flip"]
    assert list(actions(folder.tasks_at([second])).values()) == ["flip"]


def test_a_file_may_hold_both(tmp_path):
    files = {"a.pddl": DOMAIN + task_text(1), "b.pddl": FLIP + task_text(1)}
    assert actions(opened(tmp_path, files).evaluation) == {"a": "switch", "b": "flip"}


@pytest.mark.parametrize("damage", [None, "", "(define (domain lamps"])
def test_a_lost_domain_file_costs_only_its_task(tmp_path, damage):
    files = {"p1.pddl": 1, "p1-domain.pddl": DOMAIN, "p2.pddl": 2}
    files |= {} if damage is None else {"p2-domain.pddl": damage}
    first, second = opened(tmp_path, files).evaluation
    assert first.load().size
    with pytest.raises(GenplanError, match=r"p2-domain\.pddl"):
        second.load()


@pytest.mark.parametrize(
    "text",
    [
        DOMAIN.encode(),
        DOMAIN.upper().encode("utf-16"),
        (";; (define (problem x))\r" * 500 + DOMAIN).encode("utf-8-sig"),
    ],
)
def test_the_only_domain_file_may_have_any_name(tmp_path, text):
    write_files(tmp_path / "lamps", {"made/one.pddl": 1, "made.pddl": 2})
    (tmp_path / "lamps/made_domain.pddl").write_bytes(text)
    folder = find_domain("lamps", tmp_path)
    assert actions(folder.evaluation) == {"made": "switch", "one": "switch"}


def test_a_spare_domain_file_is_no_task_but_a_damaged_task_is_one(tmp_path):
    files = {"domain.pddl": DOMAIN, "domain-2.pddl": FLIP, "p2.pddl": 1, "domain-test.pddl": 2}
    write_files(tmp_path / "lamps", files | {"empty.pddl": "", "junk.pddl": "\0"})
    (tmp_path / "lamps/gone.pddl").symlink_to("nowhere")
    folder = find_domain("lamps", tmp_path)
    assert [s.name for s in folder.evaluation] == ["domain-test", "empty", "gone", "junk", "p2"]
    assert actions(folder.evaluation[-1:]) == {"p2": "switch"}
    (note,) = folder.listing.notes
    assert "domain-2.pddl: a domain file that no task uses" in note


def test_a_subfolder_may_have_a_domain_file_of_its_own(tmp_path):
    files = {"domain.pddl": DOMAIN, "a.pddl": 1, "same/domain.pddl": DOMAIN, "same/b.pddl": 1}
    files |= {"new/domain.pddl": FLIP, "new/c.pddl": 1}
    folder = opened(tmp_path, files | {"bulbs/any.pddl": BULBS, "bulbs/d.pddl": BULB_TASK})
    assert actions(folder.evaluation) == {"a": "switch", "c": "flip", "b": "switch"}
    assert len({source.load().digest for source in folder.evaluation}) == 2
    (note,) = folder.listing.notes
    assert note.startswith("left out: 1 task of another domain")
    assert note.endswith("bulbs/any.pddl")


@pytest.mark.parametrize("spec", ["set", "set/lamps", "set/lamps.pddl"])
def test_a_domain_file_beside_its_folders_of_tasks(tmp_path, spec):
    files = {"lamps.pddl": DOMAIN, "lamps/p.pddl": 1, "lamps_test/p.pddl": 2}
    write_files(tmp_path / "set", files)
    folder = find_domain(spec, tmp_path)
    assert folder.name == "lamps"
    assert [source.name for source in folder.evaluation] == ["lamps_test-p"]
    assert [source.name for source in folder.debugging] == ["lamps-p"]


@pytest.mark.parametrize("names", [("domain", "domain"), ("small", "large")])
def test_a_split_is_one_domain_though_each_side_has_the_domain_file(tmp_path, names):
    files = {f"train/{names[0]}.pddl": DOMAIN, f"test/{names[1]}.pddl": FLIP}
    folder = opened(tmp_path, files | {"train/a.pddl": 1, "test/b.pddl": 1})
    assert (actions(folder.other), actions(folder.evaluation)) == ({"a": "switch"}, {"b": "flip"})


def test_two_domain_files_are_ambiguous_until_one_is_named(tmp_path):
    files = {"old.pddl": DOMAIN, "new.pddl": FLIP, "p1.pddl": 1}
    with pytest.raises(GenplanError, match=r"new\.pddl, old\.pddl .*--genplan-domain=.*new\.pddl"):
        opened(tmp_path, files)
    folder = find_domain("lamps/new.pddl", tmp_path)
    assert (folder.name, actions(folder.evaluation)) == ("lamps", {"p1": "flip"})
    with pytest.raises(GenplanError, match="both named lamps"):
        find_domains(["lamps/new.pddl", "lamps/old.pddl"], tmp_path)


def test_a_named_file_gets_only_the_tasks_that_are_its_own(tmp_path):
    files = {"a.pddl": DOMAIN, "b.pddl": BULBS, "one.pddl": 1, "two.pddl": BULB_TASK}
    files |= {"p1-domain.pddl": FLIP, "p1.pddl": 1}
    assert actions(opened(tmp_path, files, "lamps/a.pddl").evaluation) == {"one": "switch"}
    assert actions(find_domain("lamps/p1-domain.pddl", tmp_path).evaluation) == {"p1": "flip"}


def test_each_entry_that_is_left_out_is_named(tmp_path):
    files = {"good/any.pddl": DOMAIN, "good/p.pddl": 1, "tasks/p.pddl": 1, "stray.pddl": 1}
    files |= {"two/a.pddl": DOMAIN, "two/b.pddl": FLIP, "deep/er/domain.pddl": DOMAIN}
    write_files(tmp_path / "set", files | {"bad/any.pddl": "(define (domain x) (:task))"})
    notes = []
    assert [folder.name for folder in find_domains(["set"], tmp_path, notes.append)] == ["good"]
    expected = ["bad/any.pddl:1:", "deep: its domain files lie deeper", "stray.pddl: lies in no"]
    expected += ["tasks: holds no domain file", "two: any of a.pddl, b.pddl"]
    for note, start in zip(notes, expected, strict=True):
        assert note.startswith(f"left out: {tmp_path}/set/{start}")


@pytest.mark.parametrize("damage", ["deleted", "empty", "dangling file", "dangling folder"])
def test_a_broken_domain_never_falls_back_to_the_bundled_one(tmp_path, damage):
    folder = write_lamps(tmp_path / "domains/ferry", {"p.pddl": 1})
    (folder / "domain.pddl").unlink()
    if damage == "empty":
        (folder / "domain.pddl").touch()
    elif damage == "dangling file":
        (folder / "domain.pddl").symlink_to("nowhere")
    elif damage == "dangling folder":
        folder.rename(tmp_path / "moved")
        folder.symlink_to("nowhere")
    for spec in ("ferry", "ferry-anonymized"):
        with pytest.raises(GenplanError, match=str(folder)):
            find_domain(spec, tmp_path)
    if damage in ("deleted", "dangling folder"):
        notes = []
        assert "ferry" not in [each.name for each in find_domains(["all"], tmp_path, notes.append)]
        assert str(folder) in notes[0]


def test_commands_and_python_take_a_domain_file(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    files = {"x/any.pddl": DOMAIN, "x/p1.pddl": 1, "p2.pddl": 2, "p2.plan": plan_text(2)}
    write_files(tmp_path, files | {"prog.py": program_source()})
    domain = load_domain("x/any.pddl")
    assert (domain.name, domain.tasks) == ("lamps", ("p1",))
    assert evaluate("prog.py", "x/any.pddl", shuffles=1).solved == 1
    assert validate_plan("x/any.pddl", "p2.pddl", "p2.plan")
    assert main(["solve", "x/any.pddl", "p2.pddl", "--program=prog.py"]) == 0
    assert main(["validate", "x", "p2.pddl", "p2.plan"]) == 0
    assert main(["variant", "x/any.pddl", "anonymized", "--out=out"]) == 0
    assert "wrote lamps-anonymized" in capsys.readouterr().out


def test_a_task_needs_no_suffix(tmp_path):
    files = {"domain.pddl": DOMAIN, "pfile1": "; Old.\n" + task_text(1).upper(), "p2.pddl": 2}
    others = {"README": f"A task looks like {task_text(1)}", "p2.bak": task_text(2)}
    folder = opened(tmp_path, files | others)
    assert list(actions(folder.evaluation)) == ["p2", "pfile1"]
    assert len(folder.tasks_at([folder.path])) == 2


def test_a_domain_file_that_is_given_with_a_task_file_is_the_one_that_judges(tmp_path):
    files = {"domain.pddl": DOMAIN, "old/domain.pddl": FLIP, "old/p1.pddl": 1}
    home = opened(tmp_path, files).path
    assert validate_plan(home / "domain.pddl", home / "old/p1.pddl", ["(switch lamp0)"])
    assert validate_plan(home, home / "old/p1.pddl", ["(flip lamp0)"])
