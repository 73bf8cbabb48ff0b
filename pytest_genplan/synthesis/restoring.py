"""A finished run, rebuilt from its story where today's pipeline would go another way."""

import re
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.program import Program
from pytest_genplan.files import read_text
from pytest_genplan.llm.recording import Exchange, read_exchange
from pytest_genplan.store.programs import beside, recordings_beside
from pytest_genplan.store.provenance import Provenance, tokens_of
from pytest_genplan.synthesis.configurations import Configuration
from pytest_genplan.synthesis.pipeline import Product, as_markdown
from pytest_genplan.synthesis.prompting.extraction import (
    append_code,
    extract_code,
    extract_pseudocode,
)
from pytest_genplan.synthesis.spec import RunSpec

# The stages and titles under which stories list the answers that hold a strategy.
_STRATEGY = re.compile(
    r"strategy: (prose|pseudocode|revision \d+)|(guided|optimized): .*, strategy"
)
_LATER_STAGES = ("generator", "guided", "optimized")
_OF_ROUNDS = ("guided_rounds", "guided_tasks", "optimized_rounds")
# The settings that make no difference to a run in which nothing fails.
_AFTER_A_FAILURE = (
    *("initial_programs", "code_revisions", "strategy_revisions"),
    *("code_reflection", "positive_feedback", "detailed_feedback"),
)


def restore(path: Path, made: Provenance, spec: RunSpec) -> Product:
    """Find the program among the story's answers: it is the one with the recorded hash."""
    if not made.code_hash:
        return Product(None, "", made)
    configuration, original = spec.configuration, spec.original
    if original and original.program.digest == made.code_hash:
        return Product(original.program, as_markdown(configuration, original.strategy), made)
    exchanges = {key: read_exchange(recordings_beside(path), key) for key in made.requests}
    strategies = [original.strategy] if original else []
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


def cut_short(
    path: Path, made: Provenance, recorded: Configuration, wanted: Configuration
) -> Provenance | None:
    """The provenance of a run of `wanted`, if that run is sure to be a prefix of `made`."""
    story = tuple(event for event in made.story if event.stage not in _LATER_STAGES)
    flawless = not any(event.score.failed for event in story if event.score)
    unused = ("name", *_OF_ROUNDS, *_AFTER_A_FAILURE * flawless)
    alike = replace(wanted, **{name: getattr(recorded, name) for name in unused}) == recorded
    versions = [
        (checked.score, answered.request)
        for answered, checked in pairwise(story)
        if checked.stage == "code" and checked.score and answered.request
    ]
    if wanted.has_rounds or wanted.single_chat or not (alike and versions):
        return None
    score, key = max(reversed(versions), key=lambda version: version[0].solved)
    program = Program(extract_code(read_exchange(recordings_beside(path), key).answer.text))
    named = made.domain, made.model, wanted.name, made.run
    digests = made.debugging_digests[: score.total]
    return Provenance(*named, program.digest, score, score, digests, *tokens_of(story), story)


def _followed(strategies: list[str], exchange: Exchange) -> str:
    """The latest strategy in the chat in which the program was written."""
    chat = "\n".join(message.content for message in exchange.request.messages)
    return max(reversed(strategies), key=lambda text: bool(text) and text in chat, default="")
