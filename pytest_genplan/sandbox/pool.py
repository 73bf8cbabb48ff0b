"""Warm servers by kind, lent to one thread at a time."""

import threading
from collections.abc import Iterable

from pytest_genplan.errors import GenplanError
from pytest_genplan.sandbox.client import Call, Exit, Server, ServerKind

_MOST_IDLE = 32


class Pool:
    """A thread never waits for another's call: it gets a further server of the same kind."""

    def __init__(self, confined: bool, memory_mib: int) -> None:
        self._confined = confined
        self._memory_mib = memory_mib
        self._lock = threading.Lock()
        self._idle: dict[Server, ServerKind] = {}
        self._busy: dict[Server, ServerKind] = {}
        self._closed = False

    def warm(self, kinds: Iterable[ServerKind]) -> None:
        """Start the servers that are missing, side by side."""
        with self._lock:
            self._check_open()
            for kind in set(kinds).difference(self._idle.values(), self._busy.values()):
                if len(self._idle) < _MOST_IDLE:
                    self._idle[self._start(kind)] = kind

    def run(self, kind: ServerKind, call: Call) -> Exit:
        server = self._borrow(kind)
        healthy = False
        try:
            run = server.run(call)
            healthy = True
        finally:
            self._give_back(server, healthy)
            self._check_open()  # a case cut short by `close` must not pass for a result
        return run

    def close(self) -> None:
        """End all servers. Threads in the middle of a case get an error at once."""
        with self._lock:
            self._closed = True
            idle, self._idle = self._idle, {}
            for server in (*idle, *self._busy):
                server.interrupt()
        for server in idle:
            server.close()

    def _borrow(self, kind: ServerKind) -> Server:
        with self._lock:
            self._check_open()
            waiting = (server for server, its in self._idle.items() if its == kind)
            server = next(waiting, None) or self._start(kind)
            self._idle.pop(server, None)
            self._busy[server] = kind
            return server

    def _give_back(self, server: Server, healthy: bool) -> None:
        with self._lock:
            kind = self._busy.pop(server)
            if healthy and not self._closed and len(self._idle) < _MOST_IDLE:
                self._idle[server] = kind
                return
        server.close()

    def _start(self, kind: ServerKind) -> Server:
        return Server(kind, self._confined, self._memory_mib)

    def _check_open(self) -> None:
        if self._closed:
            raise GenplanError("the sandbox has been closed")
