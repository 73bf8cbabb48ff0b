"""A finished run, rebuilt from its story where today's pipeline would go another way."""

import re
from itertools import pairwise
from pathlib import Path

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.program import Program
from pytest_genplan.files import read_text
from pytest_genplan.llm.recording import Exchange, read_exchange
from pytest_genplan.store.programs import beside, recordings_beside
from pytest_genplan.store.provenance import Provenance
from pytest_genplan.synthesis.configurations import Configuration
from pytest_genplan.synthesis.pipeline import Product, as_markdown
from pytest_genplan.synthesis.prompting.extraction import (
    append_code,
    extract_code,
    extract_pseudocode,
)

# The stages and titles under which stories list the answers that hold a strategy.
_STRATEGY = re.compile(r"strategy: (prose|pseudocode|revision \d+)|guided: .*, strategy")


def restore(path: Path, made: Provenance, configuration: Configuration) -> Product:
    """Cut the program out of the answer that the story names. Its hash tells which one that is."""
    if not made.code_hash:
        return Product(None, "", made)
    exchanges = {key: read_exchange(recordings_beside(path), key) for key in made.requests}
    strategies: list[str] = []
    code = ""
    for event, following in pairwise(made.story):
        if not event.request:
            continue
        answer = exchanges[event.request].answer.text
        if _STRATEGY.fullmatch(f"{event.stage}: {event.title}"):
            strategies.append(answer if event.title == "prose" else extract_pseudocode(answer))
        elif following.score and following.title == event.title:  # So its code was run.
            appends = configuration.single_chat and event.stage == "code"
            code = append_code(code if appends else "", extract_code(answer))
            if Program(code).digest == made.code_hash:
                kept = beside(path, "strategy.md")
                found = as_markdown(configuration, _followed(strategies, exchanges[event.request]))
                return Product(Program(code), read_text(kept) if kept.is_file() else found, made)
    raise GenplanError(
        f"{beside(path, 'provenance.json')}: no answer in its story holds the program with its "
        "code_hash; restore that file and the recordings beside it"
    )


def _followed(strategies: list[str], exchange: Exchange) -> str:
    """The latest strategy in the chat in which the program was written."""
    chat = "\n".join(message.content for message in exchange.request.messages)
    return max(reversed(strategies), key=lambda text: bool(text) and text in chat, default="")
