"""PDDL text as nested lists of lower-case words.

Lists carry no positions, which makes reading several times faster. A place is a list and an
index into it, and its line and column are worked out only for a message.
"""

import re
from collections.abc import Hashable, Iterator
from itertools import islice
from typing import Any

from pytest_genplan.errors import GenplanError
from pytest_genplan.language.text import position, quote, strip_comments

MAX_NESTING = 200

Node = list[Any]  # of words and nodes

_TOKEN = re.compile(r"[()]|\?[^\s()?]*|[^\s()?]+")
_CHUNK = 2**20
_MOST_WARNINGS = 100  # Finding a place takes a pass over the file.


class Document:
    """One file's tree. One that was built in memory has no text, and so no positions."""

    def __init__(self, root: Node, source: str, text: str | None = None) -> None:
        self.root = root
        self.source = source
        self._text = text
        self._warnings: dict[Hashable, str] = {}

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(self._warnings.values())

    def warn(self, node: Node, index: int | None, cause: str, *subjects: str) -> None:
        """Note a slip, at the first place where `cause` comes up. Each `{}` is a subject."""
        self.warn_once(cause, node, index, cause, *subjects)

    def warn_once(
        self, kind: Hashable, node: Node, index: int | None, cause: str, *subjects: str
    ) -> None:
        """As `warn`, but at the first place for each `kind`."""
        if kind not in self._warnings and len(self._warnings) < _MOST_WARNINGS:
            text = cause.format(*map(quote, subjects))
            self._warnings[kind] = f"{self.place(node, index)}: {text}"

    def error(self, node: Node, index: int | None, cause: str) -> GenplanError:
        return GenplanError(f"{self.place(node, index)}: {cause}")

    def expected(self, node: Node, index: int, what: str) -> GenplanError:
        if index >= len(node):
            return self.error(node, index, f"expected {what} before this ')'")
        return self.error(node, index, f"expected {what}, found {show(node[index])}")

    def child(self, node: Node, index: int, what: str) -> Node:
        """The list at `index`."""
        found = node[index] if index < len(node) else None
        if not isinstance(found, list):
            raise self.expected(node, index, what)
        return found

    def name(self, node: Node, index: int, what: str) -> str:
        """The name at `index`."""
        found = node[index] if index < len(node) else None
        if not isinstance(found, str) or not is_name(found):
            raise self.expected(node, index, what)
        return found

    def require_end(self, node: Node, length: int) -> None:
        if len(node) > length:
            raise self.expected(node, length, f"the ')' that ends {show(node)}")

    def place(self, node: Node, index: int | None) -> str:
        """Where item `index` of `node` is, or `node` itself for None."""
        if self._text is None:
            return self.source
        number = _token_number(self.root, node, index)
        token = next(islice(_TOKEN.finditer(self._text), number, None), None)
        return f"{self.source}:{position(self._text, token.start() if token else 0)}"


def parse_document(text: str, source: str) -> Document:
    text = strip_comments(text)
    root: Node = []
    node = root
    parents: list[Node] = []
    words: dict[str, str] = {}  # one string for each word saves memory and hashing
    for chunk in _chunks(text):
        for token in chunk.lower().replace("(", " ( ").replace(")", " ) ").split():
            if token == "(":
                parents.append(node)
                node.append(node := [])
                if len(parents) > MAX_NESTING:
                    cause = f"brackets are nested deeper than the limit of {MAX_NESTING}"
                    raise Document(root, source, text).error(node, None, cause)
            elif token != ")":
                node.append(words.setdefault(token, token))
            elif parents:
                node = parents.pop()
            else:
                raise _unbalanced(text, source)
    if parents:
        raise _unbalanced(text, source)
    return Document(root, source, text)


def is_name(word: str) -> bool:
    return bool(word) and word[0] not in "?:-=" and word.isprintable()


def head(item: str | Node) -> str:
    """The word that a list starts with, or nothing."""
    return item[0] if isinstance(item, list) and item and isinstance(item[0], str) else ""


def show(item: str | Node) -> str:
    if isinstance(item, str):
        return quote(item)
    return quote(f"({head(item)} ...)" if item else "()")


def _chunks(text: str) -> Iterator[str]:
    """`text` in pieces that end with a bracket, so that a large file is never all in tokens."""
    start = 0
    while start < len(text):
        end = text.find("(", start + _CHUNK) + 1 or len(text)
        yield text[start:end].replace("?", " ?")
        start = end


def _token_number(root: Node, target: Node, index: int | None) -> int:
    number = 0
    pending = [(root, 0)]
    while pending:
        node, start = pending.pop()
        if node is target and index is None:
            return max(number - 1, 0)
        for at in range(start, len(node) + 1):
            if node is target and at == index:
                return number
            number += 1
            if at < len(node) and isinstance(node[at], list):
                pending += [(node, at + 1), (node[at], 0)]
                break
    return 0


def _unbalanced(text: str, source: str) -> GenplanError:
    """Find the bracket at fault. Keywords like `:effect` have fixed depths, which show it early."""
    opened: list[int] = []
    closed = 0
    previous = ""
    for token in _TOKEN.finditer(text):
        word = token[0]
        if word == "(":
            opened.append(token.start())
        elif word == ")":
            if not opened:
                closed = token.start()
                break
            opened.pop()
            closed = token.start()
        elif word.startswith(":") and word.lower() not in (":serial", ":parallel"):
            enclosing = opened[:-1] if previous == "(" else opened
            depth = len(opened)
            if depth > 2:
                opened = enclosing
                break
            if depth < 2 and closed:
                opened = []
                break
        previous = word
    if opened:
        place, cause = opened[-1], "this '(' is never closed"
    else:
        place, cause = closed, "there is one ')' too many, here or before"
    return GenplanError(f"{source}:{position(text, place)}: unbalanced brackets: {cause}")
