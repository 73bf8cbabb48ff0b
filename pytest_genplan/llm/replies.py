"""What a service's reply means: an answer, or a fault of some kind. No shape is trusted."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from pytest_genplan.llm.answers import encodable, estimate_usage, without_thinking
from pytest_genplan.llm.protocol import Answer, Ending, Request, Usage


class Trouble(Enum):
    PASSING = auto()
    UNREACHABLE = auto()
    PARAMETER = auto()
    KEY = auto()
    CREDIT = auto()
    MODEL = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Fault:
    trouble: Trouble
    detail: str
    parameter: str = ""
    wait: float | None = None  # Seconds, if the service says how long.


_NO_CREDIT = re.compile(
    r"insufficient_quota|credit_balance_exhausted|(spend|usage)_limit_exceeded"
    r"|credit balance is too low"
)
_TOO_LONG = re.compile(
    r"context_length_exceeded|maximum context length|exceeds the context window"
    r"|exceed_context_size_error|prompt is too long|the model takes at most"
    r"|longer than the maximum model length|request too large"
)
_FILTERED = re.compile(r"content_filter\b|content_policy_violation|invalid_prompt")
_NO_MODEL = re.compile(
    r"model_not_found|deploymentnotfound|model not exist|not a valid model|(invalid|unknown) model"
)
_REJECTION = re.compile(
    r"support|unknown|unrecognized|unexpected|not permitted|not allowed|extra_forbidden"
)
_INTERRUPTED = ("error", "abort", "aborted", "insufficient_system_resource")


def read_reply(status: int, body: str, request: Request, sent: Collection[str]) -> Answer | Fault:
    """`sent` names the parameters that went with the request."""
    try:
        content = json.loads(body)
    except (ValueError, RecursionError):
        content = None
    if isinstance(content, list) and content:  # Gemini wraps its errors in a list.
        content = content[0]
    reply = _mapping(content)
    if status >= 300:
        return _read_error(status, reply.get("error") or reply or body, sent)
    choices = reply.get("choices")
    choice = _mapping(choices[0]) if isinstance(choices, list) and choices else {}
    if error := reply.get("error") or choice.get("error"):
        return _read_error(status, error, sent)
    if choice.get("finish_reason") in _INTERRUPTED:
        return Fault(Trouble.PASSING, f"the answer broke off: {choice['finish_reason']}")
    if not isinstance(choice.get("message"), dict):
        return Fault(Trouble.PASSING, f"the reply is no chat completion: {body or 'it is empty'}")
    return _read_choice(choice, _mapping(reply.get("usage")), request)


def _read_choice(choice: dict[str, Any], counts: dict[str, Any], request: Request) -> Answer:
    message, reason = choice["message"], choice.get("finish_reason")
    written = _text_of(message.get("content"))
    text = without_thinking(written)
    if message.get("refusal") or reason in ("content_filter", "refusal"):
        text, ending = _text_of(message.get("refusal")) or text, Ending.REFUSED
    elif reason in ("length", "model_length", "max_tokens"):
        ending = Ending.CUT_OFF
    elif text.strip():
        ending = Ending.COMPLETE
    else:
        text, ending = "", Ending.EMPTY
    prompt, completion = counts.get("prompt_tokens"), counts.get("completion_tokens")
    if isinstance(prompt, int) and isinstance(completion, int) and prompt > 0 and completion >= 0:
        return Answer(text, ending, Usage(prompt, completion))
    thinking = _text_of(message.get("reasoning_content") or message.get("reasoning"))
    return Answer(text, ending, estimate_usage(request, thinking + written))


def _read_error(status: int, error: object, sent: Collection[str]) -> Answer | Fault:
    fields = _mapping(error)
    message = fields.get("message") or error
    message = message if isinstance(message, str) else json.dumps(message)
    detail = f"HTTP {status}: {message}" if message else f"HTTP {status}"
    labels = f"{fields.get('type')} {fields.get('code')}".lower()
    # OpenRouter passes on the provider's own words in "metadata".
    words = f"{labels} {message} {fields.get('metadata', '')}".lower()
    if status < 300 and re.fullmatch(r"[45]\d\d", str(fields.get("code"))):
        status = int(fields["code"])

    if status == 402 or _NO_CREDIT.search(words):
        return Fault(Trouble.CREDIT, detail)
    if status == 401 or "invalid_api_key" in labels:
        return Fault(Trouble.KEY, detail)
    if status == 413 or _TOO_LONG.search(words):
        return Answer("", Ending.TOO_LONG)
    if _FILTERED.search(labels):
        return Answer("", Ending.REFUSED)
    if status in (408, 409, 429) or status >= 500:
        return Fault(Trouble.PASSING, detail)
    if status == 404 or _NO_MODEL.search(words):
        return Fault(Trouble.MODEL, detail)
    if status == 403:
        return Fault(Trouble.KEY, detail)
    if parameter := _rejected_parameter(fields.get("param"), words, sent):
        return Fault(Trouble.PARAMETER, detail, parameter)
    if status < 300 and "invalid_request" not in labels:
        return Fault(Trouble.PASSING, detail)
    return Fault(Trouble.OTHER, detail)


def _rejected_parameter(named: object, words: str, sent: Collection[str]) -> str | None:
    if isinstance(named, str) and named:
        return named if named in sent else None
    if not _REJECTION.search(words):
        return None
    # The first one mentioned: any later one is advice, as in "use ... instead".
    mentions = [
        (found.start(), name)
        for name in sent
        if (found := re.search(rf"\b{re.escape(name.lower())}\b", words))
    ]
    return min(mentions)[1] if mentions else None


def _text_of(content: object) -> str:
    if isinstance(content, list):  # Mistral sends parts, with its thinking among them.
        parts = map(_mapping, content)
        return "".join(_text_of(part.get("text")) for part in parts if part.get("type") == "text")
    return encodable(content) if isinstance(content, str) else ""


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
