"""Cutting code, pseudocode and plans out of answers, as models really give them."""

import ast
import keyword
import re
import symtable
import textwrap
import threading
import warnings
from collections.abc import Collection
from typing import NamedTuple

from pytest_genplan.language.model import Step

_FENCE = re.compile(r"(?P<before>.*?)(?P<fence>`{3,}|~{3,}(?=\s*\w*\s*$))\s*(?P<tag>[\w+-]*)\s*$")
_ENTRY_POINT = re.compile(r"^def (generate_solution|get_plan)\b", re.MULTILINE)
_CODE_START = re.compile(r"(import \w|from [\w.]+ import |def \w+\s*\(|class \w+\s*[(:]|@\w)")
_PROSE = re.compile(r"([-*>]+ ?|\d+[.)] )?[`*\"']*(?P<word>[^\W\d]+)[\w'`*.,:!]*( +[`*(]*\w|:?$)")
_STUB = re.compile(r"^def (generate_solution|get_plan)\b.*:\s*(\.\.\.|pass)$", re.MULTILINE)
_FUTURE = re.compile(r"^from __future__ import [\w, ]+\n", re.MULTILINE)
_NUMBERING = re.compile(r"\A\s*((step\s*)?\d+(\.\d+)?\s*[.:)]|[-*])?\s*`?")
_BRACKETED = re.compile(r"(\([^()]*\)\s*)+")
# Threads whose `catch_warnings` overlap restore each other's filters, and leave one behind.
_FILTERS = threading.Lock()


class _Block(NamedTuple):
    tag: str
    text: str


def extract_code(answer: str) -> str:
    """The program in an answer. Code that does not compile is kept, so that feedback says why."""
    blocks = [block.text for block in _blocks(answer)]
    defining = [text for text in blocks if _ENTRY_POINT.search(text)]
    if defining:
        # Of several versions the last one counts, unless it only repeats the signature.
        main = next((text for text in reversed(defining) if not _STUB.search(text)), defining[-1])
        code = "\n\n\n".join([*_helpers(main, [t for t in blocks if t not in defining]), main])
    elif blocks and not _ENTRY_POINT.search(answer):
        code = max(blocks, key=len)
    else:
        code = _without_prose(answer)
    return code.strip("\n").rstrip() + "\n"


def append_code(before: str, code: str) -> str:
    """Both in one program. Python wants imports from `__future__` at the very top."""
    if not before:
        return code
    return "".join([*_FUTURE.findall(code), before, "\n\n", _FUTURE.sub("", code)])


def extract_pseudocode(answer: str) -> str:
    blocks = _blocks(answer)
    tagged = [block.text for block in blocks if block.tag == "pseudocode"]
    if tagged:
        return tagged[-1]
    return max((block.text for block in blocks), key=len, default=answer.strip())


def extract_plan(answer: str, actions: Collection[str]) -> list[Step]:
    """The steps in the block tagged as the plan, else in the last text that names `actions`."""
    blocks = _blocks(answer)
    if tagged := [block for block in blocks if block.tag == "plan"]:
        return _steps(tagged[-1].text, actions)
    plans = [_steps(block.text, actions) for block in blocks] or [_steps(answer, actions)]
    return next((p for p in reversed(plans) if any(step[0] in actions for step in p)), plans[-1])


def _steps(text: str, actions: Collection[str]) -> list[Step]:
    steps = []
    for line in text.lower().splitlines():
        line = _NUMBERING.sub("", line.partition(";")[0])
        if bracketed := _BRACKETED.match(line):
            steps += [_words(action) for action in bracketed[0].split(")")]
        elif (words := _words(line)) and words[0] in actions:  # As `move a b` or `move(a, b)`.
            steps.append(words)
    return [step for step in steps if step]


def _words(text: str) -> Step:
    return tuple(re.findall(r"[^\s(),`]+", text))


def _blocks(answer: str) -> list[_Block]:
    blocks = []
    fence = tag = ""
    lines: list[str] = []
    for line in answer.replace("\r\n", "\n").split("\n"):
        if not fence:
            opening = _FENCE.match(line) if "```" in line or "~~~" in line else None
            if opening and opening["fence"] not in opening["before"]:
                fence, tag, lines = opening["fence"], opening["tag"].lower(), []
        elif line.rstrip().endswith(fence):
            lines.append(line.rstrip().rstrip(fence[0]))
            blocks.append(_Block(tag, "\n".join(lines)))
            fence = ""
        else:
            lines.append(line)
    if fence and any(lines):
        blocks.append(_Block(tag, "\n".join(lines)))
    return [_Block(tag, textwrap.dedent(text).strip("\n").rstrip()) for tag, text in blocks]


def _helpers(main: str, others: list[str]) -> list[str]:
    """The blocks that define what `main` lacks. The rest are quotations or examples of use."""
    helpers: list[str] = []
    bound, used = _names(main)
    waiting = others[::-1]
    while found := next((text for text in waiting if _names(text)[0] & (used - bound)), None):
        waiting.remove(found)
        helpers.append(found)
        bound, used = bound | _names(found)[0], used | _names(found)[1]
    return [text for text in dict.fromkeys(others) if text in helpers]


def _names(code: str) -> tuple[set[str], set[str]]:
    """The names that the code binds at its top level, and the global ones that it reads."""
    try:
        with _FILTERS, warnings.catch_warnings(action="ignore"):
            module = symtable.symtable(code, "answer", "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return set(), set()
    bound = {s.get_name() for s in module.get_symbols() if s.is_assigned() or s.is_imported()}
    used, scopes = set(), [module]
    for scope in scopes:
        used |= {s.get_name() for s in scope.get_symbols() if s.is_global() and s.is_referenced()}
        scopes += scope.get_children()
    return bound, used


def _without_prose(answer: str) -> str:
    """Drop the paragraphs around unfenced code: each runs up to the next import or definition."""
    lines = textwrap.dedent(answer.replace("\r\n", "\n")).split("\n")
    while isinstance(error := _parse("\n".join(lines)), SyntaxError):
        first = min(error.lineno or 1, len(lines)) - 1
        starts = [index for index, line in enumerate(lines) if _CODE_START.match(line)]
        if not starts:
            break
        if first < starts[0]:
            del lines[: starts[0]]
        elif first not in starts and _is_prose(lines[first]):
            del lines[first : next((index for index in starts if index > first), None)]
        else:
            break
    return "\n".join(lines)


def _is_prose(line: str) -> bool:
    sentence = _PROSE.match(line)
    return line.startswith("```") or bool(sentence and not keyword.iskeyword(sentence["word"]))


def _parse(code: str) -> ast.Module | SyntaxError:
    try:
        with _FILTERS, warnings.catch_warnings(action="ignore"):
            return ast.parse(code)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError):  # A null byte, or absurd nesting.
        return SyntaxError()
