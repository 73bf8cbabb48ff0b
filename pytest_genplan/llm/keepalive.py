"""TCP keep-alive. A NAT drops a silent connection without a sign, and a model may think long."""

import socket
from typing import Any

_TCP_OPTIONS = {
    "TCP_KEEPIDLE": 30,  # Seconds of silence before a probe. Some NATs wait only 60.
    "TCP_KEEPALIVE": 30,  # The same, on macOS.
    "TCP_KEEPINTVL": 10,
    "TCP_KEEPCNT": 6,
}


def keep_alive(request: Any) -> None:
    """A hook for the client. A transport with socket options would make it ignore HTTPS_PROXY."""
    request.extensions["trace"] = _set_options


def _set_options(event: str, details: dict[str, Any]) -> None:
    if event.endswith(".connect_tcp.complete"):
        connection = details["return_value"].get_extra_info("socket")
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for name, value in _TCP_OPTIONS.items():
            if hasattr(socket, name):
                connection.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
