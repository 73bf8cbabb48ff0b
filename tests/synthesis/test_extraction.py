import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_genplan.synthesis.prompting.extraction import (
    extract_code,
    extract_plan,
    extract_pseudocode,
)

MAIN = "def generate_solution(objects, init, goal):\n    return helper()\n"
HELPER = "import os\nLIMIT = 3\n\ndef helper():\n    return []\n"
BROKEN = "def generate_solution(objects, init, goal):\n    return (\n"
OLD = "def generate_solution(objects, init, goal):\n    return None\n"
INDENTED = "".join(f"   {line}\n" for line in MAIN.splitlines())


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        (MAIN, MAIN),
        (f"Sure!\n```python\n{MAIN}```\nThat's it.", MAIN),
        (f"```\n{MAIN}```", MAIN),
        (f"```Python3\n{MAIN}```".replace("\n", "\r\n"), MAIN),
        (f"~~~py\n{MAIN}~~~", MAIN),
        (f"Here: ```python\n{MAIN.rstrip()}```", MAIN),
        (f"1. The code:\n   ```python\n{INDENTED}   ```", MAIN),
        (f"Use ```python``` fences.\n```python\n{MAIN}", MAIN),
        (f"Before:\n```python\n{OLD}```\nAfter:\n```python\n{MAIN}```", MAIN),
        (f"```python\n{HELPER}```\nand\n```python\n{MAIN}```", f"{HELPER}\n\n{MAIN}"),
        (f"```python\n{MAIN}```\n```python\nprint(generate_solution(1, 2, 3))\n```", MAIN),
        (f"The fault:\n```python\nx = at[ball]\n```\n```python\n{MAIN}```\n```\n(a b)\n```", MAIN),
        (f"Here's the fix, at last:\n\n{MAIN}\nThis doesn't search.\n  - really", MAIN),
        (f"First:\n{HELPER}\nThen we need this:\n\n{MAIN}", f"{HELPER}\n{MAIN}"),
        (f"{MAIN}\n**Explanation:**\n1. It works.", MAIN),
        (f"It was:\n```\nKeyError\n```\n{MAIN}", MAIN),
        (f"```\n{HELPER}{MAIN}```\nIt was:\n```\ndef helper():\n    return 1\n```", HELPER + MAIN),
        (f"```\nN = len(objects)\n```\n```\nimport numpy\n```\n```\n{MAIN}```", MAIN),
        (f"```\n{MAIN}```\nIts signature:\n```\ndef get_plan(o, i, g):\n    ...\n```", MAIN),
        (f"```\n{MAIN}```\nwith\n```\n{HELPER}```", f"{HELPER}\n\n{MAIN}"),
        (f"{OLD}\n{MAIN}", f"{OLD}\n{MAIN}"),
        (f"```python\n{BROKEN}```", BROKEN),
        (f"Try this:\n{BROKEN}", BROKEN),
        (f"```python\n{HELPER}```", HELPER),
        ("I cannot do that.", "I cannot do that.\n"),
    ],
)
def test_code(answer, code):
    assert extract_code(answer) == code


def test_a_fence_inside_a_longer_fence_is_code():
    code = f'NOTE = """\n```\n"""\n{MAIN}'
    assert extract_code(f"````python\n{code}````") == code


@pytest.mark.parametrize(
    ("answer", "pseudocode"),
    [
        ("```\nsome long example of a state\n```\n```pseudocode\n1. Go\n```", "1. Go"),
        ("```\n1. Go\n  1.1 Far\n```\n```\nx\n```", "1. Go\n  1.1 Far"),
        (" 1. Go\n", "1. Go"),
    ],
)
def test_pseudocode(answer, pseudocode):
    assert extract_pseudocode(answer) == pseudocode


@pytest.mark.parametrize(
    ("answer", "plan"),
    [
        (
            "(not this)\n```plan\n(GO a  b) ; why (not)\n\n(stop)\n```",
            [("go", "a", "b"), ("stop",)],
        ),
        ("```plan\n(go a)\n```\nThe state:\n```\n(at a)\n```", [("go", "a")]),
        (
            "Step 1: (go a)\n2. `(go b)`\n- (go c, d)\nSo (at c).",
            [("go", "a"), ("go", "b"), ("go", "c", "d")],
        ),
        (
            "```plan\ngo a\n0.000: (go b)\ngo(b, c)\nDone.\n```",
            [("go", "a"), ("go", "b"), ("go", "b", "c")],
        ),
        ("```\n(go a)\n```\nFinal state:\n```\n(at a)\n```", [("go", "a")]),
        ("(go a) would be wrong.\n```plan\n```", []),
    ],
)
def test_plan(answer, plan):
    assert extract_plan(answer, {"go", "stop"}) == plan


PIECES = ["```", "```python", "~~~", "\n", "\r", " ", "(", ")", "\0", "def f():", "Word", MAIN, "'"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_answer_gives_something(answer):
    assert extract_code(answer).endswith("\n")
    assert all(extract_plan(answer, {"word"}))
