"""Cutting code, pseudocode and plans out of answers, as models really give them."""

import ast
import keyword
import re
import textwrap
import warnings
from typing import NamedTuple

from pytest_genplan.planning.model import Step

_FENCE = re.compile(r"(?P<before>.*?)(?P<fence>`{3,}|~{3,}(?=\s*\w*\s*$))\s*(?P<tag>[\w+-]*)\s*$")
_ENTRY_POINT = re.compile(r"^def (generate_solution|get_plan)\b", re.MULTILINE)
_CODE_START = re.compile(r"(import \w|from [\w.]+ import |def \w+\s*\(|class \w+\s*[(:]|@\w)")
_PROSE = re.compile(r"([-*>]+ ?|\d+[.)] )?[`*\"']*(?P<word>[^\W\d]+)[\w'`*.,:!]*( +[`*(]*\w|:?$)")
_PLAN_LINE = re.compile(r"\s*(?:(?:step\s*)?\d+\s*[.:)]|[-*])?\s*`?((?:\([^()]*\)\s*)+)", re.I)
_DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


class _Block(NamedTuple):
    tag: str
    text: str


def extract_code(answer: str) -> str:
    """The program in an answer. Code that does not compile is kept, so that feedback says why."""
    blocks = [block.text for block in _blocks(answer)]
    defining = [text for text in blocks if _ENTRY_POINT.search(text)]
    if defining:
        # Of several versions the last one counts. Other blocks are helpers, or examples of use.
        main = defining[-1]
        code = "\n\n\n".join(
            text for text in blocks if text is main or (text not in defining and _defines(text))
        )
    elif blocks and not _ENTRY_POINT.search(answer):
        code = max(blocks, key=len)
    else:
        code = _without_prose(answer)
    return code.strip("\n").rstrip() + "\n"


def extract_pseudocode(answer: str) -> str:
    blocks = _blocks(answer)
    tagged = [block.text for block in blocks if block.tag == "pseudocode"]
    if tagged:
        return tagged[-1]
    return max((block.text for block in blocks), key=len, default=answer.strip())


def extract_plan(answer: str) -> list[Step]:
    """The actions in the answer's last block, or else on lines of their own."""
    blocks = _blocks(answer)
    tagged = [block for block in blocks if block.tag == "plan"]
    text = (tagged or blocks)[-1].text if blocks else answer
    return [
        tuple(action.replace(",", " ").lower().split())
        for line in text.splitlines()
        if (actions := _PLAN_LINE.match(line))
        for action in re.findall(r"\(\s*([^()\s,][^()]*)\)", actions[1])
    ]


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


def _defines(code: str) -> bool:
    """Whether the code only imports and defines, and so is safe to run beside the program."""
    tree = _parse(code)
    return isinstance(tree, ast.Module) and all(
        isinstance(statement, _DEFINITIONS) or _sets_constant(statement) for statement in tree.body
    )


def _sets_constant(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Assign) and all(
        isinstance(target, ast.Name) and target.id.isupper() for target in statement.targets
    )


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
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(code)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError):  # A null byte, or absurd nesting.
        return SyntaxError()
