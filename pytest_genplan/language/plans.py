"""Plans as planners write them, and single steps as programs return them."""

import os
import re
from collections.abc import Iterable

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_text
from pytest_genplan.language.model import Step
from pytest_genplan.language.text import position, quote, strip_comments

MAX_STEPS = 10_000_000

_ACTION = r"\(\s*+([^\s();][^();]*+)\)"
_ONE_STEP = re.compile(rf"\s*+{_ACTION}\s*+")
_TIME = r"[0-9]++(?:\.[0-9]++)?"
_NUMBER = rf"(?:step\s*+)?{_TIME}"
# The end of LPG's `[D:1.0; C:1.0]` goes with the comments.
_DURATION = r"\[(?:[^\]()\n]*+\]|D:[0-9.]++$)"
_CALL = re.compile(r"([^\s(),]++)\(([^()\n]*+)\)")
# An action, with an optional time or number before it and duration after it. FF writes no
# brackets, and so must number its steps. Madagascar writes `STEP 0: pour(mug) stir(mug,spoon)`.
_PLAN_ITEM = re.compile(
    rf"""\s*+(?:
        (?:({_TIME})\s*+:\s*+ | {_NUMBER}\s*+[:.)]?\s*+)? {_ACTION} (?:\s*+{_DURATION})?
      | {_NUMBER}:[ \t]*+ (\w[^():\n]*+)$
      | step[ ]{_TIME}: ((?:[ \t]++[^\s(),]++\([^()\n]*+\))*+) [ \t]*+$
      | (?:(?:plan|total)[ -])?cost[ \t]*+[:=][ \t]*+[0-9.]++ (?:[ \t]*+\(\w++[ ]cost\))?
      | \Z
    )""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)


def read_plan(path: str | os.PathLike[str]) -> list[Step]:
    return parse_plan(read_text(path), str(path))


def parse_plan(text: str, source: str = "<text>") -> list[Step]:
    """The steps, in the order of their times if all have one. Any other text is an error."""
    text = strip_comments(text)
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
            steps.append(known.get(words) or known.setdefault(words, tuple(words.lower().split())))
        elif calls:
            for name, arguments in _CALL.findall(calls.lower()):
                steps.append((name, *arguments.replace(",", " ").split()))
        if len(steps) > MAX_STEPS:
            raise too_long
    if len(times) == len(steps):
        return [steps[index] for index in sorted(range(len(steps)), key=times.__getitem__)]
    return steps


def parse_step(text: str) -> Step:
    """Exactly one action in brackets, and nothing else."""
    match = _ONE_STEP.fullmatch(text)
    if match is None:
        raise GenplanError(f"{quote(text)} {_what_is_wrong(text)}")
    return tuple(match[1].lower().split())


def format_plan(steps: Iterable[Step]) -> str:
    return "".join([f"({' '.join(step)})\n" for step in steps])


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
