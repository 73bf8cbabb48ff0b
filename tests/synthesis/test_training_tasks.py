"""Which of a folder's tasks reach the model."""

import json

import pytest

from pytest_genplan.store.provenance import Score
from tests.domains.lamps import DOMAIN, task_text, write_files, write_lamps
from tests.synthesis.scripted import CODE_STEPS, Synthesis, step_of
from tests.synthesis.test_guided import shown_tasks
from tests.testing.project import source


def model(*programs):
    """It gives these programs in turn, and then a correct one."""
    left = list(programs)

    def answer(body):
        if step_of(body) in CODE_STEPS:
            return f"```python\n{left.pop(0) if left else source()}```"
        return "Switch them on.\nFAULT: CODE"

    return answer


def marked(count, mark):
    return task_text(count).replace("lamp0", mark)


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def synthesis(project, *programs, **settings):
    (project / "pyproject.toml").write_text(
        '[tool.genplan.configurations.quick]\nbase = "guided"\nstrategy_revisions = 0\n'
    )
    settings = {"configs": ("quick",), **settings}
    return Synthesis(project, model(*programs), domains=("lamps",), **settings)


def test_no_test_task_reaches_a_prompt(project):
    files = {f"train/p{n}.pddl": marked(n, "shown") for n in range(2, 10)}
    files |= {"test/p1.pddl": marked(1, "secret"), "train/copy.pddl": marked(1, "secret")}
    write_lamps(project / "lamps", files)
    done = synthesis(project, source("if len(lamps) == 9: return []"))
    asked = json.dumps(done.requests)
    assert "shown" in asked
    assert "secret" not in asked
    assert len(done.provenance.debugging_digests) == 8


def test_other_debugging_tasks_make_another_run(project):
    write_lamps(project / "lamps", {"p1.pddl": 1, "../mine.pddl": marked(2, "mine")})
    synthesis(project)
    named = {"debug_tasks": (project / "mine.pddl",)}
    assert "(off mine)" in json.dumps(synthesis(project, **named).requests)
    assert synthesis(project, **named).requests == []
    assert synthesis(project, replay=True).program == source()


def test_tasks_with_domain_files_of_their_own_are_one_domain(project):
    for n in range(1, 9):
        own = DOMAIN.replace("mains - socket", f"mains socket{n} - socket")
        write_files(project / "lamps/training", {f"p{n}.pddl": n, f"p{n}-domain.pddl": own})
    write_files(project / "lamps/testing", {"p0.pddl": 1})
    write_files(project / "lamps/testing", {"p0-domain.pddl": own.replace("socket8", "secret")})
    done = synthesis(project, source("if len(lamps) == 8: return []"))
    assert done.program == source()
    assert "diagnose" in done.steps
    assert "secret" not in json.dumps(done.requests)


def test_guided_rounds_count_and_show_each_task_once_under_any_names(project):
    """Lamps differ in their number alone, so 3, 5 and 7 are all the new tasks there are."""
    files = {f"train/p{n}.pddl": n for n in (1, 2, 4, 8)} | {"test/p6.pddl": marked(6, "secret")}
    write_lamps(project / "lamps", files)
    done = synthesis(project, source("if len(lamps) in (5, 6, 7): return []"))
    fresh = [event.score for event in done.provenance.story if "fresh" in event.title]
    assert fresh == [Score(1, 3), Score(0, 0)]
    # The failure on seven lamps shrinks to five as well, and not to the test task.
    assert [len(goal) for *_, goal in shown_tasks(done) if len(goal) in (5, 6, 7)] == [5]
