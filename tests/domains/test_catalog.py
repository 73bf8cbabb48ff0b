import subprocess
import sys

import pytest

from pytest_genplan.domains.catalog import find_domain, find_domains
from pytest_genplan.domains.generators import Recipe
from pytest_genplan.errors import GenplanError
from pytest_genplan.paths import BUNDLED
from tests.domains.lamps import write_lamps


def test_the_projects_own_domains_come_before_the_bundled_ones(tmp_path):
    write_lamps(tmp_path / "domains/ferry")
    write_lamps(tmp_path / "domains/lamps")
    found = {folder.name: folder for folder in find_domains(["all", "ferry"], tmp_path)}
    assert found["ferry"].domain.name == "lamps"
    assert found["ferry"].generator is None
    assert {"lamps", "logistics"} <= found.keys()


def test_a_folder_of_domain_folders(tmp_path):
    for name in ("d10", "d9", ".hidden"):
        write_lamps(tmp_path / "set" / name)
    (tmp_path / "set/notes").mkdir()
    assert [folder.name for folder in find_domains(["set"], tmp_path)] == ["d9", "d10"]
    with pytest.raises(GenplanError, match="name one of: d9, d10"):
        find_domain("set", tmp_path)


@pytest.mark.parametrize("spec", [".", "../my lamps/", "domain.pddl"])
def test_the_name_is_the_folders_however_the_path_is_written(tmp_path, monkeypatch, spec):
    monkeypatch.chdir(write_lamps(tmp_path / "my lamps"))
    assert find_domain(spec, tmp_path).name == "my lamps"


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("logistcs", "did you mean logistics"),
        ("Ferry", "did you mean ferry"),
        ("ferry-anonymised", "did you mean ferry-anonymized"),
        ("zzz", "there are: .*ferry"),
        ("", "unknown domain"),
        ("set/lamsp", "no such folder; did you mean lamps"),
        ("set/lamps/p.pddl", "not a folder with a domain.pddl"),
    ],
)
def test_a_wrong_name_gets_help(tmp_path, spec, message):
    write_lamps(tmp_path / "set/lamps", {"p.pddl": 1})
    with pytest.raises(GenplanError, match=message):
        find_domains([spec], tmp_path)


def test_two_folders_of_one_name_are_refused(tmp_path):
    with pytest.raises(GenplanError, match="both named ferry"):
        find_domains(["ferry", str(write_lamps(tmp_path / "x/ferry"))], tmp_path)


def copy_of_ferry(project, old, new):
    text = (BUNDLED / "domains/ferry/domain.pddl").read_text()
    assert old in text
    write_lamps(project / "theirs/ferry", {"domain.pddl": text.replace(old, new)})
    return find_domain("theirs/ferry", project)


@pytest.mark.parametrize(("old", "new"), [("?port", "?p"), ("(domain ferry)", "(domain boat)")])
def test_the_same_domain_borrows_the_bundled_generator(tmp_path, old, new):
    folder = copy_of_ferry(tmp_path, old, new)
    assert folder.generator.task(Recipe(3, 0)).domain is folder.domain


def test_a_domain_with_another_meaning_does_not(tmp_path):
    assert copy_of_ferry(tmp_path, ":effect (and (empty-ferry)", ":effect (and").generator is None


def test_finding_domains_opens_no_task_and_does_not_import_pddl(tmp_path):
    script = """if True:
        import pathlib, sys
        from pytest_genplan.domains.catalog import find_domains
        opened = set()
        sys.addaudithook(lambda event, args: event == "open" and opened.add(str(args[0])))
        find_domains(["all", "ferry-anonymized"], pathlib.Path())
        print({pathlib.Path(f).name for f in opened if f.endswith((".pddl", "generator.py"))})
        print("pddl" in sys.modules)
    """
    run = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert run.stdout.split() == [b"{'domain.pddl'}", b"False"], run.stderr
