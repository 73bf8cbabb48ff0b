"""Any OpenAI-compatible service. What passes is retried, so that it is never recorded."""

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

from pytest_genplan.llm.answers import encodable, estimate_usage
from pytest_genplan.llm.endpoint import Endpoint, find_endpoint
from pytest_genplan.llm.protocol import Answer, Request, ServiceError
from pytest_genplan.llm.replies import Fault, Trouble, read_reply
from pytest_genplan.wording import shortened

if TYPE_CHECKING:
    import openai

_PAUSES = (0.5, 1, 2, 4, 8, 16, 32, 60)
_LONGEST_WAIT = 120
_TRIES_FOR_A_NEW_HOST = 3  # One that has never replied is more likely mistyped than busy.
_TOKEN_CAPS = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}
_RESUME = "Every answer so far is stored, and the same command goes on from here."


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
        self._warned: set[tuple[str, str]] = set()
        self._rejected: set[tuple[str, str]] = set()  # Pairs of model and parameter.
        self._stopped: dict[str, str] = {}  # By model: why no request to it can succeed.

    def ask(self, request: Request) -> Answer:
        _check_parameters(request.parameters)
        failures = 0
        while True:
            if request.model in self._stopped:
                raise ServiceError(self._stopped[request.model])
            reply = self._send(request)
            if isinstance(reply, Answer):
                self._check_for_truncation(request, reply)
                return replace(reply, text=self._endpoint.scrub(reply.text))
            fault = replace(reply, detail=self._presentable(reply.detail))
            match fault.trouble:
                case Trouble.PASSING | Trouble.UNREACHABLE:
                    failures += 1
                    self._pause(request, fault, failures)
                case Trouble.PARAMETER:
                    self._give_up_parameter(request, fault)
                case Trouble.OTHER:
                    raise ServiceError(f"{self._endpoint} rejected {request} ({fault.detail})")
                case _:
                    self._stopped[request.model] = self._explain(request.model, fault)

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
            )
            return self._client

    def _send(self, request: Request) -> Answer | Fault:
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
            trouble = Trouble.PASSING if connected or self._has_replied else Trouble.UNREACHABLE
            return Fault(trouble, f"{type(cause).__name__}: {cause}")
        self._has_replied = True
        reply = read_reply(status, body, request, parameters)
        return replace(reply, wait=wait) if isinstance(reply, Fault) else reply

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

    def _give_up_parameter(self, request: Request, fault: Fault) -> None:
        self._rejected.add((request.model, fault.parameter))
        twin = self._twin(request.model, fault.parameter)
        remedy = f"sending {twin} instead" if twin else "leaving it out"
        warning = f"rejects {fault.parameter}; {remedy} ({fault.detail})"
        self._warn_once(request.model, fault.parameter, warning)

    def _pause(self, request: Request, fault: Fault, failures: int) -> None:
        if fault.trouble is Trouble.UNREACHABLE and failures >= _TRIES_FOR_A_NEW_HOST:
            raise ServiceError(
                f"{self._endpoint} cannot be reached ({fault.detail}); "
                "check the base URL, and that the server is running"
            )
        if failures > len(self._pauses):
            raise ServiceError(
                f"{self._endpoint} gave no answer in {failures} tries ({fault.detail}). {_RESUME}"
            )
        if fault.wait and fault.wait > _LONGEST_WAIT:
            raise ServiceError(
                f"{self._endpoint} asks to wait {fault.wait:.0f} s ({fault.detail}). {_RESUME}"
            )
        # Jitter keeps parallel requests from coming back together. The generator is a private
        # one, since pytest-randomly seeds the shared one.
        seconds = fault.wait or self._pauses[failures - 1] * random.Random().uniform(0.75, 1)
        self._notify(
            f"{request}: {fault.detail}; retry {failures} of {len(self._pauses)} in {seconds:.1f} s"
        )
        self._closed.wait(seconds)

    def _explain(self, model: str, fault: Fault) -> str:
        endpoint = self._endpoint
        if fault.trouble is Trouble.CREDIT:
            return f"the credit at {endpoint} is used up ({fault.detail}). {_RESUME}"
        if fault.trouble is Trouble.MODEL:
            return (
                f"{endpoint} does not know the model {model} ({fault.detail}); "
                "check the model's name, and the base URL, which usually ends in /v1"
            )
        if endpoint.key_variable:
            return f"{endpoint} refused the key in {endpoint.key_variable} ({fault.detail})"
        return (
            f"{endpoint} wants a key, and none was sent ({fault.detail}); name the variable that "
            "holds it with --genplan-api-key-env. OPENAI_API_KEY is not sent there unasked."
        )

    def _check_for_truncation(self, request: Request, answer: Answer) -> None:
        read, sent = answer.usage.prompt_tokens, estimate_usage(request, "").prompt_tokens
        if sent > 1000 and 0 < read < sent / 2:
            warning = (
                f"read {read:,} tokens of a request of about {sent:,}, so the server may be "
                "cutting requests short; for Ollama, raise OLLAMA_CONTEXT_LENGTH"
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
