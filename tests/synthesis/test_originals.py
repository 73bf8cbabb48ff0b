"""`genplan synthesize --from PROGRAM`."""

import shutil
from dataclasses import replace

import pytest

import pytest_genplan
from pytest_genplan.cli import main
from pytest_genplan.language.writer import format_task
from pytest_genplan.search.renamed import rename_objects
from pytest_genplan.store.provenance import read_provenance
from tests.synthesis.scripted import CORRECT, Scripted, Synthesis, gripper, stored
from tests.synthesis.test_guided import BY_NAME, as_sets, shown_tasks

QUICK = {"configs": ("quick",), "validator": "builtin", "runs": None}
COMMAND = ["synthesize", "gripper", "--config=quick", "--validator=builtin"]


@pytest.fixture
def project(tmp_path, monkeypatch):
    (tmp_path / "pyproject.toml").write_text(
        '[tool.genplan.configurations.quick]\nbase = "guided"\n'
        "guided_tasks = 6\nguided_rounds = 2\ncode_revisions = 1\n"
    )
    monkeypatch.chdir(tmp_path)
    return tmp_path


def repair(project, content, *programs, **settings):
    original = project / "mine.py"
    original.write_bytes(content.encode() if isinstance(content, str) else content)
    return Synthesis(
        project, Scripted(programs or [CORRECT]), original=original, **QUICK | settings
    )


def save(project, name, task, line):
    path = project / f"counterexamples/gripper/{name}.pddl"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"{line}\n{format_task(task)}")


@pytest.mark.parametrize("content", [BY_NAME, "def (", "", CORRECT.encode("utf-16"), b"\xff\x00"])
def test_any_file_is_repaired_and_left_as_it_was(project, content):
    run = repair(project, content)

    assert run.steps == ["diagnose", "revise"]
    assert "pseudocode" not in run.prompts("diagnose")[0]
    assert (run.program, run.provenance.original) == (CORRECT, "mine.py")
    assert (project / "mine.py").read_bytes() in (content, str(content).encode())

    before = stored(project)
    (project / "mine.py").unlink()
    run.paths[0].unlink()
    assert main(["synthesize", "gripper", "--replay", "--model=scripted"]) == 0
    assert stored(project) == before


def test_it_says_when_nothing_needed_repair_or_nothing_helped(project):
    run = repair(project, CORRECT.replace("\n", "\r\n"))
    assert (run.requests, run.program) == ([], CORRECT)
    assert "nothing needed repair" in "".join(run.progress)
    assert "the same program as the original" in "".join(run.progress)

    run = repair(project, BY_NAME, "wrong")
    assert "no repair helped" in "".join(run.progress)
    assert run.program == BY_NAME


def test_an_original_in_another_encoding_is_stored_as_the_same_program(project):
    run = repair(project, f"# coding: latin-1\nassert len('é') == 1\n{CORRECT}".encode("latin-1"))
    task = gripper().debugging[0].path
    assert (run.requests, pytest_genplan.evaluate(run.paths[0], "gripper", task).solved) == ([], 1)


def test_no_stored_program_is_replaced(project):
    first = Synthesis(project, Scripted(), **QUICK | {"runs": 1})
    first.paths[0].write_text(BY_NAME)
    second = Synthesis(project, Scripted(), original=first.paths[0], **QUICK)
    again = Synthesis(project, Scripted(), original=first.paths[0], **QUICK)

    assert first.program == BY_NAME
    assert "VERSION 1" in second.prompts("diagnose")[0], "its strategy comes along"
    assert [path.name for path in second.paths] == ["quick-run2.py"]
    assert (again.paths, again.requests) == (second.paths, [])
    assert repair(project, "# another\n" + CORRECT).paths[0].name == "quick-run3.py"
    plain = Synthesis(project, Scripted(), **QUICK | {"runs": 2})
    assert [path.name for path in plain.paths] == ["quick-run1.py", "quick-run4.py"]


def test_a_run_resumes_after_its_original_has_changed_or_gone(project, capsys):
    (project / "mine.py").write_text(BY_NAME)
    command = [*COMMAND, "--from=mine.py", "--relay=relay"]

    def answer(text):
        (waiting,) = (p for p in (project / "relay").glob("*.answer.txt") if not p.read_text())
        waiting.write_text(text)

    assert main(command) == 3
    answer("FAULT: CODE")
    (project / "mine.py").write_text("changed")
    saved = project / "counterexamples/gripper/later.pddl"
    saved.parent.mkdir(parents=True)
    saved.write_bytes(gripper().debugging[0].path.read_bytes())
    assert main(command) == 3
    told = capsys.readouterr().err
    assert "keeps to the program as it was" in told
    assert "left out: 1 counterexample saved since this run began" in told
    answer(f"```python\n{CORRECT}```")
    (project / "mine.py").unlink()
    assert main(command) == main(command) == 0
    assert [p.read_text() for p in project.glob("synthesized/*/*/*.py")] == [CORRECT]


def test_helpers_are_shown_and_go_with_the_new_program(project, capsys):
    (project / "tools.py").write_text(BY_NAME.replace("generate_solution", "fetch"))
    source = "from tools import fetch as generate_solution\n"
    (project / "mine.py").write_text(source)
    assert main([*COMMAND, "--from=mine.py", "--relay=relay"]) == 2
    assert "add --allow-import tools" in capsys.readouterr().err

    run = repair(project, source, f"import tools\n{CORRECT}", imports=("tools",))
    assert "def fetch(" in run.prompts("diagnose")[0]
    (project / "tools.py").unlink()
    task = gripper().debugging[0].path
    assert pytest_genplan.evaluate(run.paths[0], "gripper", task, allow_import="tools").solved == 1


def test_python_starts_from_a_program_too(project):
    (project / "tools.py").write_text(CORRECT)
    (project / "mine.py").write_text("from tools import generate_solution\n")
    given = {"relay": "relay", "config": "quick", "start_from": "mine.py"}

    (path,) = pytest_genplan.synthesize("gripper", allow_import="tools", **given)
    assert read_provenance(path).original == "mine.py"
    with pytest.raises(pytest_genplan.GenplanError, match=r"none\.json"):
        pytest_genplan.synthesize("gripper", bounds="none.json", **given)


def test_saved_counterexamples_are_used_and_inflate_no_score(project):
    parent, copied = (source.load() for source in gripper().evaluation[5:7])
    shrunk = rename_objects(
        replace(parent, init=parent.init - {min(f for f in parent.init if f[0] == "free")}), 1
    )
    save(project, "shrunk", shrunk, f"; made from: {parent.digest} eval-06")
    save(project, "copy", rename_objects(copied, 1), "; made from: a generated task")
    save(project, "older", rename_objects(gripper().debugging[0].load(), 1), "")
    picky = CORRECT.replace(
        "    plan = []", '    assert sum(f[0] == "free" for f in init) > 1\n    plan = []'
    )

    run = repair(project, picky)

    said = "\n".join(run.progress)
    assert run.program == CORRECT
    assert [as_sets(shrunk)] == shown_tasks(run)
    assert "the original, with 2 saved counterexamples: 7/8" in said
    assert "which no prompt shows: copy" in said
    assert "not on unseen tasks alone: older" in said
    assert "leave the new program's score: eval-06" in said
    assert pytest_genplan.evaluate(run.paths[0], "gripper", shuffles=1).total == 29

    shutil.rmtree(project / "counterexamples")
    later = Synthesis(project, Scripted(), original=run.paths[0], **QUICK)
    assert parent.digest in read_provenance(later.paths[0]).debugging_digests


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["gripper", "--from=none.py"], "none.py: --from needs a program's file"),
        (["gripper", "--from=."], "--from needs a program's file"),
        (["gripper", "--from=long.py"], "--from takes 200,000"),
        (["gripper", "--from=mine.py", "--config=f3-6"], "f3-6 has none"),
        (["gripper", "--from=mine.py", "--generator"], "no --generator"),
        (["gripper", "ferry", "--from=mine.py"], "one domain"),
    ],
)
def test_what_cannot_be_started_from_is_refused(project, capsys, arguments, message):
    (project / "mine.py").write_text(CORRECT)
    (project / "long.py").write_text("#\n" * 100_001)

    assert main(["synthesize", *arguments, "--relay=relay"]) == 2
    assert message in capsys.readouterr().err
    assert not (project / "synthesized").exists()
