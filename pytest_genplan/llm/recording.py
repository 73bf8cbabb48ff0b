"""Every answer is stored under its exact request: that gives resuming, sharing and replay."""

import json
import os
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import decoding, locked, read_json, write_json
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

FORMAT = 1

T = TypeVar("T")


class Exchange(NamedTuple):
    request: Request
    answer: Answer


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
                        "tasks or parameters have changed since."
                    )
                _check_writable(self.folder)
                self._store(path, _exchange_to_json(request, self._backend.ask(request)))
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
                    return decode(json.loads(json.dumps(value)))  # As if it had been stored.
                self._store(path, {"observation": name, "value": value})
        with _reading(path) as content:
            if content.get("observation") != name:
                raise ValueError("it does not hold the observation that it is named for")
            return decode(content["value"])

    def _turn(self, path: Path) -> threading.Lock:
        """Threads that want the same file take turns, so that only the first one pays."""
        return self._turns.setdefault(path, threading.Lock())

    def _store(self, path: Path, content: Mapping[str, Any]) -> None:
        with locked(path.parent):
            if path.parent not in self._swept:
                # Nobody else is writing, so any draft here is that of a killed process.
                for draft in path.parent.glob(".*.json.*.tmp"):
                    draft.unlink()
                self._swept.add(path.parent)
            if not path.exists():
                write_json(path, FORMAT, content)


def read_exchange(folder: Path, key: str) -> Exchange:
    path = _exchange_path(folder, key)
    if not os.path.lexists(path):
        raise NotRecorded(f"{path}: there is no such recording")
    with _reading(path) as content:
        exchange = _exchange_from_json(content)
        if exchange.request.key != key:
            raise ValueError("its request is not the one that it is named for")
    return exchange


def _exchange_path(folder: Path, key: str) -> Path:
    return folder / f"{key}.json"


@contextmanager
def _reading(path: Path) -> Iterator[dict[str, Any]]:
    try:
        content = read_json(path, FORMAT)
        with decoding(path, "recording"):
            yield content
    except GenplanError as error:
        raise GenplanError(
            f"{error}\nRestore this recording, or delete it to record it again."
        ) from None


def _check_writable(folder: Path) -> None:
    """Fail before an answer is paid for that could not be kept."""
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        raise GenplanError(f"{folder}: cannot be written: {nearest} is not a writable folder")


def _exchange_to_json(request: Request, answer: Answer) -> dict[str, Any]:
    # Texts are lists of lines, to be read and compared. The label stays out: it would tell which
    # of the runs that share a request happened to ask first.
    messages = [{"role": m.role, "lines": m.content.split("\n")} for m in request.messages]
    return {
        "request": request.to_json() | {"messages": messages},
        "answer": {
            "ending": answer.ending,
            "usage": asdict(answer.usage),
            "lines": answer.text.split("\n"),
        },
    }


def _exchange_from_json(content: Mapping[str, Any]) -> Exchange:
    request, answer = content["request"], content["answer"]
    messages = tuple(Message(m["role"], _text(m["lines"])) for m in request["messages"])
    usage = Usage(**answer["usage"])
    if not all(isinstance(number, int) for number in asdict(usage).values()):
        raise TypeError('"usage" must hold whole numbers')
    return Exchange(
        Request(request["model"], messages, dict(request["parameters"])),
        Answer(_text(answer["lines"]), Ending(answer["ending"]), usage),
    )


def _text(lines: object) -> str:
    if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
        raise TypeError('"lines" must be a list of strings')
    return "\n".join(lines)
