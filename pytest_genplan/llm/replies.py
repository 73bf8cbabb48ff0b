"""What a service's reply means: an answer, or the reason why there is none. No shape is trusted."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any

from pytest_genplan.llm.answers import encodable, estimate_usage, without_thinking
from pytest_genplan.llm.protocol import Answer, Ending, Request, Usage


class Reason(Enum):
    PASSING = auto()  # A temporary failure, which is retried.
    UNREACHABLE = auto()
    TOO_LONG = auto()
    FILTERED = auto()
    PARAMETER = auto()
    CAP = auto()  # The token cap leaves no room for the request.
    TIER = auto()  # The request alone is more than the account may send in a minute.
    KEY = auto()
    CREDIT = auto()
    MODEL = auto()
    NO_CHAT = auto()  # The model is served by another interface only.
    OTHER = auto()


@dataclass(frozen=True)
class NoAnswer:
    reason: Reason
    detail: str
    parameter: str = ""
    wait: float | None = None  # Seconds, if the service says how long.
    usage: Usage = field(default_factory=Usage)  # An answer that broke off is billed too.


_NO_CREDIT = re.compile(
    r"insufficient_quota|credit_balance_exhausted|(spend|usage)_limit_exceeded"
    r"|credit balance is too low"
)
_TOO_LONG = re.compile(
    r"context_length_exceeded|maximum context length|exceeds the context window"
    r"|exceed_context_size_error|prompt is too long|the model takes at most"
    r"|longer than the maximum model length|request too large"
    r"|input token count.* exceeds the maximum"
)
_OVER_TIER = re.compile(r"request too large.* tokens per")
_CAP_TOO_LARGE = re.compile(r"max_(completion_)?tokens\W* is too large")
_WINDOW_AND_CAP = re.compile(
    r"context length is (\d{1,9}) tokens.*?\b(\d{1,9}) (in the (completion|output)|output tokens)"
)
_NO_KEY = re.compile(r"invalid_api_key|api key not valid|incorrect api key")
_FILTERED = re.compile(r"content_filter\b|content_policy_violation|invalid_prompt")
_NO_MODEL = re.compile(
    r"model_not_found|deploymentnotfound|model not exist|not a valid model|(invalid|unknown) model"
)
_REJECTION = re.compile(
    r"support|unknown|unrecognized|unexpected|not permitted|not allowed|extra_forbidden"
    r"|deprecated"
)
_INTERRUPTED = ("error", "abort", "aborted", "insufficient_system_resource")
_REFUSED = ("content_filter", "refusal")
_CUT_OFF = ("length", "model_length", "max_tokens")


def read_reply(
    status: int, body: str, request: Request, sent: Collection[str]
) -> Answer | NoAnswer:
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
    finish, usage = choice.get("finish_reason"), _read_usage(_mapping(reply.get("usage")))
    if error := reply.get("error") or choice.get("error"):
        return replace(_read_error(status, error, sent), usage=usage or Usage())
    if finish in _INTERRUPTED:
        return NoAnswer(Reason.PASSING, f"the answer broke off: {finish}", usage=usage or Usage())
    if not isinstance(choice.get("message"), dict) and finish not in (*_REFUSED, *_CUT_OFF):
        return NoAnswer(Reason.PASSING, f"the reply is no chat completion: {body or 'it is empty'}")
    return _read_message(_mapping(choice.get("message")), finish, usage, request)


def _read_message(
    message: dict[str, Any], finish: object, usage: Usage | None, request: Request
) -> Answer:
    written = _text_of(message.get("content"))
    text = without_thinking(written)
    if message.get("refusal") or finish in _REFUSED:
        text, ending = _text_of(message.get("refusal")) or text, Ending.REFUSED
    elif finish in _CUT_OFF:
        ending = Ending.CUT_OFF
    elif text.strip():
        ending = Ending.COMPLETE
    else:
        text, ending = "", Ending.EMPTY
    thinking = _text_of(message.get("reasoning_content") or message.get("reasoning"))
    return Answer(text, ending, usage or estimate_usage(request, thinking + written))


def _read_usage(counts: dict[str, Any]) -> Usage | None:
    """Gemini and xAI count thinking in the total only."""
    prompt, completion, total = (
        count if isinstance(count := counts.get(f"{part}_tokens"), int) else -1
        for part in ("prompt", "completion", "total")
    )
    completion = max(completion, total - prompt)
    return Usage(prompt, completion) if prompt > 0 and completion >= 0 else None


def _read_error(status: int, error: object, sent: Collection[str]) -> NoAnswer:
    fields = _mapping(error)
    message = fields.get("message") or error
    message = message if isinstance(message, str) else json.dumps(message)
    detail = f"HTTP {status}: {message}" if message else f"HTTP {status}"
    labels = f"{fields.get('type')} {fields.get('code')}".lower()
    # OpenRouter passes on the provider's own words in "metadata".
    words = " ".join(f"{labels} {message} {fields.get('metadata', '')}".lower().split())
    if status < 300 and re.fullmatch(r"[45]\d\d", str(fields.get("code"))):
        status = int(fields["code"])

    if status == 402 or _NO_CREDIT.search(words):
        return NoAnswer(Reason.CREDIT, detail)
    if status == 401 or _NO_KEY.search(words):
        return NoAnswer(Reason.KEY, detail)
    if _OVER_TIER.search(words) or (status == 429 and "request too large" in words):
        return NoAnswer(Reason.TIER, detail)
    if status == 413 or _TOO_LONG.search(words):
        return NoAnswer(Reason.CAP if _blames_cap(words) else Reason.TOO_LONG, detail)
    if _FILTERED.search(labels):
        return NoAnswer(Reason.FILTERED, detail)
    if status in (408, 409, 429) or status >= 500:
        return NoAnswer(Reason.PASSING, detail)
    if "only supported in v1/responses" in words:
        return NoAnswer(Reason.NO_CHAT, detail)
    if status == 404 or _NO_MODEL.search(words):
        return NoAnswer(Reason.MODEL, detail)
    if status == 403:
        return NoAnswer(Reason.KEY, detail)
    if parameter := _rejected_parameter(fields.get("param"), words, sent):
        return NoAnswer(Reason.PARAMETER, detail, parameter)
    if status < 300 and "invalid_request" not in labels:
        return NoAnswer(Reason.PASSING, detail)
    return NoAnswer(Reason.OTHER, detail)


def _blames_cap(words: str) -> bool:
    """The cap counts towards the window. Where it takes nearly all, no shortening would help."""
    if numbers := _WINDOW_AND_CAP.search(words):
        return int(numbers[2]) > 0.9 * int(numbers[1])
    return bool(_CAP_TOO_LARGE.search(words))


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
