import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from pytest_genplan import validate_plan
from pytest_genplan.cli import main
from pytest_genplan.evaluation.program import Program
from pytest_genplan.planners.fast_downward import planner_installed
from pytest_genplan.store.provenance import Provenance, Score, save_program

ROOT = Path(__file__).parents[1]
GRIPPER = ROOT / "domains/gripper"
DOMAIN, TASK, PLAN = (
    str(GRIPPER / name) for name in ("domain.pddl", "debug/debug-1.pddl", "debug/debug-1.plan")
)
CORRECT = (ROOT / "tests/programs/gripper.py").read_text()
TOO_LONG = "x" * 300  # pathlib raises for this name, as for a folder that may not be entered.
BROKEN = "def generate_solution(objects, init, goal):\n    return ['(move room0 room1)']\n"


@pytest.fixture
def genplan(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def no_planner(monkeypatch):
    monkeypatch.setattr("pytest_genplan.planners.fast_downward.find_spec", lambda name: None)


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)
    return path


def test_validate(genplan):
    assert genplan("validate", DOMAIN, TASK, PLAN) == (0, "valid: length 7, cost 7\n", "")

    status, out, _ = genplan("validate", DOMAIN, TASK, write("bad.plan", "(move room0 room1)"))
    assert status == 1
    assert "step 1, (move room0 room1): unmet precondition: (at-robby room0)" in out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["validate", DOMAIN, TASK, "missing.plan"], "missing.plan: "),
        (["validate", TASK, DOMAIN, PLAN], "debug-1.pddl:1:"),
        (["solve", "griper", TASK], "did you mean gripper"),
        (["solve", "gripper", TASK, "--program", "missing.py"], "missing.py: "),
        (["solve", "gripper", TASK, "--timeout", "soon"], "--timeout: expected seconds"),
        (["synthesize", "gripper"], "no model is named: give --model"),
        (["synthesize", "gripper", "--replay", "--model", "nobody"], "nothing to replay"),
        (["generate", "gripper", "--size", "0", "--out", "x"], "size must be 1 or more"),
        (["variant", "rovers", "costumed", "--out", "x"], "rovers"),
        (["report", "missing.json"], "missing.json: "),
        (["validate", TOO_LONG, TASK, PLAN], "unknown domain"),
        (
            ["debug", ROOT / "tests/programs/gripper.py", "gripper", "p", "--tasks", TOO_LONG],
            "no such task",
        ),
        (["generate", "gripper", "--size", "1", "--out", TOO_LONG], "cannot be written"),
        (["variant", "gripper", "anonymized", "--out", TOO_LONG], "cannot be written"),
        (
            ["synthesize", "gripper", "--model=m", "--relay=r", "--from=~no-user/a.py"],
            "~no-user/a.py: ",
        ),
    ],
)
def test_bad_input_gets_a_message(genplan, arguments, message):
    status, out, err = genplan(*arguments)
    assert (status, out) == (2, "")
    assert message in err
    assert list(Path().iterdir()) == []


def test_solve_prints_only_a_valid_plan_and_says_who_found_it(genplan):
    programs = ["--program", write("a.py", BROKEN), "--program", write("b.py", CORRECT)]
    status, out, err = genplan("solve", "gripper", TASK, *programs)

    assert status == 0
    assert validate_plan("gripper", TASK, write("found.plan", out))
    assert out.endswith("; cost = 8 (unit cost)\n")
    assert "a.py, shuffle 3: invalid-step" in err
    assert err.endswith("b.py, shuffle 0\n")


def test_solve_starts_with_the_program_that_synthesis_saw_do_best(genplan):
    shutil.copytree(GRIPPER, "domains/mine")
    base = Provenance("mine", "m", "c", 1, "", Score(6, 6), Score(6, 6), (), 0, 0, ())
    for name, seen in [("a", Score(6, 6)), ("b", Score(399, 400)), ("c", Score(300, 400))]:
        path = Path(f"synthesized/mine/m/{name}.py")
        save_program(path, Program(CORRECT), "", replace(base, seen=seen))

    assert genplan("solve", "mine", TASK)[2].endswith("b.py, shuffle 0\n")


@pytest.mark.skipif(not planner_installed(), reason="needs the planner extra")
def test_solve_falls_back_on_the_planner(genplan):
    status, out, err = genplan("solve", "gripper", TASK, "--program", write("a.py", BROKEN))

    assert status == 0
    assert validate_plan("gripper", TASK, write("found.plan", out))
    assert "solved by Fast Downward" in err


def test_solve_without_the_planner_gives_the_reason(genplan, no_planner):
    status, out, err = genplan("solve", "gripper", TASK, "--program", write("a.py", BROKEN))

    assert (status, out) == (1, "")
    assert "(at-robby room0)" in err
    assert "not installed" in err


def test_generate_is_repeatable_and_its_tasks_are_solved(genplan):
    for out in "ab":
        assert (
            genplan("generate", "gripper", "--size=5", "--count=2", "--seed=3", "--out", out)[0]
            == 0
        )
    first, second = (sorted(Path(out).iterdir()) for out in "ab")

    assert len(first) == 2
    assert [path.read_text() for path in first] == [path.read_text() for path in second]
    assert genplan("solve", "gripper", first[0], "--program", write("a.py", CORRECT))[0] == 0


def test_a_written_variant_is_a_domain_of_the_project(genplan):
    assert genplan("variant", "gripper", "anonymized", "--out", "domains/secret")[0] == 0
    files = ("domain.pddl", "debug/debug-1.pddl", "debug/debug-1.plan")

    assert genplan("validate", *(f"domains/secret/{name}" for name in files))[0] == 0
    names = [line.split()[0] for line in genplan("list")[1].splitlines()[2:]]
    assert {"secret", "gripper", "visitall"} < set(names)


def test_report_merges_shards(genplan, pytester):
    options = ["--genplan-domain=gripper", f"--genplan-program={write('a.py', CORRECT)}"]
    for shard in "12":
        files = f"--genplan-shard={shard}/2", f"--genplan-json={shard}.json"
        pytester.runpytest(*options, *files, "--genplan-shuffles=1")

    status, out, _ = genplan("report", "1.json", "2.json", "--format=csv", "--json=all.json")

    assert status == 0
    assert "100" in out
    (coverage,) = json.loads(Path("all.json").read_text())["coverage"]
    assert (coverage["solved"], coverage["total"]) == (30, 30)
    assert genplan("report", "1.json")[0] == 2


def test_a_folder_of_programs_may_hold_tests_and_an_environment(genplan):
    for name in ("a/test_a.py", "a/conftest.py", "a/env/pyvenv.cfg", "a/env/lib/a.py"):
        write(name, BROKEN)
    write("a/z.py", CORRECT)

    assert genplan("solve", "gripper", TASK, "--program", "a")[2].startswith("solved by")


@pytest.mark.parametrize("old", ['"run": 1', '"solved": 5', '"debugging_digests": []'])
@pytest.mark.parametrize("new", ['"many"', "Infinity"])
def test_solve_names_a_provenance_with_a_value_of_the_wrong_kind(genplan, old, new):
    shutil.copytree(GRIPPER, "domains/mine")
    made = Provenance("mine", "m", "c", 1, "", Score(6, 6), Score(5, 6), (), 0, 0, ())
    save_program(Path("synthesized/mine/m/a.py"), Program(CORRECT), "", made)
    path = Path("synthesized/mine/m/a.provenance.json")
    write(path, path.read_text().replace(old, f"{old.split()[0]} {new}"))

    status, _, err = genplan("solve", "mine", TASK)

    assert status == 0
    assert f"{path}: damaged provenance" in err


@pytest.mark.parametrize("flag", ["--csv", "--html"])
def test_a_report_is_not_taken_for_the_file_to_write(flag, tmp_path, capsys):
    sample = Path(__file__).with_name("samples") / "lamps.report.json"
    first = tmp_path / "first.json"
    first.write_bytes(sample.read_bytes())
    assert main(["report", flag, str(first), str(sample)]) == 2
    assert f"{flag} takes the file to write" in capsys.readouterr().err
    assert first.read_bytes() == sample.read_bytes()
