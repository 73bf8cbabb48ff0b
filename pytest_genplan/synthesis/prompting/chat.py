"""A conversation with the model that survives its token and context limits."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pytest_genplan.llm.protocol import Answer, Ending, Message
from pytest_genplan.synthesis.prompting.prompts import Prompts

Ask = Callable[[Sequence[Message]], Answer]
Warn = Callable[[str], None]

_ATTEMPTS = 2
_SHORTENINGS = 5
_RECENT = 4  # The last program, its feedback, the reflection, and the request to revise.
_IF_IT_FITS_NOW = (
    "If it would fit now, delete the recordings whose ending is too-long, and the run's provenance."
)


class Chat:
    def __init__(self, prompts: Prompts) -> None:
        self._prompts = prompts
        self._messages: list[Message] = []

    def reply(self, prompt: str, ask: Ask, warn: Warn) -> str:
        """The model's complete answer, or "" if it gave none: half an answer is never used."""
        messages = [*self._messages, Message("user", prompt)]
        for _ in range(_ATTEMPTS):
            messages, answer = self._ask_what_fits(messages, ask, warn)
            if answer.ending is Ending.COMPLETE:
                self._messages = [*messages, Message("assistant", answer.text)]
                return answer.text
            if answer.ending is Ending.TOO_LONG:
                break
            # The same request would only get the recorded answer again. And a full context
            # window also cuts answers off, so make room.
            again = self._prompts.render(
                "shared/again", prompt=messages[-1].content, cut_off=answer.ending is Ending.CUT_OFF
            )
            fewer = _without_middle(messages)
            if fewer != messages:
                warn(f"{_shortening(messages, fewer)}, as the answer was {answer.ending}")
            messages = [*fewer[:-1], Message("user", again)]
        # Later messages refer to this prompt, so it stays in the history.
        self._messages = [*messages, Message("assistant", self._prompts.render("shared/no-answer"))]
        return ""

    def _ask_what_fits(
        self, messages: list[Message], ask: Ask, warn: Warn
    ) -> tuple[list[Message], Answer]:
        answer = ask(messages)
        for _ in range(_SHORTENINGS):
            if answer.ending is not Ending.TOO_LONG:
                break
            fewer = _without_middle(messages)
            shorter = fewer if fewer != messages else self._trimmed(messages)
            warn(f"{_shortening(messages, shorter)}, as it did not fit. {_IF_IT_FITS_NOW}")
            messages, answer = shorter, ask(shorter)
        return messages, answer

    def _trimmed(self, messages: list[Message]) -> list[Message]:
        """Cut the middle out of the longest messages. The end stays: it holds the question."""
        quarter = max(len(message.content) for message in messages) // 4 + 1
        return [
            Message(
                message.role,
                self._prompts.render(
                    "shared/shortened",
                    start=message.content[:quarter],
                    end=message.content[-quarter:],
                ),
            )
            if len(message.content) > 2 * quarter
            else message
            for message in messages
        ]


def _without_middle(messages: list[Message]) -> list[Message]:
    return [messages[0], *messages[1:][-_RECENT:]]


def _shortening(before: list[Message], after: list[Message]) -> str:
    old, new = (sum(len(message.content) for message in each) for each in (before, after))
    return f"the chat was shortened from {old:,} to {new:,} characters"


class Question(NamedTuple):
    chat: Chat
    title: str
    prompt: str
