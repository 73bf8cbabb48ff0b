"""Stored runs, finished or not, when prompts and stages change."""

import json
import shutil
import threading
import warnings

import pytest

from pytest_genplan.cli import main
from pytest_genplan.errors import Paused
from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.llm.protocol import BudgetSpent
from pytest_genplan.store.provenance import read_provenance
from pytest_genplan.synthesis.prompting import prompts
from pytest_genplan.synthesis.prompting.extraction import extract_code
from pytest_genplan.synthesis.stages import code, silver
from tests.synthesis.scripted import CORRECT, ROOT, Scripted, Synthesis, solving, stored

REPLAY = ["synthesize", "gripper", "--replay", "--model", "scripted"]
FOLDER = "synthesized/gripper/scripted"
RESTORED = "cut out of the recorded answer"
ALL = (1, 2, 3, 4, 5, 6)


def revising():
    return Scripted([solving(1, 2), solving(1, 2, 3), CORRECT], [(1, 2), ALL])


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def upgrade(tmp_path_factory, monkeypatch):
    """Changes a bundled prompt, as a later release would."""

    def upgrade(template="code/revise.j2"):
        release = tmp_path_factory.mktemp("release")
        path = shutil.copytree(ROOT / "prompts", release / "prompts") / template
        path.write_text(f"Please.\n{path.read_text()}")
        monkeypatch.setattr(prompts, "BUNDLED", release)
        monkeypatch.setattr(prompts, "search_path", lambda project, folder: [])

    return upgrade


def as_the_first_release_noted_it(project):
    for path in (project / FOLDER).glob("recordings/runs/*.json"):
        note = json.loads(path.read_text())
        path.write_text(
            json.dumps({k: v for k, v in note.items() if k not in ("inputs", "requests")})
        )


def test_exact_replay_goes_through_every_revision_and_runs_the_programs(
    project, monkeypatch, capsys
):
    steps = Synthesis(project, revising()).steps
    assert (steps.count("revise-strategy"), steps.count("revise")) == (1, 2)
    shutil.rmtree(project / FOLDER / "recordings/observations")
    before = stored(project)
    for path in (project / FOLDER).glob("*.*"):
        path.unlink()
    ran, run = set(), Evaluator.run
    monkeypatch.setattr(Evaluator, "run", lambda *a, **k: ran.add(a[1].source) or run(*a, **k))

    assert main(REPLAY) == 0
    assert stored(project) == before
    assert ran == {solving(1, 2), solving(1, 2, 3), CORRECT}
    assert RESTORED not in capsys.readouterr().err


@pytest.mark.parametrize("configuration", ["no-mc", "baseline", "silver"])
def test_the_story_gives_the_version_that_won(project, upgrade, capsys, configuration):
    programs = [solving(1), solving(1, 2, 3), *(solving(2, tag=str(n)) for n in range(5))]
    Synthesis(project, Scripted(programs, [(1,), (1, 2), (3,)]), configs=(configuration,))
    before = stored(project)
    for pattern in ("*.py", "*.md"):
        next((project / FOLDER).glob(pattern)).unlink()
    upgrade("shared/domain.j2")

    assert main(REPLAY) == 0
    assert stored(project) == before
    assert RESTORED in capsys.readouterr().err


@pytest.mark.parametrize("old", [False, True])
def test_a_silver_run_with_syntax_errors_is_restored(project, upgrade, monkeypatch, capsys, old):
    model = Scripted(["first = (\n", solving(1), "second = )\n", CORRECT])
    with monkeypatch.context() as patch:
        if old:  # The first release kept every answer.
            patch.setattr(silver, "_has_syntax_error", lambda version: False)
        run = Synthesis(project, model, configs=("silver",))
    assert ("second = )" in run.program) == old
    before = stored(project)
    run.paths[0].unlink()
    upgrade("silver/write.j2")

    assert main(REPLAY) == 0
    assert stored(project) == before
    assert RESTORED in capsys.readouterr().err
    assert Synthesis(project, pytest.fail, configs=("silver",)).paths == run.paths
    assert stored(project) == before


def test_a_stage_that_would_now_pick_another_version_changes_nothing(project, monkeypatch):
    Synthesis(project, revising())
    before = stored(project)
    monkeypatch.setattr(code, "most_solving", lambda versions: versions[0])

    assert main(REPLAY) == 0
    assert stored(project) == before


def test_an_answer_that_no_longer_holds_the_program_is_refused(project, upgrade, capsys):
    Synthesis(project, revising())
    for path in (project / FOLDER).glob("recordings/*.json"):
        content = json.loads(path.read_text())
        content["answer"]["lines"] = [
            x.replace("plan", "steps") for x in content["answer"]["lines"]
        ]
        path.write_text(json.dumps(content))
    upgrade("shared/domain.j2")

    assert main(REPLAY) == 2
    assert "provenance.json: no answer in its story holds the program" in capsys.readouterr().err
    assert (project / FOLDER / "f3-6-run1.py").read_text() == CORRECT


@pytest.mark.parametrize("old", [False, True])
def test_a_finished_run_is_not_paid_again_after_an_upgrade(project, upgrade, old):
    Synthesis(project, revising())
    if old:
        as_the_first_release_noted_it(project)
    before = stored(project)
    upgrade()

    again = Synthesis(project, revising())

    assert (again.requests, again.program, stored(project)) == ([], CORRECT, before)


@pytest.mark.parametrize("old", [False, True])
def test_own_prompts_that_stay_as_they_were_do_not_make_an_upgrade_cost(project, upgrade, old):
    (project / "terse/code").mkdir(parents=True)
    (project / "terse/code/answer.j2").write_text("{# Ours. #}\nBe {{ 'very' }} brief.")
    (project / "terse/code/unused.j2").write_text("No request holds this.")
    (project / "pyproject.toml").write_text('[tool.genplan.configurations.own]\nprompts = "terse"')
    Synthesis(project, revising(), configs=("own",))
    if old:
        as_the_first_release_noted_it(project)
    before = stored(project)
    upgrade()

    assert Synthesis(project, revising(), configs=("own",)).requests == []
    assert stored(project) == before


@pytest.mark.parametrize("old", [False, True])
def test_a_recording_that_the_user_deletes_is_asked_again(project, old):
    Synthesis(project, Scripted())
    if old:
        as_the_first_release_noted_it(project)
    last = read_provenance(project / FOLDER / "f3-6-run1.py").requests[-1]
    (project / FOLDER / "recordings" / f"{last}.json").unlink()

    assert Synthesis(project, Scripted()).steps == ["write"]


@pytest.mark.parametrize("old", [False, True])
def test_a_prompt_that_the_user_changes_is_asked(project, old):
    Synthesis(project, revising())
    if old:
        as_the_first_release_noted_it(project)
    (project / "prompts/code").mkdir(parents=True)
    (project / "prompts/code/answer.j2").write_text("Be brief.", "utf-16")

    assert Synthesis(project, Scripted()).steps == ["write"]


@pytest.mark.parametrize("old", [False, True])
@pytest.mark.parametrize("changed", ["descriptions/task.j2", "code/revise.j2"])
def test_an_unfinished_run_says_so_before_it_asks_something_else(project, upgrade, changed, old):
    with pytest.raises(BudgetSpent):
        Synthesis(project, Scripted(), token_budget=4000, runs=2)
    if old:
        as_the_first_release_noted_it(project)
    upgrade(changed)

    if changed.startswith("descriptions"):
        with pytest.raises(Paused, match=r"(?s)ask something else.*gripper f3-6 run 1 "):
            Synthesis(project, pytest.fail, runs=2)
    resumed = Synthesis(project, Scripted(), runs=2)

    assert ("task" in resumed.steps) == changed.startswith("descriptions")
    assert "domain" not in resumed.steps
    assert resumed.program == CORRECT


def test_what_was_seen_confined_is_not_trusted_unconfined_nor_the_reverse(project):
    reads = CORRECT.replace("    at = ", f"    open({__file__!r}).close()\n    at = ")

    def solved(unconfined):
        run = Synthesis(project, Scripted([reads]), configs=("baseline",), unconfined=unconfined)
        return run.provenance.debugging.solved

    confined = solved(False)
    assert solved(True) == 6
    before = stored(project)
    assert main(REPLAY) == 0
    assert stored(project) == before
    assert solved(False) == confined
    assert len(list(project.rglob("trials-*.json"))) == 2


def test_threads_that_read_answers_leave_the_warning_filters_alone():
    answer = "Here:\n" + "x = '\\d'\n" * 300 + CORRECT
    before = list(warnings.filters)
    threads = [
        threading.Thread(target=lambda: [extract_code(answer) for _ in range(20)]) for _ in range(4)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert warnings.filters == before
