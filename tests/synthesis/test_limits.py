"""Token and context limits never end a run, and never cost it its best program."""

import re
import subprocess

import pytest

from pytest_genplan.llm.protocol import BudgetSpent, ServiceError
from pytest_genplan.store.provenance import Score
from tests.chat_server import Reply, completion, error
from tests.llm.test_service import CAP_TOO_LARGE, OVER_TIER
from tests.synthesis.scripted import CORRECT, ROOT, Scripted, Synthesis, last, solving, step_of

TOO_LONG = error(400, "This model's maximum context length is small.")


def length(body):
    return sum(len(message["content"]) for message in body["messages"])


def shortenings(run):
    return [line for line in run.progress if re.match("warning: .* chat was shortened", line)]


def test_a_cut_off_answer_is_never_run_even_if_it_would_work(tmp_path):
    cut_off = completion(f"```python\n{CORRECT}", finish_reason="length")
    run = Synthesis(tmp_path, Scripted([solving(1, 2), cut_off]), configs=("no-mc",))

    assert run.program == solving(1, 2)
    assert run.provenance.debugging == Score(2, 6)
    assert "Keep your reasoning short" in run.prompts("revise")[1]
    assert shortenings(run)[0].endswith("characters, as the answer was cut-off")


def test_an_empty_answer_is_asked_for_again(tmp_path):
    run = Synthesis(tmp_path, Scripted([completion(""), CORRECT]))

    assert run.steps[-2:] == ["write", "write"]
    assert shortenings(run) == []
    assert run.program == CORRECT


def test_a_model_that_never_finishes_an_answer_ends_cleanly(tmp_path):
    run = Synthesis(tmp_path, lambda body: completion("Well,", "length"), configs=("guided",))

    assert run.paths == []
    assert any("no program: the model never gave" in line for line in run.progress)


def test_a_history_that_no_longer_fits_loses_its_middle(tmp_path):
    model = Scripted([*(solving(1, tag=str(n)) for n in range(6)), CORRECT])
    run = Synthesis(tmp_path, lambda body: TOO_LONG if length(body) > 12_000 else model(body))

    assert run.program == CORRECT
    assert any(length(body) > 12_000 for body in run.requests)
    final = [message["content"] for message in run.requests[-1]["messages"]]
    assert len(final) < 25
    assert final[0] == run.prompts("write")[0]
    assert "# 5\n" in final[-4], "the program to be revised is still there"
    assert run.steps.count("write") == 1
    assert len(shortenings(run)) == sum(length(body) > 12_000 for body in run.requests)


def test_a_single_message_that_does_not_fit_is_trimmed(tmp_path):
    def respond(body):
        if length(body) > 6000:
            return TOO_LONG
        return "Word " * 3000 if step_of(body) == "pseudocode" else "```python\n" + CORRECT

    run = Synthesis(tmp_path, respond, configs=("no-sd",))

    assert run.program == CORRECT
    assert "left out here for length" in last(run.requests[-1])
    assert "code, program 1: the chat was shortened from " in shortenings(run)[-1]


@pytest.mark.parametrize(("status", "words"), [(400, CAP_TOO_LARGE), (429, OVER_TIER)])
def test_a_limit_that_no_shortening_mends_stops_the_first_request(tmp_path, status, words):
    asked = []
    with pytest.raises(ServiceError, match=re.escape(words)):
        Synthesis(tmp_path, lambda body: asked.append(body) or error(status, words))
    assert len(asked) == 1
    assert Synthesis(tmp_path, Scripted()).program == CORRECT


def test_the_manual_frees_a_run_from_its_too_long_recordings(tmp_path):
    model = Scripted([solving(1)])
    Synthesis(
        tmp_path,
        lambda body: TOO_LONG if len(body["messages"]) > 1 else model(body),
        configs=("baseline",),
    )
    trapped = Synthesis(tmp_path, pytest.fail, configs=("baseline",))
    assert "delete the recordings whose ending is too-long" in shortenings(trapped)[0]

    manual = (ROOT / "docs/model-services.md").read_text()
    (commands,) = re.findall(r"```sh\n(for .*?)```", manual, re.DOTALL)
    subprocess.run(["sh", "-ec", commands], cwd=trapped.paths[0].parent, check=True)
    freed = Synthesis(tmp_path, Scripted(), configs=("baseline",))

    assert (freed.steps, freed.program, shortenings(freed)) == (["revise"], CORRECT, [])


def test_the_budget_counts_thinking_that_only_the_total_shows(tmp_path):
    counts = {"prompt_tokens": 500, "completion_tokens": 10, "total_tokens": 6510}
    reply = Reply(completion("Hm.").body | {"usage": counts})
    with pytest.raises(BudgetSpent, match="6,510 used"):
        Synthesis(tmp_path, lambda body: reply, token_budget=5000)


def test_a_long_plan_is_cut_around_its_fault(tmp_path):
    steps = "['(move room2 room2)'] * 5000"
    program = f"def generate_solution(o, i, g):\n    return {steps} + ['(fly)'] + {steps}\n"
    run = Synthesis(tmp_path, Scripted([program, CORRECT]))

    (feedback,) = run.prompts("reflect")
    assert "5000. (move room2 room2)\n5001. (fly)\n" in feedback
    assert "... 4921 steps left out" in feedback
    assert len(feedback) < 5000
