import pytest

from pytest_genplan.evaluation.explanation import explain
from pytest_genplan.evaluation.result import Result
from pytest_genplan.validation.faults import ValOpinion, Verdict
from tests.evaluation import lamps


def test_a_wrong_step_is_shown_in_context(evaluator):
    task = lamps.task("abcdefghijk")
    program = lamps.program("print('here')\nreturn [f'(switch-on {x})' for x in 'abcdefgahijk']")
    (result,) = evaluator.run(program, task, [1])
    assert explain(result, task.name, program).split("\n") == [
        "task dark, shuffle 1: invalid-step",
        "step 8, (switch-on a): unmet precondition: (off a)",
        "",
        "the plan, of 12 steps:",
        "   4  (switch-on d)",
        "   5  (switch-on e)",
        "   6  (switch-on f)",
        "   7  (switch-on g)",
        ">  8  (switch-on a)",
        "   9  (switch-on h)",
        "  10  (switch-on i)",
        "",
        "the end of what it printed:",
        "  here",
    ]


def test_an_exception_is_shown_in_the_source_and_its_text_stays_text(evaluator):
    task, program = lamps.task(), lamps.program("print('\\x1b[2J')\nraise KeyError(1)")
    text = explain(evaluator.run(program, task, [0])[0], task.name, program)
    assert "program.py:3" in text
    assert "> 3      raise KeyError(1)" in text
    assert text.endswith("\\x1b[2J")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (lamps.SOLUTION, "solved"),
        (
            "return [f'(switch-on {x})' for x in objects] * 2",
            "invalid-step: (switch-on ...) needs (off ...)",
        ),
        (
            "return [f'(switch-on {objects[0]}s)']",
            "invalid-step: (switch-on ...) names an unknown object",
        ),
        ("return []", "goal-unmet: the goal needs (on ...)"),
        ("return {}[objects[0]]", "exception: KeyError in line 2"),
        ("return [*objects, None]", "bad-output: not a string"),
    ],
)
def test_the_cause_is_the_same_on_other_tasks(evaluator, body, cause):
    for names in ("a", "xyz"):
        assert evaluator.run(lamps.program(body), lamps.task(names), [0])[0].cause == cause


def test_validators_that_disagree_give_an_error():
    result = Result.of_plan((), Verdict(None, 0, ValOpinion.DISAGREED), 0, 0.0, "")
    assert result.outcome == "error"
    assert "disagree" in explain(result, "dark")
