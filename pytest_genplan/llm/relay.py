"""A model reached through files, for people who have a chat window and no API key."""

import itertools
import re
from pathlib import Path
from typing import NamedTuple

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import locked, read_text, write_text
from pytest_genplan.llm.answers import estimate_usage, without_thinking
from pytest_genplan.llm.protocol import Answer, AnswerPending, Ending, Request

_REQUEST = ".request.txt"
_ANSWER = ".answer.txt"
_PREAMBLE = (
    "You are the assistant in the conversation below. Write your answer to its last message, "
    "and nothing else."
)


class Pending(NamedTuple):
    request: Request
    request_path: Path
    answer_path: Path
    problem: str = ""  # Why what is in the answer's file cannot be taken.

    def __str__(self) -> str:
        files = f"\n  request: {self.request_path}\n  answer:  {self.answer_path}"
        problem = self.problem and f"\n  The answer was not taken: {self.problem}."
        return f"{self.request} ({self.request.model}){files}{problem}"


class _NoAnswer(Exception):
    """A file holds no answer. The message says why, unless the file is simply empty."""


class Relay:
    """Open requests lie in `folder`; once answered, they move to `answered/` inside it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._answered = folder / "answered"
        self._pending: dict[str, Pending] = {}

    @property
    def pending(self) -> list[Pending]:
        return sorted(self._pending.copy().values(), key=lambda entry: entry.request_path)

    def ask(self, request: Request) -> Answer:
        with locked(self.folder):
            name = self._name(request)
            request_path = self.folder / (name + _REQUEST)
            answer_path = self.folder / (name + _ANSWER)
            try:
                text = self._take(request_path, answer_path)
            except _NoAnswer as problem:
                write_text(request_path, _render(request))
                if not answer_path.exists():
                    answer_path.touch()
                entry = Pending(request, request_path, answer_path, str(problem))
                self._pending[request.key] = entry
                raise AnswerPending(f"waiting for an answer to {entry}") from None
            self._pending.pop(request.key, None)
        return Answer(without_thinking(text), Ending.COMPLETE, estimate_usage(request, text))

    def instructions(self) -> str:
        pending = self.pending
        count = "1 request is" if len(pending) == 1 else f"{len(pending)} requests are"
        parts = [
            f"{count} waiting. Paste each request into a new chat, save the whole reply in its "
            "answer file, and run the same command again.",
            *map(str, pending),
        ]
        others = set(self.folder.glob(f"*{_REQUEST}")) - {entry.request_path for entry in pending}
        if others:
            parts.append(f"Other requests in {self.folder} ({len(others)}) are not needed now.")
        return "\n\n".join(parts)

    def _name(self, request: Request) -> str:
        """The key alone ties files to a request: runs that share it have different labels."""
        for folder, suffix in itertools.product((self.folder, self._answered), (_ANSWER, _REQUEST)):
            if paths := list(folder.glob(f"*{request.key}{suffix}")):
                return max(paths, key=lambda path: path.stat().st_size).name.removesuffix(suffix)
        words = f"{request.label[:120]} {request.model[-40:]} {request.key}"
        return "-".join(re.findall(r"[a-z0-9]+", words.lower()))

    def _take(self, request_path: Path, answer_path: Path) -> str:
        # An answer that has moved still counts, in case its process died before recording it.
        kept = self._answered / answer_path.name
        if answer_path.exists():
            text = _read_answer(answer_path)
            self._answered.mkdir(exist_ok=True)
            if kept.exists():
                earlier = (kept.with_name(f"{kept.name}.{n}") for n in itertools.count(1))
                kept.rename(next(path for path in earlier if not path.exists()))
            answer_path.rename(kept)
        elif kept.exists():
            text = _read_answer(kept)
        else:
            raise _NoAnswer
        if request_path.exists():
            request_path.replace(self._answered / request_path.name)
        return text


def _render(request: Request) -> str:
    # The label stays out: the model must learn no more than a service would tell it.
    parts = [_PREAMBLE]
    for number, message in enumerate(request.messages, 1):
        heading = f"{message.role.upper()}, message {number} of {len(request.messages)}"
        if number == len(request.messages):
            heading += ": ANSWER THIS MESSAGE"
        parts += [f"======== {heading} ========", message.content]
    return "\n\n".join(parts) + "\n"


def _read_answer(path: Path) -> str:
    try:
        text = re.sub(r"\r+\n?", "\n", read_text(path))
    except GenplanError as error:
        raise _NoAnswer(f"{error}; save it as UTF-8") from None
    if not text.strip():
        raise _NoAnswer
    if text.lstrip().startswith(_PREAMBLE):
        raise _NoAnswer("it holds a request; replace it with the model's reply")
    if not without_thinking(text).strip():
        raise _NoAnswer("it holds only the model's thinking; add the reply that follows")
    return text
