"""Plans as planners write them, and single steps as programs return them."""

import os
import re
from collections.abc import Iterable

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_text
from pytest_genplan.language.model import Step, Task
from pytest_genplan.language.text import position, quote, strip_comments

MAX_STEPS = 10_000_000

_ACTION = r"\(\s*+([^\s();][^();]*+)\)"
_ONE_STEP = re.compile(rf"\s*+{_ACTION}\s*+")
_TIME = r"[0-9]++(?:\.[0-9]++)?"
_NUMBER = rf"(?:step\s*+)?{_TIME}"
# The end of LPG's `[D:1.0; C:1.0]` goes with the comments.
_DURATION = r"\[(?:[^\]()\n]*+\]|D:[0-9.]++$)"
_CALL = re.compile(r"([^\s(),]++)\(([^()\n]*+)\)")
# An action, with an optional time, number or bullet before it and duration or comma after it. FF
# writes no brackets, and so must number its steps. Madagascar writes `STEP 0: stir(mug,spoon)`.
_PLAN_ITEM = re.compile(
    rf"""\s*+(?:
        (?:({_TIME})\s*+:\s*+ | {_NUMBER}\s*+[:.)]?\s*+ | [-*•][ \t]++)?
        `?+{_ACTION}`?+ (?:\s*+{_DURATION})? ,?+
      | {_NUMBER}:[ \t]*+ (\w[^():\n]*+)$
      | step[ ]{_TIME}: ((?:[ \t]++[^\s(),]++\([^()\n]*+\))*+) [ \t]*+$
      | (?:(?:plan|total)[ -])?cost[ \t]*+[:=][ \t]*+[0-9.]++ (?:[ \t]*+\(\w++[ ]cost\))?
      | \Z
    )""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_FENCE = re.compile(r"^[ \t]*+(?:```++|~~~++)[ \t]*+[\w-]*+[ \t]*+$|```++", re.MULTILINE)
# Planners of FF's family end with this step where the goal is more than a list of facts.
_REACH_GOAL = "reach-goal"


def read_plan(path: str | os.PathLike[str], task: Task | None = None) -> list[Step]:
    return parse_plan(read_text(path), str(path), task)


def parse_plan(text: str, source: str = "<text>", task: Task | None = None) -> list[Step]:
    """The steps, in the order of their times if all have one. Any other text is an error.

    The `task` tells a slip from a name: it may have an object `a,b` or an action `reach-goal`.
    """
    text = _unfenced(strip_comments(text), source)
    too_long = GenplanError(f"{source}: the plan is longer than the limit of {MAX_STEPS:,} steps")
    if text.count("(") > MAX_STEPS + 1:  # a cost line may hold one
        raise too_long
    steps: list[Step] = []
    times: list[float] = []
    known: dict[str, Step] = {}
    offset = 0
    while offset < len(text):
        item = _PLAN_ITEM.match(text, offset)
        if item is None:
            rest = text[offset:].lstrip()
            line = rest.partition("\n")[0].rstrip()
            place = position(text, len(text) - len(rest))
            raise GenplanError(f"{source}:{place}: {quote(line)} {_what_is_wrong(line)}")
        offset = item.end()
        time, bracketed, bare, calls = item.groups()
        if time:
            times.append(float(time))
        if words := bracketed or bare:
            steps.append(known.get(words) or known.setdefault(words, _step(words, task)))
        elif calls:
            for name, arguments in _CALL.findall(calls.lower()):
                steps.append((name, *arguments.replace(",", " ").split()))
        if len(steps) > MAX_STEPS:
            raise too_long
    if len(times) == len(steps):
        steps = [steps[index] for index in sorted(range(len(steps)), key=times.__getitem__)]
    if steps[-1:] == [(_REACH_GOAL,)] and not (task and _REACH_GOAL in task.domain.actions):
        steps.pop()
    return steps


def parse_step(text: str, task: Task | None = None) -> Step:
    """Exactly one action in brackets, and nothing else."""
    match = _ONE_STEP.fullmatch(text)
    if match is None:
        raise GenplanError(f"{quote(text)} {_what_is_wrong(text)}")
    return _step(match[1], task)


def format_plan(steps: Iterable[Step]) -> str:
    return "".join([f"({' '.join(step)})\n" for step in steps])


def _step(text: str, task: Task | None) -> Step:
    """Commas part words, as in VAL, unless they belong to a name."""
    words = text.lower().split()
    if "," not in text:
        return tuple(map(task.names.get, words, words) if task else words)
    parts = []
    for word in words:
        is_name = task and (word in task.objects or word in task.domain.actions)
        parts += [word] if is_name else word.replace(",", " ").split()
    return tuple(parts or words)


def _unfenced(text: str, source: str) -> str:
    """Blank out a chat's fences and the prose around them. What is left keeps its place."""
    fences = list(_FENCE.finditer(text)) if "```" in text or "~~~" in text else []
    if len(fences) > 2:
        place = position(text, fences[2].start())
        raise GenplanError(f"{source}:{place}: a second fenced block; keep only the plan's")
    if len(fences) == 2:
        start, end = fences[0].start(), fences[1].end()
        text = _without_prose(text[:start]) + text[start:end] + _without_prose(text[end:])
    return _FENCE.sub(lambda fence: " " * len(fence[0]), text) if fences else text


def _without_prose(text: str) -> str:
    """A line that starts like an action in brackets stays, so that no step is lost."""
    return "\n".join(
        line if (item := _PLAN_ITEM.match(line)) and item[2] else " " * len(line)
        for line in text.split("\n")
    )


def _what_is_wrong(text: str) -> str:
    if not text.strip("() \t\r\n"):
        return "names no action"
    if ";" in text:
        return "holds a comment; a step is one action and nothing else"
    if text.count("(") != text.count(")"):
        return "has unbalanced brackets"
    if "(" not in text:
        return "is not an action in brackets, like '(name argument ...)'"
    if text.count("(") == 1:
        return "has text outside its brackets"
    if text.find(")") < text.rfind("("):
        return "holds more than one action"
    return "has brackets inside an action"
