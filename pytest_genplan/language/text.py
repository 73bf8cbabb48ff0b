"""Files as people save them, turned into plain text, and errors that name a place in it."""

import codecs
import os
import re
from pathlib import Path

from pytest_genplan.errors import GenplanError
from pytest_genplan.wording import shortened

MAX_FILE_BYTES = 256 * 2**20

# UTF-32 first, since its little-endian mark starts with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_COMMENT = re.compile(r";[^\n]*")
_INVISIBLE = "\ufeff\u200b\x1a"  # byte-order mark, zero-width space, the end mark of DOS


class PddlError(GenplanError):
    """A domain, task or plan that cannot be read."""


def read_text(path: str | os.PathLike[str]) -> str:
    try:
        with Path(path).open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            # Pipes and devices report no size, so the read has a bound too.
            data = b"" if size > MAX_FILE_BYTES else file.read((size or MAX_FILE_BYTES) + 1)
    except OSError as error:
        raise PddlError(f"{path}: cannot be read: {error.strerror}") from None
    if max(size, len(data)) > MAX_FILE_BYTES:
        raise PddlError(f"{path}: the file is larger than the limit of {MAX_FILE_BYTES >> 20} MB")
    text = _decode(data)
    if text is None or "\0" in text:
        raise PddlError(f"{path}:1:1: this is a binary file, not text")
    return text


def _decode(data: bytes) -> str | None:
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            return None
    # Line by line, so that one Latin-1 comment does not spoil the UTF-8 around it.
    return "".join(map(_decode_line, data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("latin-1")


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
