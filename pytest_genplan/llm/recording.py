"""Every answer is stored under its exact request: that gives resuming, sharing and replay."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import locked
from pytest_genplan.llm.protocol import (
    Answer,
    Ending,
    Message,
    Model,
    NotRecorded,
    Request,
    Usage,
    key_of,
)
from pytest_genplan.store.codec import decoding, encode, read_record, write_record

FORMAT = 1

T = TypeVar("T")


class Exchange(NamedTuple):
    request: Request
    answer: Answer


# Texts are stored as lists of lines, which people can read and compare. The label stays out: it
# would tell which of the runs that share a request happened to ask first.
@dataclass(frozen=True)
class _StoredMessage:
    role: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class _StoredRequest:
    model: str
    parameters: dict[str, Any]
    messages: tuple[_StoredMessage, ...]


@dataclass(frozen=True)
class _StoredAnswer:
    ending: Ending
    usage: Usage
    lines: tuple[str, ...]


@dataclass(frozen=True)
class _StoredExchange:
    request: _StoredRequest
    answer: _StoredAnswer


@dataclass(frozen=True)
class _Observation:
    observation: str
    value: Any


class Recording:
    """Answers from `folder`, and asks `backend` for what it lacks. Without one, it replays."""

    def __init__(self, folder: Path, backend: Model | None) -> None:
        self.folder = folder
        self._backend = backend
        self._turns: dict[Path, threading.Lock] = {}
        self._swept: set[Path] = set()

    def ask(self, request: Request) -> Answer:
        path = _exchange_path(self.folder, request.key)
        with self._turn(path):
            if not os.path.lexists(path):
                if self._backend is None:
                    raise NotRecorded(
                        f"{request}: this request to {request.model} was never recorded: "
                        f"there is no {path}\nThe run was not recorded this far, or its prompts, "
                        "tasks or parameters have changed since. A finished run then needs "
                        "its provenance file, which names its answers."
                    )
                _check_writable(self.folder)
                self._store(path, _stored(request, self._backend.ask(request)))
        # Read back, since another process may have stored its answer first.
        return read_exchange(self.folder, request.key).answer

    def observe(
        self,
        kind: str,
        key: Any,
        compute: Callable[[], Any],
        decode: Callable[[Any], T] = lambda value: value,
    ) -> T:
        """The JSON value that `compute` gave when `kind` and `key` were first met, decoded."""
        name = f"{kind}-{key_of(key)}"
        path = self.folder / "observations" / f"{name}.json"
        with self._turn(path):
            if not os.path.lexists(path):
                value = compute()
                if self._backend is None:
                    return decode(encode(value))  # As if it had been stored.
                self._store(path, _Observation(name, value))
        with _reading(path, _Observation) as stored:
            if stored.observation != name:
                raise ValueError("it does not hold the observation that it is named for")
            return decode(stored.value)

    def _turn(self, path: Path) -> threading.Lock:
        """Threads that want the same file take turns, so that only the first one pays."""
        return self._turns.setdefault(path, threading.Lock())

    def _store(self, path: Path, record: object) -> None:
        with locked(path.parent):
            if path.parent not in self._swept:
                # Nobody else is writing, so any draft here is that of a killed process.
                for draft in path.parent.glob(".*.json.*.tmp"):
                    draft.unlink()
                self._swept.add(path.parent)
            if not path.exists():
                write_record(path, FORMAT, record, defaults=True)


def read_exchange(folder: Path, key: str) -> Exchange:
    path = _exchange_path(folder, key)
    if not os.path.lexists(path):
        raise NotRecorded(f"{path}: there is no such recording")
    with _reading(path, _StoredExchange) as stored:
        asked, answer = stored.request, stored.answer
        messages = tuple(Message(each.role, "\n".join(each.lines)) for each in asked.messages)
        request = Request(asked.model, messages, asked.parameters)
        if messages and request.key != key:
            raise ValueError("its request is not the one that it is named for")
    return Exchange(request, Answer("\n".join(answer.lines), answer.ending, answer.usage))


def copy_answer(folder: Path, key: str, target: Path) -> None:
    """Copy a recording without its messages, which quote PDDL files. Its key still finds it."""
    request, answer = read_exchange(folder, key)
    withheld = replace(request, messages=())
    write_record(_exchange_path(target, key), FORMAT, _stored(withheld, answer), defaults=True)


def recorded_requests(folder: Path) -> set[str]:
    return {path.stem for path in folder.glob("[!.]*.json")}


def _exchange_path(folder: Path, key: str) -> Path:
    return folder / f"{key}.json"


@contextmanager
def _reading(path: Path, kind: type[T]) -> Iterator[T]:
    try:
        stored = read_record(path, FORMAT, kind, "recording")
        with decoding(path, "recording"):
            yield stored
    except GenplanError as error:
        raise GenplanError(
            f"{error}\nRestore this recording, or delete it to record it again."
        ) from None


def _check_writable(folder: Path) -> None:
    """Fail before an answer is paid for that could not be kept."""
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        raise GenplanError(f"{folder}: cannot be written: {nearest} is not a writable folder")


def _stored(request: Request, answer: Answer) -> _StoredExchange:
    messages = [_StoredMessage(m.role, tuple(m.content.split("\n"))) for m in request.messages]
    return _StoredExchange(
        _StoredRequest(request.model, dict(sorted(request.parameters.items())), tuple(messages)),
        _StoredAnswer(answer.ending, answer.usage, tuple(answer.text.split("\n"))),
    )
