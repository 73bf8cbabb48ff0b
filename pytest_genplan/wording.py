"""Text for messages: made safe to print, cut to length, counted and listed."""

import re
from collections.abc import Iterable

# Control characters but tab and newline, line and direction marks, and what XML forbids.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069"
    "\ud800-\udfff\ufffe\uffff]"
)
# GitHub Actions obeys a log line that starts with `::`, and `##[` anywhere in one.
_LOG_COMMAND = re.compile(r"^[^\S\n]*:(?=:)|##(?=\[)", re.MULTILINE)


def harmless(text: str) -> str:
    """`text` with everything escaped that could steer a terminal, a CI log or an XML parser."""
    text = _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)
    return _LOG_COMMAND.sub(r"\g<0>\\", text)


def one_line(text: str, width: int = 300) -> str:
    line = harmless(" ".join(text[: 4 * width].split()))
    return line if len(line) <= width else line[: width - 3] + "..."


def bounded(text: str, most: int = 8000) -> str:
    """Harmless, and without its middle if it is long."""
    if len(text) > most:
        left_out = f"\n[{len(text) - most} characters left out]\n"
        text = text[: most // 2] + left_out + text[-most // 2 :]
    return harmless(text)


def harmless_name(name: str) -> str:
    """For the name of a file, which keeps its spaces but must stay on one line."""
    return harmless(name).replace("\n", "\\n")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count:,} {noun}s"


def listed(names: Iterable[str], most: int) -> str:
    every = list(names)
    more = f" and {len(every) - most} more" if len(every) > most else ""
    return ", ".join(every[:most]) + more


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[:most]}..."
