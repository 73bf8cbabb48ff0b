"""A model writes a task generator: it is checked, revised, stored, shared and replayed."""

import json
import shutil

import pytest

import pytest_genplan
from pytest_genplan.cli import main
from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.errors import GenplanError, Paused
from pytest_genplan.language.reader import read_task
from pytest_genplan.store.programs import find_programs
from pytest_genplan.store.provenance import Score, read_provenance
from pytest_genplan.synthesis.stages import batches
from tests.chat_server import ChatServer
from tests.synthesis.generators import GOOD, that, without_generator
from tests.synthesis.scripted import CORRECT, ROOT, Scripted, Synthesis, stored

STORED = "synthesized/mine/scripted/task-generator.txt"
ONLY_SMALL = CORRECT.replace("    at = ", "    assert len(goal) < 9\n    at = ")
GROCER = """\
def generate(size, rng):
    masses = {f"w{n}": 2**n / 4 for n in range(rng.randint(3, 6))}
    orders = {f"b{n}": rng.sample(sorted(masses), 2) for n in range(size + 1)}
    init = [f"(on-shelf {w}) (= (mass {w}) {mass})" for w, mass in masses.items()]
    init += [f"(open {bag}) (= (content {bag}) 0)" for bag in orders]
    init[0] = "(on-pan w0) (= (mass w0) 0.25)"
    goal = [f"(= (content {bag}) {masses[a] + masses[b]})" for bag, (a, b) in orders.items()]
    steps = "(put-on {1})", "(put-on {2})", "(fill {0})", "(take-off {1})", "(take-off {2})"
    plan = [step.format(bag, *pair) for bag, pair in orders.items() for step in steps]
    return f'''(define (problem made) (:domain grocer)
      (:objects {" ".join(masses)} - weight {" ".join(orders)} - bag)
      (:init (= (load) 0.25) (= (limit) 16) (= (effort) 0) {" ".join(init)})
      (:goal (and {" ".join(goal)})) (:metric minimize (effort)))''', ["(take-off w0)", *plan]
"""


@pytest.fixture
def project(tmp_path, monkeypatch):
    (tmp_path / "pyproject.toml").write_text(
        '[tool.genplan.configurations.quick]\nbase = "guided"\n'
        "guided_tasks = 24\nguided_rounds = 2\ncode_revisions = 3\n"
    )
    without_generator(tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def write(project, *generators, **settings):
    settings = {"domains": ("mine",), "configs": (), "runs": None, "generator": True} | settings
    return Synthesis(project, Scripted(generators=generators), **settings)


def guide(project, *generators, programs=(ONLY_SMALL, CORRECT), **settings):
    settings = {"domains": ("mine",), "configs": ("quick",)} | settings
    return Synthesis(project, Scripted(programs, generators=generators), **settings)


def generate(out, *options, domain="mine"):
    return main(["generate", domain, "--size=40", f"--out={out}", *options])


def test_a_good_generator_is_stored_and_gives_the_same_tasks_again(project):
    run = write(project, GOOD)

    assert (run.steps, run.paths, run.program) == (["generator"], [project / STORED], GOOD)
    assert run.provenance.debugging == Score(40, 40)
    assert find_programs("mine", project) == []
    assert [generate("a", "--count=2"), generate("b"), generate("c", "--seed=1")] == [0, 0, 0]
    domain = find_domain("mine", project).domain
    a1, a2, b, c = (read_task(path, domain) for path in sorted(project.glob("[abc]/*")))
    assert a1 == b
    assert len({a1.digest, a2.digest, c.digest}) == 3
    assert len(a1.objects) > 40


@pytest.mark.parametrize(
    ("flawed", "told"),
    [
        ("def generate(size, rng:\n", "SyntaxError"),
        (that("1 / (size - 6)"), "`generate(6, random.Random(60))` gave no task: ZeroDivision"),
        (that("return init"), "must return a task's text and a list of actions"),
        (that("while size > 30: pass"), "the time limit of 2 s was reached"),
        (that("init.append(' ' * 50_000 * size)"), "over the limit of 2,000,000 bytes"),
        (that("init.append('(shiny ball0)')"), "not well formed: task:3:"),
        (that("init.append('(at ball0 room0) (at ball0 room1)')"), "not of the examples' family"),
        (
            that("plan = None if len(balls) > 60 > len(rooms) * 2 else plan"),
            "not shown to be solvable",
        ),
        (that("import os; rng.seed(os.urandom(9))", first=True), "another task when it was"),
        (that("rng.seed(size)", first=True), "too much alike"),
        (that("size = 9", first=True), "do not grow enough"),
    ],
    ids=lambda value: "" if "def " in value else value[:20],
)
def test_the_model_is_told_what_is_wrong(project, flawed, told):
    run = write(project, flawed, GOOD, timeout=2)

    (feedback,) = run.prompts("revise-generator")
    assert told in feedback
    assert "generate_solution" not in feedback
    assert run.program == GOOD


def test_the_planner_proves_small_tasks_that_lack_a_plan(project):
    run = write(project, that("plan = plan if size > 3 else None"))
    assert (run.steps, run.provenance.debugging) == (["generator"], Score(40, 40))


def test_a_generator_with_a_rare_flaw_is_kept_if_no_better_one_comes(project):
    rarely = that("assert size != 6")
    run = write(project, rarely, that("assert size < 12"), "")
    assert (len(run.steps), run.program, run.provenance.debugging) == (7, rarely, Score(36, 40))


def test_a_numeric_domain(project):
    without_generator(project, "shop", like="grocer")
    too_light = GROCER.replace("(limit) 16", "(limit) {16 if size > 1 else 0.25}")
    run = write(project, too_light, GROCER, domains=("shop",))

    assert "initial values" in run.prompts("generator")[0]
    assert "not shown to be solvable" in run.prompts("revise-generator")[0]
    assert run.program == GROCER
    assert generate("out", domain="shop") == 0


def test_no_evaluation_task_is_shown_even_where_the_generator_hits_on_it(project):
    alien = that("init.append('(at ball0 room0) (at ball0 room1)')")
    (feedback,) = write(project, alien, GOOD).prompts("revise-generator")
    task = feedback.split("```pddl\n")[1].split("```")[0]
    folder = without_generator(project, "other/training").parent
    (folder / "training/domain.pddl").rename(folder / "domain.pddl")
    (folder / "hit.pddl").write_text(task)

    run = write(project, alien, GOOD, domains=("other",))

    assert "family" in run.prompts("revise-generator")[0]
    assert task not in "".join(run.prompts("generator") + run.prompts("revise-generator"))


def test_the_command_and_the_python_function(project, capsys):
    with ChatServer(Scripted(generators=[""] * 7 + [GOOD])) as server:
        command = ["synthesize", "mine", "--generator", f"--base-url={server.url}"]
        assert main([*command, "--model=poor"]) == 1
        assert "no good generator came" in capsys.readouterr().err
        assert main([*command, "--model=poor", "--runs=2"]) == 2
        made = pytest_genplan.synthesize(
            "mine", model="scripted", base_url=server.url, generator=True
        )
    assert made == [project / STORED]
    assert list(project.rglob("*.txt")) == made


@pytest.mark.parametrize("options", [[], ["--generator"]])
def test_replay_rebuilds_it_also_after_a_change_of_prompts(project, options, capsys):
    write(project, that("assert size != 6"), GOOD)
    before = stored(project)
    for path in project.glob("synthesized/mine/scripted/task-generator.*"):
        path.unlink()
    assert main(["synthesize", "mine", "--replay", *options]) == 0
    assert stored(project) == before

    (project / STORED).unlink()
    (project / "prompts/generator").mkdir(parents=True)
    (project / "prompts/generator/answer.j2").write_text("In other words.")
    assert main(["synthesize", "mine", "--replay", *options]) == 0
    assert "cut out of the recorded answer" in capsys.readouterr().err
    assert stored(project) == before


def test_a_hand_written_generator_comes_first(project):
    write(project, GOOD)
    shutil.copy(ROOT / "domains/gripper/generator.py", project / "domains/mine")
    assert generate("out") == 0
    assert generate("bundled", domain="gripper") == 0
    ours, bundled = (next((project / out).iterdir()).read_text() for out in ("out", "bundled"))
    assert ours == bundled


def test_one_that_was_written_for_another_domain_of_the_name_is_not_used(project, capsys):
    write(project, GOOD)
    domain = project / "domains/mine/domain.pddl"
    domain.write_text(domain.read_text().replace("(at-robby ?place) (carry", "(carry"))

    assert generate("out") == 2
    assert f"{STORED} is not used" in capsys.readouterr().err
    assert write(project, "").paths == write(project, "").paths == []
    assert write(project, GOOD, params=(("seed", 2),)).steps == ["generator"]
    assert generate("out") == 0


def test_guided_writes_one_after_stage_3_and_its_runs_share_it(project, tmp_path_factory):
    other = tmp_path_factory.mktemp("plain")
    without_generator(other)
    plain = guide(other, configs=("f3-6",))
    run = guide(project, GOOD)

    texts = [[json.dumps(body) for body in each.requests] for each in (plain, run)]
    assert sorted(texts[0]) == sorted(texts[1][: len(texts[0])])
    assert run.steps[len(plain.steps) :] == ["generator", "diagnose", "revise"]
    assert (plain.program, run.program) == (ONLY_SMALL, CORRECT)
    assert set(read_provenance(project / STORED).requests) < set(run.provenance.requests)

    assert "generator" not in guide(project, programs=[CORRECT], runs=2).steps
    assert write(project).steps == guide(project, runs=2).steps == []

    before = stored(project)
    for path in project.glob("synthesized/mine/scripted/*.*"):
        path.unlink()
    lines = []
    assert len(pytest_genplan.synthesize("mine", replay=True, progress=lines.append)) == 2
    assert stored(project) == before
    assert "cut out" not in "".join(lines)


def test_runs_side_by_side_ask_for_it_once(project):
    run = guide(project, GOOD, programs=[CORRECT], runs=2, jobs=2)
    assert (run.steps.count("generator"), len(run.paths)) == (1, 2)


def test_guided_goes_on_without_a_good_one(project):
    run = guide(project, that("init.append('(at ball0 room0) (at ball0 room1)')"))

    assert run.steps.count("revise-generator") == 6
    assert any("no good generator came" in event.title for event in run.provenance.story)
    assert run.provenance.seen.solved == run.provenance.seen.total > 6
    assert not (project / STORED).exists()
    assert guide(project, GOOD).steps == []


def test_guided_leaves_out_the_tasks_that_fail_their_checks(project):
    unchecked_sizes = that("init = init if size not in (5, 7) else init[1:]")
    run = guide(project, unchecked_sizes, programs=[CORRECT])

    assert "diagnose" not in run.steps
    assert any("left out" in event.title for event in run.provenance.story)
    assert 6 < run.provenance.seen.solved == run.provenance.seen.total <= 6 + 24


def test_a_guided_run_that_was_finished_without_one_is_not_paid_for_again(project):
    with pytest.MonkeyPatch.context() as earlier_release:
        earlier_release.setattr(batches, "generator_for_rounds", lambda run: None)
        guide(project)
    before = stored(project)

    assert guide(project, GOOD).steps == []
    assert main(["synthesize", "mine", "--replay"]) == 0
    assert stored(project) == before
    write(project, GOOD)
    assert guide(project, GOOD).steps == []
    assert stored(project).items() > before.items()


def test_a_paused_run_goes_on_from_its_answers(project):
    with pytest.raises(Paused, match="budget"):
        write(project, "", token_budget=1)
    assert write(project, GOOD).steps == ["revise-generator"]


def test_a_folder_without_tasks_is_refused(project):
    for path in project.glob("domains/mine/debug-*"):
        path.unlink()
    with pytest.raises(GenplanError, match="no readable task"):
        write(project, GOOD)
