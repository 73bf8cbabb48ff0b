import json
import shutil

import pytest

from pytest_genplan.cli import main
from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.evaluation.program import Program
from pytest_genplan.planners.fast_downward import FastDownward, planner_installed
from pytest_genplan.synthesis.profiling import MOST_LINES, count_lines, cpu_seconds
from pytest_genplan.validation.validator import Validator
from tests.synthesis.scripted import CORRECT, ROOT, Scripted, Synthesis, gripper, solving, stored
from tests.synthesis.test_guided import BY_NAME, as_sets, shown_tasks

PADDED = CORRECT.replace("plan = []", 'plan = [f"(move {here} {here})"] * 5')
NEVER_DROPS = CORRECT.replace("return plan", "return plan[:-1]")
SHORT = {"configs": ("short",), "validator": "builtin"}


def unless(condition, action):
    return CORRECT.replace("    plan = []", f"    if {condition}:\n        {action}\n    plan = []")


@pytest.fixture
def project(tmp_path):
    (tmp_path / "pyproject.toml").write_text(
        '[tool.genplan.configurations.short]\nbase = "optimized"\nguided_tasks = 12\n'
        '[tool.genplan.configurations.plain]\nbase = "guided"\nguided_tasks = 12\n'
    )
    # Its very large tasks stay quick to make.
    folder = shutil.copytree(ROOT / "domains/gripper", tmp_path / "domains/gripper")
    text = (folder / "generator.py").read_text()
    (folder / "generator.py").write_text(text.replace("LARGEST = 42", "LARGEST = 6"))
    return tmp_path


@pytest.fixture(autouse=True)
def without_planner(request, monkeypatch):
    if "planner" not in request.node.name.split("_"):
        monkeypatch.setattr(FastDownward, "installed", staticmethod(lambda: False))


def titles(run):
    return [event.title for event in run.provenance.story if event.stage == "optimized"]


def test_it_is_guided_and_then_takes_a_cheaper_program(project, monkeypatch):
    run = Synthesis(project, Scripted([PADDED, CORRECT]), **SHORT)

    assert run.program == CORRECT
    assert run.steps[-4:] == ["improve", "write-better"] * 2, "the second round gains nothing"
    assert run.provenance.seen.solved == run.provenance.seen.total == 6 + 2 * 12
    assert "VERSION 2" in run.paths[0].with_suffix(".strategy.md").read_text()
    prompt = run.prompts("improve")[0]
    assert "The best known plan costs" in prompt, "a stored plan is the better one"
    assert "lines that run most often" in prompt
    assert any("Fast Downward (the `planner` extra) is not installed" in t for t in titles(run))
    held_out = [as_sets(source.load()) for source in gripper().evaluation]
    assert not any(task in held_out for task in shown_tasks(run))

    guided = Synthesis(project, Scripted(), configs=("plain",), validator="builtin")
    assert guided.requests == []
    assert guided.provenance.requests == run.provenance.requests[:-4]

    before = stored(project)
    run.paths[0].unlink()
    monkeypatch.chdir(project)
    with monkeypatch.context() as patch:
        patch.delattr(Evaluator, "run")
        assert main(["synthesize", "gripper", "--replay", "--model=scripted"]) == 0
    assert stored(project) == before

    run.paths[0].unlink()
    (project / "prompts/optimized").mkdir(parents=True)
    (project / "prompts/optimized/implement.j2").write_text("In other words.")
    assert main(["synthesize", "gripper", "--replay", "--model=scripted"]) == 0
    assert stored(project) == before


def test_two_machines_ask_the_same(project, tmp_path_factory):
    other = shutil.copytree(project, tmp_path_factory.mktemp("other") / "project")
    runs = [Synthesis(each, Scripted([PADDED]), **SHORT) for each in (project, other)]
    assert runs[0].prompts("improve") == runs[1].prompts("improve") != []


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        (NEVER_DROPS, "What does hold there"),
        (solving(1, 2, 3, 4, 5, 6), "the goal does not hold"),
        (unless('not hand.startswith(("gr", "le", "ri"))', "raise KeyError"), "hand = '"),
        (unless("len(at) > 100", "raise KeyError"), "too large to show. What went wrong: KeyError"),
    ],
    ids=["debugging", "measured", "renamed", "very-large"],
)
def test_a_cheaper_wrong_program_is_refused(project, wrong, told):
    run = Synthesis(project, Scripted([PADDED, wrong]), **SHORT)

    assert run.program == PADDED
    assert run.steps[-8:] == ["improve", "write-better", "revise-better", "revise-better"] * 2
    assert told in run.prompts("revise-better")[0]
    assert "An earlier attempt at this was refused" in run.prompts("improve")[1]
    assert any("nothing was gained" in line for line in run.progress)


def test_a_version_that_loses_only_in_a_batch_is_refused_and_its_repair_kept(project):
    run = Synthesis(project, Scripted([PADDED, BY_NAME, CORRECT]), **SHORT)

    assert run.program == CORRECT
    assert any(title.startswith("round 1: refused, as it fails on a new") for title in titles(run))
    assert any(title.startswith("round 1, revision 1: kept") for title in titles(run))


def test_a_cheaper_program_that_is_much_slower_is_refused(project):
    burn = "while __import__('time').process_time() < 1.3: pass"
    run = Synthesis(
        project, Scripted([PADDED, unless("len(at) > 40", burn), PADDED]), **SHORT, timeout=20
    )

    assert run.program == PADDED
    assert "where 1 s are allowed" in run.prompts("revise-better")[0]


def test_the_worst_shuffle_counts_and_the_best_is_shown(project):
    first_hand = 'hand == min(f[1] for f in init if f[0] == "free")'
    fickle = PADDED.replace("* 5", f"* (99 if {first_hand} else 0)")
    run = Synthesis(project, Scripted([PADDED, fickle, PADDED]), **SHORT)

    assert run.program == PADDED
    assert "The plan of another version of the program costs" in run.prompts("improve")[1]


def test_as_cheap_and_much_faster_is_kept(project):
    cubic = unless("True", "[0 for a in at for b in at for c in range(100)]")
    run = Synthesis(project, Scripted([cubic, CORRECT]), **SHORT)

    assert run.program == CORRECT
    assert "on the task before): [0 for a in at" in run.prompts("improve")[0]


def test_bounds_count_for_training_tasks_alone(project):
    bounds = project / "bounds.json"
    shutil.copy(
        project / "domains/gripper/eval/eval-09.pddl", project / "domains/gripper/eval/debug-2.pddl"
    )
    bounds.write_text(json.dumps({"debug/debug-1.pddl": 1.25, "debug-2": 1.75, "eval-03": 1.5}))
    run = Synthesis(project, Scripted(), bounds=(bounds,), **SHORT)

    assert "The best known plan costs 1.25, but cannot be shown" in run.prompts("improve")[0]
    note = json.loads(next(project.rglob("runs/short-run1.json")).read_text())
    assert note["bounds"] == [[find_domain("gripper", project).debugging[0].load().digest, 1.25]]


@pytest.mark.skipif(not planner_installed(), reason="needs the `planner` extra")
def test_no_request_is_spent_where_the_planner_proves_the_plans_optimal(project):
    folder = project / "domains/gripper"
    for path in [folder / "tasks.toml", *folder.glob("debug/debug-[1-356].*")]:
        path.unlink()
    text = (folder / "generator.py").read_text()
    (folder / "generator.py").write_text(
        text.replace("    balls = [", "    size = 1\n    balls = [")
    )
    original = project / "mine.py"
    original.write_text(CORRECT)
    run = Synthesis(project, Scripted(), original=original, **SHORT)

    assert "improve" not in run.steps
    assert any("no cheaper plan is known" in title for title in titles(run))


def test_profiles_pass_values_and_see_helpers_and_endless_loops():
    task = gripper().debugging[0].load()
    helper = Program("def spin():\n    while True:\n        x = 1\n", "tools.py")
    source = "import tools\ndef get_plan(objects, init, goal, values):\n    tools.spin()\n"
    with Evaluator(Validator("builtin")) as evaluator:
        counts = count_lines(evaluator, Program(source, helpers=(helper,)), task)
        assert cpu_seconds(evaluator, Program(CORRECT), task, 0) is not None
        assert count_lines(evaluator, Program("def ("), task) is None

    assert counts.total == MOST_LINES
    assert ("tools.py, line 3", "x = 1") in [(line.place, line.text) for line in counts.hottest]
