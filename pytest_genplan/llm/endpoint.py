"""Where requests go, and which key may go with them."""

import os
import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from pytest_genplan.llm.protocol import ServiceError

_OPENAI_URL = "https://api.openai.com/v1"
_OPENAI_KEY = "OPENAI_API_KEY"
# Shorter keys are stand-ins such as "x" or "EMPTY", and scrubbing those would damage programs.
_SHORTEST_SECRET = 8


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    key_variable: str | None  # None if no key is sent.
    key: str = field(repr=False)

    @property
    def has_openai_key(self) -> bool:
        return self.key_variable == _OPENAI_KEY

    def scrub(self, text: str) -> str:
        for secret in (self.key, _variable(_OPENAI_KEY), urlsplit(self.url).password or ""):
            if len(secret) >= _SHORTEST_SECRET:
                text = text.replace(secret, "[key removed]")
        return text

    def __str__(self) -> str:
        parts = urlsplit(self.url)
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def find_endpoint(base_url: str | None, api_key_env: str | None) -> Endpoint:
    """OpenAI's key goes only to OpenAI, to OPENAI_BASE_URL, or where the user names it."""
    paired_url = _variable("OPENAI_BASE_URL")
    url = base_url or paired_url or _OPENAI_URL
    origin = _origin(url)
    if origin is None:
        source = "the base URL" if base_url else "OPENAI_BASE_URL"
        raise ServiceError(f"{source} is not a URL like http://localhost:8080/v1")
    if api_key_env:
        return _with_key(url, api_key_env)
    if origin == _origin(_OPENAI_URL) or (origin == _origin(paired_url) and _variable(_OPENAI_KEY)):
        return _with_key(url, _OPENAI_KEY)
    return Endpoint(url, None, "")


def _with_key(url: str, variable: str) -> Endpoint:
    key = _variable(variable)
    if not key and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", variable):
        # Not repeated, since it may be the key itself.
        raise ServiceError(
            "--genplan-api-key-env names no environment variable that is set; "
            "it takes the variable's name, not the key"
        )
    if not key:
        raise ServiceError(
            f"{variable} is not set; put the service's key in it, or name another service with "
            "--genplan-base-url, or answer through files with --genplan-relay"
        )
    if not re.fullmatch(r"[!-~]+", key):
        raise ServiceError(f"{variable} is no key: it holds spaces or characters outside ASCII")
    return Endpoint(url, variable, key)


def _variable(name: str) -> str:
    return os.environ.get(name, "").strip()


def _origin(url: str) -> tuple[str, str, int] | None:
    try:
        parts = urlsplit(url)
        port = parts.port or {"http": 80, "https": 443}.get(parts.scheme, 0)
        host = (parts.hostname or "").encode("idna").decode()
    except ValueError:
        return None
    if parts.scheme not in ("http", "https") or not host or " " in url or not url.isprintable():
        return None
    return parts.scheme, host, port
