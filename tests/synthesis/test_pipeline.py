"""Each configuration, through the real client: what is asked, in which order, and what wins."""

import json

import pytest

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.program import Program
from pytest_genplan.store.provenance import Score
from tests.synthesis.scripted import (
    CODE_STEPS,
    CORRECT,
    Scripted,
    Synthesis,
    gripper,
    last,
    solving,
    step_of,
)

DESCRIPTIONS = ["domain", *["task"] * 6]
VALIDATION = ["follow"] * 6
GOOD_STRATEGY = [*DESCRIPTIONS, "pseudocode", *VALIDATION]
ALL = (1, 2, 3, 4, 5, 6)


def never_right(count=30):
    """Programs of which the second and the fourth are the best, and the fourth must win."""
    scores = [(1,), (1, 2, 3), (1, 2), (4, 5, 6), *[(2,)] * count]
    return [solving(*tasks, tag=f"version {n}") for n, tasks in enumerate(scores, 1)]


def test_a_wrong_strategy_a_wrong_program_and_a_second_initial_program(tmp_path):
    wrong = [solving(1, 2, tag=f"attempt {n}") for n in range(7)]
    run = Synthesis(tmp_path, Scripted([*wrong, CORRECT], [(1, 2, 4, 5, 6), ALL]))

    assert run.steps == [
        *GOOD_STRATEGY,
        *["reflect-strategy", "revise-strategy", *VALIDATION],
        *["write", *["reflect", "revise"] * 6],
        "write",
    ]
    assert "(:action pick" in run.prompts("domain")[0]
    assert all("(:action pick" in p and "ANSWER TO domain" in p for p in run.prompts("task"))

    (pseudocode,) = run.prompts("pseudocode")
    assert [n for n in ALL if f"ABOUT TASK {n}" in pseudocode] == [1, 2]
    assert "(:action" not in pseudocode
    assert "step by step" in pseudocode
    for prompt in run.prompts("follow"):
        assert "(pick ?ball ?place ?hand)" in prompt
        assert "THOUGHTS" not in prompt

    reflection = next(body for body in run.requests if step_of(body) == "reflect-strategy")
    assert "ABOUT TASK 3" in reflection["messages"][0]["content"]
    assert "Step 1, (jump room0), is no action" in last(reflection)

    first, second = run.prompts("write")
    assert "VERSION 2" in first
    assert "('at', 'ball0', 'room0')" in first
    assert '"(move room3 room3)"' in first, "the example plan is the model's own"
    assert first != second
    before, after = "objects = {", "This is one valid result"
    assert first.split(before)[0] == second.split(before)[0]
    assert first.split(after)[1] == second.split(after)[1]
    assert len(run.requests[-1]["messages"]) == 1, "a new initial program gets a fresh chat"
    assert len(run.requests[-2]["messages"]) == 25, "revisions share one growing chat"

    feedback = run.prompts("reflect")[0]
    assert "Task 1:" in feedback and "Task 2:" in feedback  # noqa: PT018
    assert "1. (move " in feedback
    assert "The program fails on task 3" in feedback
    assert "These must be true, and are false:\n(at ball" in feedback

    assert run.program == CORRECT
    assert run.paths == [tmp_path / "synthesized/gripper/scripted/f3-6-run1.py"]
    assert "VERSION 2" in run.paths[0].with_suffix(".strategy.md").read_text()
    made = run.provenance
    assert (made.model, made.configuration, made.run) == ("scripted", "f3-6", 1)
    assert (made.debugging, made.code_hash) == (Score(6, 6), Program(CORRECT).digest)
    assert any("code: program 1, revision 6: 2/6 tasks solved [" in line for line in run.progress)
    assert f"[{made.prompt_tokens + made.completion_tokens:,} tokens]" in run.progress[-2]


@pytest.mark.parametrize(
    ("name", "opening", "code", "programs"),
    [
        ("f3-6", GOOD_STRATEGY, ["write", *["reflect", "revise"] * 6] * 3, 21),
        ("f5-3", GOOD_STRATEGY, ["write", *["reflect", "revise"] * 3] * 5, 20),
        ("no-mc", GOOD_STRATEGY, ["write", *["reflect", "revise"] * 6], 7),
        ("no-sd", GOOD_STRATEGY, ["write", *["reflect", "revise"] * 6] * 3, 21),
        ("no-cr", GOOD_STRATEGY, ["write", *["revise"] * 6] * 3, 21),
        ("baseline", ["together", "prose"], ["write", *["revise"] * 5], 6),
    ],
)
def test_budget_and_winner(tmp_path, name, opening, code, programs):
    run = Synthesis(tmp_path, Scripted(never_right()), configs=(name,), validator="builtin")

    assert run.steps == opening + code
    assert sum(step in CODE_STEPS for step in run.steps) == programs
    assert "# version 4\n" in run.program
    assert run.provenance.debugging == Score(3, 6)


def test_the_best_strategy_goes_on_and_the_failing_task_stays(tmp_path):
    strategies = [(1, 2, 4), (2, 4, 5, 6), (3,), (3, 4, 5, 6), (1,), (2,)]
    run = Synthesis(tmp_path, Scripted(strategies=strategies))

    reflections = [body for body in run.requests if step_of(body) == "reflect-strategy"]
    tasks = [body["messages"][0]["content"].split("ABOUT TASK ")[1][0] for body in reflections]
    assert tasks == ["3", "3", "1", "1", "2"]
    assert "VERSION 4" in run.prompts("write")[0]


def test_no_sd_keeps_a_wrong_strategy_and_shows_the_optimal_plan(tmp_path):
    run = Synthesis(tmp_path, Scripted(strategies=[()]), configs=("no-sd",))

    assert run.steps == [*GOOD_STRATEGY, "write"]
    plan = "".join(f'    "({" ".join(step)})",\n' for step in gripper().debugging[0].plan())
    assert f"[\n{plan}]" in run.prompts("write")[0]


def test_no_cr_gets_the_feedback_with_the_request_to_revise(tmp_path):
    run = Synthesis(tmp_path, Scripted([solving(1), CORRECT]), configs=("no-cr",))

    (prompt,) = run.prompts("revise")
    assert "Task 1:" in prompt
    assert "The program fails on task 2" in prompt


def test_the_baseline_gets_no_example_plan_no_solved_tasks_and_a_plain_message(tmp_path):
    run = Synthesis(tmp_path, Scripted([solving(1), CORRECT]), configs=("baseline",))

    assert run.prompts("together")[0].count("(define (problem") == 2
    (write,) = run.prompts("write")
    assert "ANSWER TO prose" in write
    assert "init = {" in write
    assert "valid result" not in write
    (revise,) = run.prompts("revise")
    assert "The validator rejects the plan: the goal is not reached." in revise
    assert "solves these tasks" not in revise


def test_silver_is_one_chat_whose_code_accumulates_and_whose_last_version_wins(tmp_path):
    programs = [text.replace("generate_solution", "get_plan") for text in never_right()]
    run = Synthesis(tmp_path, Scripted(programs), configs=("silver",))

    assert run.steps == ["summary", "silver-strategy", "silver-write", *["silver-revise"] * 4]
    assert [len(body["messages"]) for body in run.requests] == [1, 3, 5, 7, 9, 11, 13]
    assert run.prompts("summary")[0].count("(define (problem") == 2
    assert "def get_plan(objects, init, goal)" in run.prompts("silver-write")[0]
    assert "(define (problem debug-2)" in run.prompts("silver-revise")[0]
    assert run.program.count("def get_plan") == 5
    assert run.provenance.debugging == Score(1, 6)


def test_an_exception_is_shown_before_a_wrong_plan_unless_the_last_task_still_fails(tmp_path):
    fifth = sorted(gripper().debugging[4].load().init)
    raises_on_fifth = f"return [] if sorted(init) != {fifth} else 1 / 0"
    programs = [
        solving(1, otherwise=raises_on_fifth),
        solving(1, 5),
        solving(1, otherwise=raises_on_fifth, tag="again"),
        CORRECT,
    ]
    run = Synthesis(tmp_path, Scripted(programs))

    tasks = [prompt.split("fails on task ")[1][0] for prompt in run.prompts("reflect")]
    assert tasks == ["5", "2", "2"]
    assert "ZeroDivisionError: division by zero" in run.prompts("reflect")[0]
    assert str(tmp_path) not in json.dumps(run.requests)


def test_three_runs_take_three_pairs_and_shared_requests_are_paid_once(tmp_path):
    run = Synthesis(tmp_path, Scripted(), configs=("f3-6", "no-cr", "no-sd"), runs=None, jobs=4)

    pairs = [[n for n in ALL if f"ABOUT TASK {n}" in p] for p in run.prompts("pseudocode")]
    assert sorted(pairs) == [[1, 2], [3, 4], [5, 6]]
    assert (run.steps.count("domain"), run.steps.count("task")) == (1, 6)
    assert len({json.dumps(body) for body in run.requests}) == len(run.requests)
    assert len(set(run.paths)) == 9


def test_reasoning_models_and_request_parameters(tmp_path):
    model = Scripted([solving(1), CORRECT], [(1,), ALL])
    run = Synthesis(tmp_path, model, reasoning=True, params=(("temperature", 0.6), ("top_k", 20)))

    assert "step by step" not in json.dumps(run.requests)
    assert all((body["temperature"], body["top_k"]) == (0.6, 20) for body in run.requests)


def test_a_configuration_and_prompts_of_the_users_own(tmp_path):
    (tmp_path / "pyproject.toml").write_text(
        '[tool.genplan.configurations.mine]\nbase = "no-cr"\ninitial_programs = 2\n'
        'code_revisions = 1\nprompts = "terse"\n'
    )
    for folder, text in [("terse", "TERSE"), ("prompts", "PROJECT")]:
        (tmp_path / folder / "code").mkdir(parents=True)
        (tmp_path / folder / "code/answer.j2").write_text(text)
    (tmp_path / "prompts/code/contract.j2").write_text("CONTRACT")

    run = Synthesis(tmp_path, Scripted(never_right()), configs=("mine",))

    assert run.steps == [*GOOD_STRATEGY, "write", "revise", "write", "revise"]
    assert run.prompts("write")[0].endswith("TERSE")
    assert "CONTRACT" in run.prompts("write")[0]
    assert run.paths[0].name == "mine-run1.py"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no configuration is named 'mine'"),
        ("[tool", "pyproject.toml: not TOML"),
        ("[tool.genplan.configurations.mine]\ncode_revision = 1", "did you mean 'code_revisions'"),
        ("[tool.genplan.configurations.mine]\ninitial_programs = 0", "must be at least 1"),
        ("[tool.genplan.configurations.mine]\ncode_revisions = true", "must be a whole number"),
        ("[tool.genplan.configurations.mine]\nbase = 'x'", "base must be one of"),
        ("[tool.genplan.configurations.mine]\nprompts = 'x'", "no such folder of prompts"),
        ("[tool.genplan.configurations.f3-6]", "built in"),
        ("[tool.genplan.configurations.'../up']", "a name has only"),
    ],
)
def test_a_faulty_configuration_is_named(tmp_path, text, message):
    (tmp_path / "pyproject.toml").write_text(text)
    with pytest.raises(GenplanError, match=message):
        Synthesis(tmp_path, Scripted(), configs=("mine",))


@pytest.mark.parametrize(
    ("text", "message"),
    [("\n{% if %}", r"domain\.j2:2: "), ("{{ nothing }}", "domain.j2: .*'nothing' is undefined")],
)
def test_a_faulty_template_is_named(tmp_path, text, message):
    (tmp_path / "prompts/descriptions").mkdir(parents=True)
    (tmp_path / "prompts/descriptions/domain.j2").write_text(text)
    with pytest.raises(GenplanError, match=message):
        Synthesis(tmp_path, Scripted())


def test_silver_can_append_code_that_imports_from_the_future(tmp_path):
    model = Scripted([solving(1), f"from __future__ import annotations\n{CORRECT}"])
    assert Synthesis(tmp_path, model, configs=("silver",)).provenance.debugging == Score(6, 6)
