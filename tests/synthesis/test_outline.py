"""What the prompts say of goals, sizes and numbers."""

import pytest

from tests.synthesis.scripted import Synthesis

DOMAIN = """(define (domain cups) (:predicates (hot ?c) (secret)) (:functions (level ?c))
  (:action pour :parameters (?c) :precondition (< (level ?c) 5)
    :effect (and (hot ?c) (increase (level ?c) 0.5))))"""
SOLUTION = """def generate_solution(objects, init, goal, values):
    return [f"(pour {c})" for c in objects for _ in range(int((3 - values["level", c]) * 2))]
"""
POURS_TOO_MUCH = SOLUTION.replace("(3 -", "(9 -")


def task(count, more=""):
    names = [f"c{number}" for number in range(count)]
    return f"""(define (problem p) (:domain cups) (:objects {" ".join(names)})
      (:init {" ".join(f"(= (level {name}) 0.5)" for name in names)})
      (:goal (and {more} (forall (?c) (and (hot ?c) (>= (level ?c) 3))))))"""


@pytest.fixture
def ask(tmp_path):
    files = {"domain.pddl": DOMAIN, "testing/large.pddl": task(77, "(not (secret))")}
    files |= {f"training/p{count}.pddl": task(count) for count in range(1, 10)}
    for name, text in files.items():
        path = tmp_path / "domains/cups" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def model(body):
        return f"```python\n{SOLUTION if 'It returned' in str(body) else POURS_TOO_MUCH}```"

    return lambda name: Synthesis(tmp_path, model, domains=("cups",), configs=(name,))


def test_later_prompts_know_the_goals_and_sizes_of_the_training_tasks_alone(ask):
    run = ask("no-sd")
    for prompt in (*run.prompts("pseudocode"), *run.prompts("write")):
        assert "must be true, of the predicates hot\n" in prompt
        assert "with the functions level\n" in prompt
        assert "up to 9 objects, 0 initial facts and 18 goal conditions" in prompt
        assert "must be false, of" not in prompt
    assert "c76" not in str(run.requests)


@pytest.mark.parametrize("name", ["no-sd", "baseline", "silver"])
def test_a_numeric_program_is_asked_for_shown_its_values_and_mended(ask, name):
    run = ask(name)
    (write,) = run.prompts("write") or run.prompts("silver-write")

    assert "(objects, init, goal, values):" in write
    assert ("goals are made of" in write) == (name == "no-sd")
    assert ("('level', 'c0'): Fraction(1, 2)" in write) == (name != "silver")
    assert "(< (level c" in run.requests[-1]["messages"][-1 if name != "no-sd" else -3]["content"]
    assert run.provenance.debugging.failed == 0
