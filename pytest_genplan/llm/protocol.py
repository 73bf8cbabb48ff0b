"""What is asked of a model and what comes back, whoever answers."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, Protocol

from pytest_genplan.errors import GenplanError, Paused


class ServiceError(GenplanError):
    """The service gave no answer, and asking again now would not help."""


class AnswerPending(Paused):
    """The relay has written the request, and waits for its answer."""


class NotRecorded(GenplanError):
    """Replay met a request that was never recorded."""


class BudgetSpent(Paused):
    """The token budget allows no further request."""


@dataclass(frozen=True)
class Message:
    role: str
    content: str


@dataclass(frozen=True)
class Request:
    model: str
    messages: tuple[Message, ...]
    parameters: Mapping[str, Any] = field(default_factory=dict)
    label: str = field(default="", compare=False)  # For people; no part of the key.

    @cached_property
    def key(self) -> str:
        messages = list(map(asdict, self.messages))
        return key_of(
            {"model": self.model, "parameters": dict(self.parameters), "messages": messages}
        )

    def __str__(self) -> str:
        return self.label or f"request {self.key}"


class Ending(StrEnum):
    COMPLETE = "complete"
    CUT_OFF = "cut-off"
    EMPTY = "empty"
    REFUSED = "refused"
    TOO_LONG = "too-long"  # The request did not fit. An answer, so that replay meets it too.


@dataclass(frozen=True)
class Usage:
    prompt_tokens: int = 0
    completion_tokens: int = 0
    estimated: bool = False

    @property
    def total(self) -> int:
        return self.prompt_tokens + self.completion_tokens

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.prompt_tokens + other.prompt_tokens,
            self.completion_tokens + other.completion_tokens,
            self.estimated or other.estimated,
        )


@dataclass(frozen=True)
class Answer:
    text: str
    ending: Ending = Ending.COMPLETE
    usage: Usage = Usage()


class Model(Protocol):
    def ask(self, request: Request) -> Answer: ...


def key_of(value: object) -> str:
    """A short name for a JSON value, the same on every machine."""
    canonical = json.dumps(value, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()[:20]
