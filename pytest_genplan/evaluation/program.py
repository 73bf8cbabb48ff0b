"""A generalized plan as text. It is only ever executed in the sandbox."""

import hashlib
import io
import tokenize
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_bytes


@dataclass(frozen=True)
class Program:
    source: str
    filename: str = "program.py"

    @classmethod
    def read(cls, path: Path) -> Self:
        """Decode the file as Python would: by its byte-order mark or coding line, else as UTF-8."""
        data = read_bytes(path)
        try:
            encoding, _ = tokenize.detect_encoding(io.BytesIO(data).readline)
            return cls(data.decode(encoding), str(path))
        except (SyntaxError, UnicodeError, LookupError) as error:
            raise GenplanError(f"{path}: not Python source text: {error}") from None

    @cached_property
    def lines(self) -> list[str]:
        """The lines as Python counts them; `splitlines` would also break at a form feed."""
        return self.source.replace("\r\n", "\n").replace("\r", "\n").split("\n")

    @cached_property
    def digest(self) -> str:
        """The same for a checkout with LF and one with CRLF."""
        return hashlib.sha256("\n".join(self.lines).encode("utf-8", "surrogatepass")).hexdigest()

    def line(self, number: int) -> str:
        """The text of a line, counted from 1; empty if there is no such line."""
        return self.lines[number - 1] if 1 <= number <= len(self.lines) else ""
