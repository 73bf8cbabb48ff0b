"""Where a stored program came from, and how its synthesis went."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pytest_genplan.files import decoding, read_json, write_json

_FORMAT = 1


@dataclass(frozen=True)
class Score:
    solved: int
    total: int

    def __str__(self) -> str:
        return f"{self.solved}/{self.total}"


@dataclass(frozen=True)
class Event:
    """One step of a synthesis: an exchange with the model, or a check of what it wrote."""

    stage: str
    title: str
    request: str | None = None  # The key of the exchange in the recordings.
    prompt_tokens: int = 0
    completion_tokens: int = 0
    score: Score | None = None


@dataclass(frozen=True)
class Provenance:
    domain: str
    model: str
    configuration: str
    run: int
    code_hash: str
    debugging: Score  # On the domain's own debugging tasks.
    seen: Score  # On every task that synthesis ran it on.
    debugging_digests: tuple[str, ...]  # The folder's tasks that synthesis saw.
    prompt_tokens: int
    completion_tokens: int
    story: tuple[Event, ...]

    def write(self, path: Path) -> None:
        content = dataclasses.asdict(self)
        content["story"] = [
            {key: value for key, value in event.items() if value} for event in content["story"]
        ]
        write_json(path, _FORMAT, content)

    @classmethod
    def read(cls, path: Path) -> "Provenance":
        content = read_json(path, _FORMAT)
        with decoding(path, "provenance"):
            if not isinstance(content["debugging_digests"], list):
                raise TypeError('"debugging_digests" must be a list')
            return cls(
                domain=str(content["domain"]),
                model=str(content["model"]),
                configuration=str(content["configuration"]),
                run=int(content["run"]),
                code_hash=str(content["code_hash"]),
                debugging=_score(content["debugging"]),
                seen=_score(content["seen"]),
                debugging_digests=tuple(content["debugging_digests"]),
                prompt_tokens=int(content["prompt_tokens"]),
                completion_tokens=int(content["completion_tokens"]),
                story=tuple(
                    Event(**event | {"score": event.get("score") and _score(event["score"])})
                    for event in content["story"]
                ),
            )


def _score(content: Mapping[str, Any]) -> Score:
    return Score(int(content["solved"]), int(content["total"]))
