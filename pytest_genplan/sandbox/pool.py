"""Warm servers by hash seed, lent to one thread at a time."""

import threading
from collections.abc import Iterable

from pytest_genplan.errors import GenplanError
from pytest_genplan.sandbox.client import Call, Exit, Server

_MOST_IDLE = 32


class Pool:
    """A thread never waits for another's call: it gets a further server with the same seed."""

    def __init__(self, confined: bool, memory_mib: int) -> None:
        self._confined = confined
        self._memory_mib = memory_mib
        self._lock = threading.Lock()
        self._idle: dict[Server, int] = {}
        self._busy: dict[Server, int] = {}
        self._closed = False

    def warm(self, hash_seeds: Iterable[int]) -> None:
        """Start the servers that are missing, side by side."""
        with self._lock:
            self._check_open()
            for hash_seed in set(hash_seeds).difference(self._idle.values(), self._busy.values()):
                if len(self._idle) < _MOST_IDLE:
                    self._idle[self._start(hash_seed)] = hash_seed

    def run(self, hash_seed: int, call: Call) -> Exit:
        server = self._borrow(hash_seed)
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

    def _borrow(self, hash_seed: int) -> Server:
        with self._lock:
            self._check_open()
            waiting = (server for server, seed in self._idle.items() if seed == hash_seed)
            server = next(waiting, None) or self._start(hash_seed)
            self._idle.pop(server, None)
            self._busy[server] = hash_seed
            return server

    def _give_back(self, server: Server, healthy: bool) -> None:
        with self._lock:
            hash_seed = self._busy.pop(server)
            if healthy and not self._closed and len(self._idle) < _MOST_IDLE:
                self._idle[server] = hash_seed
                return
        server.close()

    def _start(self, hash_seed: int) -> Server:
        return Server(hash_seed, self._confined, self._memory_mib)

    def _check_open(self) -> None:
        if self._closed:
            raise GenplanError("the sandbox has been closed")
