"""A story's events as rounds: what failed, what the model concluded, and what it changed.

A story stores titles and scores, and its recordings only what was said. So a round quotes from its
prompts and answers. A prompt from a user's own template is trimmed less than a built-in one.
"""

import difflib
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from pytest_genplan.llm.recording import Exchange
from pytest_genplan.store.notes import Original
from pytest_genplan.store.provenance import Event, Score
from pytest_genplan.synthesis.prompting.extraction import (
    append_code,
    extract_code,
    extract_pseudocode,
)
from pytest_genplan.wording import shortened

_FINDING = re.compile(r"^(?=The program fails on )|^##? ", re.MULTILINE)
_SUCCESSES = "The program solves these tasks."
_INSTRUCTION = re.compile(
    r"^(Find the cause|Which part of|Now correct|Correct the code|# What to do)", re.MULTILINE
)
_FENCED = re.compile(r"^```.*?^```$", re.MULTILINE | re.DOTALL)
_PLAN = re.compile(
    r"(It returned this plan:\n\n|These are its steps:\n\n)?(^(\d+\. |\.\.\. \d+ steps).*\n?)+",
    re.MULTILINE,
)
_LONGEST_QUOTE = 700
_LONGEST_FINDING = 1500


@dataclass(frozen=True)
class Step:
    """An event of the story."""

    name: str  # For links. It is unique among the exchanges, or among the checks.
    title: str
    request: str | None
    tokens: int


@dataclass(frozen=True)
class Finding:
    brief: str
    whole: str  # With the task and the plan; empty if the brief lacks nothing.


@dataclass(frozen=True)
class Round:
    """A check and the exchanges that led to it. Either may be missing."""

    stage: str
    check: Step | None
    score: Score | None = None
    exchanges: tuple[Step, ...] = ()
    findings: tuple[Finding, ...] = ()
    conclusion: str = ""
    concluded_in: str = ""  # The name of the exchange.
    diffs: tuple[tuple[str, list[str]], ...] = ()  # Of the strategy and of the program.


def rounds_of(
    story: Sequence[Event], exchanges: Mapping[str, Exchange], original: Original | None = None
) -> list[Round]:
    """`original` is the user's own program, if the run started from one."""
    appends = any(event.title == "program" for event in story)
    versions = _Versions(exchanges, original, appends)
    return [versions.explained(each) for each in _grouped(story)]


def _grouped(story: Sequence[Event]) -> Iterator[Round]:
    names: Counter[tuple[str, bool]] = Counter()
    waiting: list[tuple[str, Step]] = []
    for event in story:
        key = f"{event.stage}, {event.title}", bool(event.request)
        names[key] += 1
        name = key[0] if names[key] == 1 else f"{key[0]} ({names[key]})"
        step = Step(name, event.title, event.request, event.prompt_tokens + event.completion_tokens)
        if event.request:
            waiting.append((event.stage, step))
            continue
        start = event.title.partition(":")[0] + ","
        own = [
            s for stage, s in waiting if stage == event.stage and f"{s.title},".startswith(start)
        ]
        yield from (Round(stage, None, exchanges=(s,)) for stage, s in waiting if s not in own)
        yield Round(event.stage, step, event.score, tuple(own))
        waiting.clear()
    yield from (Round(stage, None, exchanges=(step,)) for stage, step in waiting)


class _Versions:
    """The strategies and programs so far. A round revises the latest one that its chat holds."""

    def __init__(
        self, exchanges: Mapping[str, Exchange], original: Original | None, appends: bool
    ) -> None:
        self._original = original
        self._exchanges = exchanges
        self._appends = appends  # As the method of Silver et al. does with each answer's code.
        self._known: dict[str, list[tuple[str, str]]] = {"strategy": [], "program": []}

    def explained(self, plain: Round) -> Round:
        found = ((step, self._exchanges.get(step.request or "")) for step in plain.exchanges)
        said = {step: exchange for step, exchange in found if exchange}
        changes = {}
        # Of the attempts at one question, the last counts.
        for title, exchange in {step.title: exchange for step, exchange in said.items()}.items():
            if what := _holds(plain, title):
                changes[what] = self._change(what, plain, exchange)
        if all(before is None for before, _ in changes.values()):
            return plain
        first = next(iter(said))
        thinker = [step for step in said if step.title == first.title][-1]
        program = changes.get("program", ("", ""))[0] or ""
        return replace(
            plain,
            findings=tuple(_findings(said[first].request.messages[-1].content, program)),
            conclusion=_conclusion(said[thinker].answer.text),
            concluded_in=thinker.name,
            diffs=tuple((what, _diff(old or "", new)) for what, (old, new) in changes.items()),
        )

    def _change(self, what: str, within: Round, exchange: Exchange) -> tuple[str | None, str]:
        """The version before, unless this is a first one, and the version in the answer."""
        known, answer = self._known[what], exchange.answer.text
        chat = [message.content for message in exchange.request.messages]
        held = [
            (position, source == message, len(version), version)
            for position, message in enumerate(chat)
            for source, version in known
            if source == message or version.strip() in message
        ]
        before = max(held)[-1] if held else None
        if what == "strategy":
            after = extract_pseudocode(answer) if within.check else answer
            before = self._original.strategy if before is None and self._original else before
        elif self._appends and within.stage == "code":
            after = append_code(before or "", extract_code(answer))
        else:
            after = extract_code(answer)
            before = self._original.source if before is None and self._original else before
        dropped = self._appends and within.check and not within.score
        if after.strip() and not dropped:
            known.append((answer, after))
        return before, after


def _holds(within: Round, title: str) -> str:
    """What the answer under this title is a version of, if anything."""
    if title == "prose" or (within.check and title.endswith(", strategy")):
        return "strategy"
    if within.check and title == within.check.title.partition(":")[0]:
        return "strategy" if within.stage == "strategy" else "program"
    return ""


def _findings(prompt: str, program: str) -> Iterator[Finding]:
    if program.strip() and program.strip() in prompt:
        prompt = prompt.rpartition(program.strip())[2].lstrip().removeprefix("```")
    for whole in map(str.strip, _FINDING.split(_INSTRUCTION.split(prompt)[0])):
        brief = shortened(_PLAN.sub("", _FENCED.sub("", whole)).strip(), _LONGEST_FINDING)
        if whole and not whole.startswith(_SUCCESSES):
            yield Finding(_tight(brief), "" if brief == whole else whole)


def _tight(text: str) -> str:
    """Without blank lines, and with a list of facts on one line."""
    return re.sub(r"\n+", "\n", text).replace("\n(", " (")


def _conclusion(answer: str) -> str:
    """Its first paragraph and its last ones, without code."""
    parts = (part.strip() for part in re.split(r"\n\s*\n", _FENCED.sub("", answer)))
    middle = [part for part in parts if part and not re.fullmatch(r"#.*", part)]
    opening, closing = middle[:1], middle[1:][-1:]
    del middle[:1], middle[-1:]
    while middle and sum(map(len, [middle[-1], *closing])) <= _LONGEST_QUOTE:
        closing.insert(0, middle.pop())
    quoted = [*opening, *["[...]"] * bool(middle), *closing]
    return "\n\n".join(shortened(part, _LONGEST_QUOTE) for part in quoted)


def _diff(before: str, after: str) -> list[str]:
    return list(difflib.unified_diff(before.splitlines(), after.splitlines(), lineterm=""))[2:]
