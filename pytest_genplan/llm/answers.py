"""From the text that a model wrote to an answer, the same for a service and the relay."""

import math
import re

from pytest_genplan.llm.protocol import Request, Usage

_CHARACTERS_PER_TOKEN = 4
_THINKING_STARTS = re.compile(r"\s*(<think(ing)?>|\[THINK\])")
# Some chat templates open the tag themselves, so the end may come alone. A quoted tag ends nothing.
_THINKING_ENDS = re.compile(r"(</think(ing)?>|\[/THINK\])\s*")
_QUOTED_END = re.compile(r"""(["'`])(</think(ing)?>|\[/THINK\])\1""")


def without_thinking(text: str) -> str:
    """What follows the model's thinking; nothing, if the thinking never ends."""
    answer_starts = 0
    for end in _THINKING_ENDS.finditer(text):
        if not _QUOTED_END.match(text, max(end.start() - 1, 0)):
            answer_starts = end.end()
    return "" if _THINKING_STARTS.match(text, answer_starts) else text[answer_starts:]


def estimate_usage(request: Request, text: str) -> Usage:
    prompt = sum(len(message.content) for message in request.messages)
    return Usage(
        math.ceil(prompt / _CHARACTERS_PER_TOKEN),
        math.ceil(len(text) / _CHARACTERS_PER_TOKEN),
        estimated=True,
    )


def encodable(text: str) -> str:
    """Spell out lone surrogates, which JSON can carry and UTF-8 cannot."""
    return text.encode("utf-8", "backslashreplace").decode()
