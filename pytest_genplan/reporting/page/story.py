"""How a program in a report was synthesized, read from the files beside it."""

import os
from dataclasses import dataclass
from pathlib import Path

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_text
from pytest_genplan.llm.protocol import Ending, NotRecorded
from pytest_genplan.llm.recording import Exchange, read_exchange
from pytest_genplan.reporting.page.rounds import Round, rounds_of
from pytest_genplan.reporting.report import Entry, ProvenanceSummary
from pytest_genplan.store.notes import note_path, read_note
from pytest_genplan.store.programs import beside, find_programs, recordings_beside
from pytest_genplan.store.provenance import Provenance, read_provenance


@dataclass(frozen=True)
class ShownExchange:
    """What one exchange added to its chat."""

    prompt: str
    answer: str
    ending: Ending
    earlier: int  # Messages that came before the prompt.


@dataclass(frozen=True)
class Story:
    """A part that cannot be read becomes a remark, and never stops the page."""

    provenance: Provenance | None = None
    strategy: str = ""
    remarks: tuple[str, ...] = ()
    rounds: tuple[Round, ...] = ()
    absent: int = 0  # Exchanges without a recording. An installed package carries none.


class Stories:
    def __init__(self, project: Path) -> None:
        self._project = project
        self.turns: dict[str, ShownExchange] = {}  # By request, which several runs may share.

    def read(self, entry: Entry) -> Story:
        if entry.origin is None:
            return Story(remarks=("This program has no provenance, so it has no story.",))
        try:
            found = self._locate(entry)
            if found is None:
                return Story(remarks=("The files of this synthesis are not in this project.",))
            path, provenance = found
            strategy = beside(path, "strategy.md")
            text = read_text(strategy) if strategy.is_file() else ""
            note = read_note(note_path(path)) if provenance.original else None
        except (GenplanError, OSError) as error:
            return Story(remarks=(str(error),))
        exchanges, remarks = _read_exchanges(recordings_beside(path), provenance)
        self.turns |= {key: _turn(exchange) for key, exchange in exchanges.items()}
        rounds = tuple(rounds_of(provenance.story, exchanges, note.original if note else None))
        absent = len(provenance.requests) - len(exchanges) - len(remarks)
        return Story(provenance, text, tuple(remarks), rounds, absent)

    def _locate(self, entry: Entry) -> tuple[Path, Provenance] | None:
        """Find the program by name and hash: the report may be old, or from another machine."""
        named = self._project / entry.program
        alike = [p for p in find_programs(entry.domain, self._project) if p.name == named.name]
        # A checkout's copy of a bundled program has the recordings that the installed one lacks.
        paths = sorted([named, *alike], key=lambda path: not os.path.isdir(recordings_beside(path)))  # noqa: PTH112
        for path in filter(os.path.isfile, paths):
            made = read_provenance(path)
            same_run = made and ProvenanceSummary.of(made) == entry.origin
            if made and same_run and (entry.edited or made.describes(entry.digest)):
                return path, made
        return None


def _read_exchanges(folder: Path, provenance: Provenance) -> tuple[dict[str, Exchange], list[str]]:
    """Those that are there, and why any of them cannot be read."""
    exchanges, remarks = {}, []
    for key in provenance.requests:
        try:
            exchanges[key] = read_exchange(folder, key)
        except NotRecorded:
            continue
        except GenplanError as error:
            remarks.append(str(error))
    return exchanges, remarks


def _turn(exchange: Exchange) -> ShownExchange:
    messages = exchange.request.messages
    earlier = max((n for n, each in enumerate(messages, 1) if each.role == "assistant"), default=0)
    prompt = "\n\n".join(message.content for message in messages[earlier:])
    return ShownExchange(prompt, exchange.answer.text, exchange.answer.ending, earlier)
