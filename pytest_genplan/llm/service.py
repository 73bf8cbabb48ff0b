"""Any OpenAI-compatible service. Temporary failures are retried, and never recorded.

Retried are 408, 409, 429, 5xx, a dropped or long silent connection, and a 200 with a temporary
error, HTML, broken JSON or an aborted answer. Redirects are not followed. The key is read only when
a request is sent, so a recorded run needs none. A recording keeps the parameters as they were
given, also where the model rejected one, so that the same command replays it.
"""

import json
import random
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from email.utils import parsedate_to_datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pytest_genplan.llm.answers import encodable
from pytest_genplan.llm.endpoint import Endpoint, find_endpoint
from pytest_genplan.llm.keepalive import keep_alive
from pytest_genplan.llm.protocol import Answer, Ending, Request, ServiceError, Usage
from pytest_genplan.llm.replies import NoAnswer, Reason, read_reply
from pytest_genplan.llm.truncation import TokensRead
from pytest_genplan.wording import shortened

if TYPE_CHECKING:
    import openai

_PAUSES = (0.5, 1, 2, 4, 8, 16, 32, 60)
_LONGEST_WAIT = 120
_TRIES_FOR_A_NEW_HOST = 3  # One that has never replied is more likely mistyped than busy.
_TOKEN_CAPS = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}
_RESUME = "Every answer so far is stored, and the same command goes on from here."
_STOPS = {
    Reason.CREDIT: "the credit at {service} is used up ({detail}). " + _RESUME,
    Reason.TIER: "a single request is over the account's rate limit at {service} ({detail}); "
    "have the limit raised, or set a lower max_tokens, which counts towards it. " + _RESUME,
    Reason.CAP: "the token cap leaves {model} no room for the request ({detail}); "
    "lower max_tokens or max_completion_tokens, or leave it out",
    Reason.MODEL: "{service} does not know the model {model} ({detail}); "
    "check the model's name, and the base URL, which usually ends in /v1",
    Reason.NO_CHAT: "{service} does not serve {model} for chat completions ({detail}); "
    "choose another model",
    Reason.KEY: "{service} wants a key, and none was sent ({detail}); name the variable that "
    "holds it with --genplan-api-key-env. OPENAI_API_KEY is not sent there unasked.",
}


class Service:
    """Needs neither a key nor the network until it is first asked. Usable from any thread."""

    def __init__(
        self,
        base_url: str | None = None,
        api_key_env: str | None = None,
        notify: Callable[[str], None] = lambda message: None,
        *,
        pauses: Sequence[float] = _PAUSES,
        timeout: float = 3600,  # Nothing arrives until a reasoning model has finished.
    ) -> None:
        self._base_url = base_url
        self._api_key_env = api_key_env
        self._notify = notify
        self._pauses = pauses
        self._timeout = timeout
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._client: openai.OpenAI | None = None
        self._has_replied = False
        self._tokens_read = TokensRead()
        self._warned: set[tuple[str, str]] = set()
        self._rejected: set[tuple[str, str]] = set()  # Pairs of model and parameter.
        self._stopped: dict[str, str] = {}  # By model: why no request to it can succeed.

    def ask(self, request: Request) -> Answer:
        _check_parameters(request.parameters)
        failures, lost = 0, Usage()
        while True:
            if request.model in self._stopped:
                raise ServiceError(self._stopped[request.model])
            reply = self._send(request)
            if isinstance(reply, Answer):
                self._check_for_truncation(request, reply)
                return replace(
                    reply, text=self._endpoint.scrub(reply.text), usage=lost + reply.usage
                )
            no_answer = replace(reply, detail=self._presentable(reply.detail))
            lost += reply.usage
            match no_answer.reason:
                case Reason.PASSING | Reason.UNREACHABLE:
                    failures += 1
                    self._pause(request, no_answer, failures)
                case Reason.TOO_LONG | Reason.FILTERED:
                    ending = Ending.TOO_LONG if reply.reason is Reason.TOO_LONG else Ending.REFUSED
                    self._notify(f"warning: {request}: recorded as {ending} ({no_answer.detail})")
                    return Answer("", ending, lost)
                case Reason.PARAMETER:
                    self._give_up_parameter(request, no_answer)
                case Reason.OTHER:
                    raise ServiceError(f"{self._endpoint} rejected {request} ({no_answer.detail})")
                case _:
                    self._stopped[request.model] = self._explain(request.model, no_answer)

    def close(self) -> None:
        """Release the connections, and end the requests that wait for a retry."""
        with self._lock:
            self._closed.set()
            if self._client:
                self._client.close()

    @cached_property
    def _endpoint(self) -> Endpoint:
        return find_endpoint(self._base_url, self._api_key_env)

    def _connect(self) -> "openai.OpenAI":
        import openai

        with self._lock:
            if self._closed.is_set():
                raise ServiceError(f"the connection to {self._endpoint} was closed")
            self._client = self._client or openai.OpenAI(
                base_url=self._endpoint.url,
                api_key=self._endpoint.key or "none",
                max_retries=0,  # It would retry exhausted credit, and not a fault inside a 200.
                timeout=openai.Timeout(self._timeout, connect=10),
                http_client=openai.DefaultHttpxClient(event_hooks={"request": [keep_alive]}),
            )
            return self._client

    def _send(self, request: Request) -> Answer | NoAnswer:
        import openai

        parameters = self._accepted_parameters(request)
        messages = [{"role": m.role, "content": encodable(m.content)} for m in request.messages]
        client = self._connect()
        # Set here, or the client would fill these in from the environment, for any host.
        headers: dict[str, str | openai.Omit] = {"Authorization": f"Bearer {client.api_key}"}
        if not self._endpoint.has_openai_key:
            headers |= {"OpenAI-Organization": openai.omit, "OpenAI-Project": openai.omit}
        try:
            body = client.post(
                "/chat/completions",
                cast_to=str,
                body={"model": request.model, "messages": messages, **parameters},
                options={"headers": headers, "follow_redirects": False},
            )
            status, wait = 200, None
        except openai.APIStatusError as error:
            status, body = error.status_code, error.response.text
            wait = _requested_wait(error.response.headers)
        except openai.APIConnectionError as error:
            cause = error.__cause__ or error
            connected = type(cause).__name__ not in ("ConnectError", "ConnectTimeout")
            reason = Reason.PASSING if connected or self._has_replied else Reason.UNREACHABLE
            return NoAnswer(reason, f"{type(cause).__name__}: {cause}")
        self._has_replied = True
        reply = read_reply(status, body, request, parameters)
        return replace(reply, wait=wait) if isinstance(reply, NoAnswer) else reply

    def _accepted_parameters(self, request: Request) -> dict[str, Any]:
        wanted = {name: value for name, value in request.parameters.items() if value is not None}
        accepted = {}
        for name, value in wanted.items():
            if (request.model, name) not in self._rejected:
                accepted[name] = value
            elif (twin := self._twin(request.model, name)) and twin not in wanted:
                accepted[twin] = value
        return accepted

    def _twin(self, model: str, parameter: str) -> str | None:
        twin = _TOKEN_CAPS.get(parameter)
        return None if (model, twin) in self._rejected else twin

    def _give_up_parameter(self, request: Request, no_answer: NoAnswer) -> None:
        self._rejected.add((request.model, no_answer.parameter))
        twin = self._twin(request.model, no_answer.parameter)
        remedy = f"sending {twin} instead" if twin else "leaving it out"
        warning = f"rejects {no_answer.parameter}; {remedy} ({no_answer.detail})"
        self._warn_once(request.model, no_answer.parameter, warning)

    def _pause(self, request: Request, no_answer: NoAnswer, failures: int) -> None:
        detail, wait = no_answer.detail, no_answer.wait
        if no_answer.reason is Reason.UNREACHABLE and failures >= _TRIES_FOR_A_NEW_HOST:
            raise ServiceError(
                f"{self._endpoint} cannot be reached ({detail}); "
                "check the base URL, and that the server is running"
            )
        if failures > len(self._pauses):
            raise ServiceError(
                f"{self._endpoint} gave no answer in {failures} tries ({detail}). {_RESUME}"
            )
        if wait and wait > _LONGEST_WAIT:
            raise ServiceError(f"{self._endpoint} asks to wait {wait:.0f} s ({detail}). {_RESUME}")
        # Jitter keeps parallel requests from coming back together. The generator is a private
        # one, since pytest-randomly seeds the shared one.
        seconds = wait or self._pauses[failures - 1] * random.Random().uniform(0.75, 1)
        self._notify(
            f"{request}: {detail}; retry {failures} of {len(self._pauses)} in {seconds:.1f} s"
        )
        self._closed.wait(seconds)

    def _explain(self, model: str, no_answer: NoAnswer) -> str:
        reason, variable = no_answer.reason, self._endpoint.key_variable
        if reason is Reason.KEY and variable:
            return f"{self._endpoint} refused the key in {variable} ({no_answer.detail})"
        return _STOPS[reason].format(service=self._endpoint, model=model, detail=no_answer.detail)

    def _check_for_truncation(self, request: Request, answer: Answer) -> None:
        if self._tokens_read.are_too_few(request, answer.usage):
            warning = (
                f"read only {answer.usage.prompt_tokens:,} tokens of {request}, so the server may "
                "be dropping the oldest messages; for Ollama, raise OLLAMA_CONTEXT_LENGTH, and "
                "delete the recordings made so far"
            )
            self._warn_once(request.model, "truncation", warning)

    def _warn_once(self, model: str, topic: str, warning: str) -> None:
        with self._lock:
            if (model, topic) in self._warned:
                return
            self._warned.add((model, topic))
        self._notify(f"warning: {model} {warning}")

    def _presentable(self, detail: str) -> str:
        """One short, printable line. Scrubbed first, since a cut could leave half a key."""
        words = " ".join(self._endpoint.scrub(detail).split())
        line = "".join(character if character.isprintable() else "?" for character in words)
        return shortened(line, 300)


def _check_parameters(parameters: Mapping[str, Any]) -> None:
    for name, value in parameters.items():
        if name in ("model", "messages") or (name == "stream" and value):
            raise ServiceError(f"the request parameter {name} cannot be set")
        try:
            json.dumps(value, allow_nan=False, ensure_ascii=False).encode()
        except (TypeError, ValueError):
            raise ServiceError(f"the request parameter {name} is not JSON: {value!r}") from None


def _requested_wait(headers: Mapping[str, str]) -> float | None:
    readings: list[Callable[[], float]] = [
        lambda: float(headers["retry-after-ms"]) / 1000,
        lambda: float(headers["retry-after"]),
        lambda: parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time(),
    ]
    for read in readings:
        with suppress(KeyError, ValueError, OverflowError):
            if (seconds := read()) > 0:
                return seconds
    return None
