"""A generalized plan as text. It is only ever executed in the sandbox."""

import hashlib
import io
import json
import re
import tokenize
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

from pytest_genplan.files import read_bytes

_IMPORT = re.compile(
    r"""(?:^|[;:])[ \t\f]*(?:import[ \t]+([\w \t.,]+)|from[ \t]+(\w+))"""
    r"""|(?:import_module|__import__)\(\s*["'](\w+)""",
    re.MULTILINE,
)


class BadText(NamedTuple):
    """Why a file is not source text. A program fails with it as with a syntax error."""

    line: int
    cause: str


@dataclass(frozen=True)
class Program:
    source: str
    filename: str = "program.py"
    bad_text: BadText | None = None  # `source` is then only fit to be shown.
    helpers: tuple["Program", ...] = ()  # Each is named by its path from the program's folder.

    @classmethod
    def read(cls, path: Path) -> Self:
        """Decode the file as Python would: by its byte-order mark or coding line, else as UTF-8."""
        data = read_bytes(path)
        try:
            return cls(_decode(data), str(path))
        except SyntaxError as error:
            shown = data.decode(json.detect_encoding(data), "replace").replace("\0", "\ufffd")
            return cls(shown, str(path), BadText(error.lineno or 1, error.msg))

    @property
    def code(self) -> str:
        """What the sandbox runs."""
        if bad := self.bad_text:
            return "\n" * (bad.line - 1) + f"raise SyntaxError({bad.cause!r})"
        return self.source

    @cached_property
    def lines(self) -> list[str]:
        """The lines as Python counts them; `splitlines` would also break at a form feed."""
        return self.source.replace("\r\n", "\n").replace("\r", "\n").split("\n")

    @cached_property
    def imported(self) -> set[str]:
        """The top-level modules that it or a helper seems to import."""
        found = _IMPORT.findall("\n".join(self.lines).replace("\\\n", " "))
        names = re.findall(r"(?:^|,)\s*(\w+)", ",".join(map("".join, found)))
        return set(names).union(*(helper.imported for helper in self.helpers))

    @cached_property
    def digest(self) -> str:
        """With its helpers. The same for a checkout with LF and one with CRLF."""
        text = "\n".join(self.lines) + (f"\0{self.bad_text.cause}" if self.bad_text else "")
        text += "".join(f"\0{helper.filename}\0{helper.digest}" for helper in self.helpers)
        return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()

    def line(self, number: int) -> str:
        """The text of a line, counted from 1; empty if there is no such line."""
        return self.lines[number - 1] if 1 <= number <= len(self.lines) else ""


def _decode(data: bytes) -> str:
    def refusal(cause: str, place: int = 0) -> SyntaxError:
        return SyntaxError(cause, (None, len(data[: place + 1].splitlines()), None, None))

    if not (wide := json.detect_encoding(data)).startswith("utf-8"):
        raise refusal(f"the file seems to be saved as {wide[:6].upper()}; save it as UTF-8")
    if b"\0" in data:
        raise refusal("the file holds a NUL byte", data.index(0))
    # Undecodable bytes in the first lines would hide the coding line, and their own place.
    head = io.BytesIO(data.decode(errors="ignore").encode())
    try:
        encoding, _ = tokenize.detect_encoding(head.readline)
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        cause = f"byte {error.object[error.start]:#04x} is not valid {error.encoding}"
        place = len(data) - len(error.object) + error.start  # Behind a byte-order mark.
        raise refusal(f"{cause}; save the file as UTF-8", place) from None
    except (UnicodeError, LookupError):
        raise refusal("the file is not in the encoding that its coding line names") from None
