"""Token and context limits never end a run, and never cost it its best program."""

from pytest_genplan.store.provenance import Score
from tests.chat_server import completion, error
from tests.synthesis.scripted import CORRECT, Scripted, Synthesis, last, solving, step_of

TOO_LONG = error(400, "This model's maximum context length is small.")


def length(body):
    return sum(len(message["content"]) for message in body["messages"])


def test_a_cut_off_answer_is_never_run_even_if_it_would_work(tmp_path):
    cut_off = completion(f"```python\n{CORRECT}", finish_reason="length")
    run = Synthesis(tmp_path, Scripted([solving(1, 2), cut_off]), configs=("no-mc",))

    assert run.program == solving(1, 2)
    assert run.provenance.debugging == Score(2, 6)
    assert "Keep your reasoning short" in run.prompts("revise")[1]


def test_an_empty_answer_is_asked_for_again(tmp_path):
    run = Synthesis(tmp_path, Scripted([completion(""), CORRECT]))

    assert run.steps[-2:] == ["write", "write"]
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


def test_a_single_message_that_does_not_fit_is_trimmed(tmp_path):
    def respond(body):
        if length(body) > 6000:
            return TOO_LONG
        return "Word " * 3000 if step_of(body) == "pseudocode" else "```python\n" + CORRECT

    run = Synthesis(tmp_path, respond, configs=("no-sd",))

    assert run.program == CORRECT
    assert "left out here for length" in last(run.requests[-1])


def test_a_long_plan_is_cut_around_its_fault(tmp_path):
    steps = "['(move room2 room2)'] * 5000"
    program = f"def generate_solution(o, i, g):\n    return {steps} + ['(fly)'] + {steps}\n"
    run = Synthesis(tmp_path, Scripted([program, CORRECT]))

    (feedback,) = run.prompts("reflect")
    assert "5000. (move room2 room2)\n5001. (fly)\n" in feedback
    assert "... 4921 steps left out" in feedback
    assert len(feedback) < 5000
