"""Noticing a server that drops part of a request without a word, as Ollama does."""

from dataclasses import replace

from pytest_genplan.llm.protocol import Request, Usage

_MOST_CHARACTERS_PER_TOKEN = 6
_FEWEST_JUDGED = 600  # Tokens. No context window is smaller.


class TokensRead:
    def __init__(self) -> None:
        self._by_request: dict[str, int] = {}

    def are_too_few(self, request: Request, usage: Usage) -> bool:
        """Whether the server counted too few tokens for the request, or for what the chat added."""
        if usage.estimated:
            return False
        self._by_request[request.key] = usage.prompt_tokens
        before = self._by_request.get(replace(request, messages=request.messages[:-2]).key, 0)
        added = request.messages[-2:] if before else request.messages
        characters = sum(len(" ".join(message.content.split())) for message in added)
        fewest = before + characters / _MOST_CHARACTERS_PER_TOKEN
        return fewest > max(usage.prompt_tokens, _FEWEST_JUDGED)
