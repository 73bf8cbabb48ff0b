import json
import shutil

import pytest

from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.language.writer import format_task
from pytest_genplan.search.renamed import rename_objects
from pytest_genplan.store.provenance import Score
from pytest_genplan.synthesis.prompting.excerpts import inputs_of
from tests.synthesis.scripted import CORRECT, ROOT, Scripted, Synthesis, gripper, solving

ALL = (1, 2, 3, 4, 5, 6)
BY_NAME = CORRECT.replace(
    'next(fact[1] for fact in init if fact[0] == "free")',
    'next(o for o in objects if o.startswith(("gripper", "left", "right")))',
)
ONLY_THE_SIX = solving(*ALL)


@pytest.fixture
def project(tmp_path):
    (tmp_path / "pyproject.toml").write_text(
        '[tool.genplan.configurations.quick]\nbase = "guided"\n'
        "guided_tasks = 24\nguided_rounds = 2\ncode_revisions = 3\n"
    )
    return tmp_path


def shown_tasks(run):
    """Each task that a request spells out, as its three sets."""
    tasks = []
    for body in run.requests:
        for block in body["messages"][-1]["content"].split("```python\nobjects = ")[1:]:
            names = {}
            exec("objects = " + block.split("```")[0], names)
            tasks.append((names["objects"], names["init"], names["goal"]))
    return tasks


def as_sets(task):
    inputs = inputs_of(task)
    return set(inputs.objects.items), set(inputs.init.items), set(inputs.goal.items)


def test_guided_is_f3_6_and_then_repairs_what_that_accepts(project, tmp_path_factory):
    plain = Synthesis(tmp_path_factory.mktemp("plain"), Scripted([BY_NAME]))
    run = Synthesis(project, Scripted([BY_NAME, CORRECT]), configs=("guided",))

    assert (plain.program, plain.provenance.debugging) == (BY_NAME, Score(6, 6))
    texts = [[json.dumps(body) for body in each.requests] for each in (plain, run)]
    assert sorted(texts[0]) == sorted(texts[1][: len(texts[0])])
    assert run.steps[len(plain.steps) :] == ["diagnose", "revise"]
    assert "StopIteration" in run.prompts("diagnose")[0]
    assert "The local values" in run.prompts("diagnose")[0]
    assert "shortest paths" in run.prompts("revise")[0]
    assert "shortest paths" not in "".join(texts[0])
    assert run.program == CORRECT
    assert run.provenance.seen.solved == run.provenance.seen.total > 700
    assert len(shown_tasks(run)[-1][0]) <= 6, "the counterexample is shrunk"


def test_no_evaluation_task_reaches_a_request_even_where_the_generator_hits_on_it(
    project, tmp_path_factory
):
    """The tasks that a first run shows become evaluation tasks; a second run must avoid them."""
    first = Synthesis(project, Scripted([ONLY_THE_SIX, CORRECT]), configs=("quick",))
    second_project = tmp_path_factory.mktemp("second")
    shutil.copy(project / "pyproject.toml", second_project)
    folder = shutil.copytree(ROOT / "domains/gripper", second_project / "domains/gripper")
    (found,) = (project / "synthesized").rglob("counterexamples-*.json")
    for number, text in enumerate(json.loads(found.read_text())["value"]):
        (folder / f"eval/found-{number}.pddl").write_text(text)
    evaluation = [each.load() for each in find_domain("gripper", second_project).evaluation]

    second = Synthesis(second_project, Scripted([ONLY_THE_SIX, CORRECT]), configs=("quick",))

    held_out = [as_sets(task) for task in evaluation]
    assert any(task in held_out for task in shown_tasks(first))
    assert len(shown_tasks(second)) > 1
    assert not any(task in held_out for task in shown_tasks(second))
    everything = "".join(m["content"] for body in second.requests for m in body["messages"])
    assert not any(format_task(task).split("\n", 1)[1] in everything for task in evaluation)


def test_a_faulty_strategy_is_revised(project):
    run = Synthesis(project, Scripted([BY_NAME, CORRECT], blames="STRATEGY"), configs=("quick",))

    assert run.steps[-3:] == ["diagnose", "rethink", "implement"]
    assert "VERSION 2" in run.paths[0].with_suffix(".strategy.md").read_text()


def test_the_result_is_never_worse_than_f3_6(project):
    worse = [solving(1, tag=str(number)) for number in range(9)]
    run = Synthesis(project, Scripted([BY_NAME, *worse]), configs=("quick",))

    assert run.steps.count("diagnose") == 6, "two rounds of three revisions"
    assert run.steps.count("rethink") == 2, "revisions that do not help lead to the strategy"
    searching = ["any search that fits" in prompt for prompt in run.prompts("rethink")]
    assert searching == [False, True], "when rounds keep failing, any search is allowed"
    second = run.prompts("diagnose")[3]
    assert BY_NAME.rstrip() in second, "the next round starts from the best program again"
    assert "gained nothing: 1" in second
    assert run.program == BY_NAME
    assert run.provenance.seen.solved < run.provenance.seen.total


def test_a_tie_goes_to_the_shorter_plans(project):
    detour = BY_NAME.replace("plan = []", 'plan = [f"(move {here} {here})"]')
    run = Synthesis(project, Scripted([BY_NAME, detour]), configs=("quick",))
    assert run.program == BY_NAME

    shutil.rmtree(project / "synthesized")
    run = Synthesis(project, Scripted([detour, BY_NAME]), configs=("quick",))
    assert run.program == BY_NAME


def test_without_a_generator_it_uses_renamings_and_spare_training_tasks(project):
    folder = project / "mine"
    (folder / "testing").mkdir(parents=True)
    shutil.copy(ROOT / "domains/gripper/domain.pddl", folder)
    shutil.copytree(ROOT / "domains/gripper/debug", folder / "training")
    shutil.copy(ROOT / "domains/gripper/eval/eval-20.pddl", folder / "training")
    shutil.copy(ROOT / "domains/gripper/eval/eval-21.pddl", folder / "testing")
    spare, tested = (gripper().evaluation[index].load() for index in (19, 20))
    only_small = CORRECT.replace(
        "    at = ", f"    assert len(init) < {len(spare.init)}\n    at = "
    )
    model = Scripted([BY_NAME, only_small, CORRECT])

    run = Synthesis(project, model, domains=(str(folder),), configs=("quick",))

    assert run.program == CORRECT
    assert spare.digest in run.provenance.debugging_digests
    assert tested.digest not in run.provenance.debugging_digests
    assert any(len(init) == len(spare.init) for _, init, _ in shown_tasks(run))
    assert as_sets(tested) not in shown_tasks(run)


@pytest.mark.parametrize("place", ["testing", "more"])
def test_a_renamed_evaluation_task_among_the_training_tasks_reaches_no_request(project, place):
    folder = project / "mine"
    (folder / place).mkdir(parents=True)
    shutil.copy(ROOT / "domains/gripper/domain.pddl", folder)
    shutil.copytree(ROOT / "domains/gripper/debug", folder / "training")
    tested = gripper().evaluation[19].load()
    (folder / place / "p.pddl").write_text(format_task(tested))
    (folder / "training/copy.pddl").write_text(format_task(rename_objects(tested, 0)))
    only_small = CORRECT.replace(
        "    at = ", f"    assert len(init) < {len(tested.init)}\n    at = "
    )

    run = Synthesis(
        project, Scripted([only_small, CORRECT]), domains=(str(folder),), configs=("quick",)
    )

    assert run.provenance.seen.total > 6
    assert run.program == only_small
    assert all(len(init) < len(tested.init) for _, init, _ in shown_tasks(run))
