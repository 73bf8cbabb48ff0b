"""PDDL text without its comments, and places and quotations in it for messages."""

import re

from pytest_genplan.wording import shortened

_COMMENT = re.compile(r";[^\n]*")
_INVISIBLE = "\ufeff\u200b\x1a"  # byte-order mark, zero-width space, the end mark of DOS


def strip_comments(text: str) -> str:
    """`text` without comments and with LF line ends. What is left keeps its line and column."""
    for character in _INVISIBLE:
        text = text.replace(character, "")
    return _COMMENT.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))


def position(text: str, offset: int) -> str:
    """`line:column`, both from 1."""
    line = text.count("\n", 0, offset) + 1
    column = offset - text.rfind("\n", 0, offset)
    return f"{line}:{column}"


def quote(text: str) -> str:
    """A piece of the input, made short and printable for a message."""
    return repr(shortened(text, 60))
