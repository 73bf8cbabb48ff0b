"""The server's side of a running case: keep its time, empty its pipes, and end it at its limit.

This is not the client's job, because Ctrl-Z stops the client and leaves the case running.
"""

import mmap
import os
import select
import signal
import socket
from contextlib import suppress

from pytest_genplan.clock import Clock
from pytest_genplan.sandbox import protocol

STOP_SIGNAL = signal.SIGVTALRM  # ends a process by default, and programs have no use for it

_SECONDS_TO_DUMP = 0.5
_CHUNK = 2**16


class _Spool:
    """What came through a pipe. It stays off the heap, where later children would inherit it."""

    def __init__(self, pipe: int, most: int, keeps_end: bool) -> None:
        self.pipe = pipe
        self.size = 0
        self._most = most
        self._keeps_end = keeps_end
        self.chunks: list[memoryview] = []

    def read(self) -> None:
        if self.size == len(self.chunks) * _CHUNK:
            self.chunks.append(memoryview(mmap.mmap(-1, _CHUNK, flags=mmap.MAP_PRIVATE)))
        count = os.readv(self.pipe, [self.chunks[-1][self.size % _CHUNK :]])
        if self._keeps_end or self.size <= self._most:
            self.size += count
        if self._keeps_end and self.size >= self._most + _CHUNK:
            del self.chunks[0]
            self.size -= _CHUNK

    def parts(self) -> list[memoryview]:
        return [chunk[: self.size - number * _CHUNK] for number, chunk in enumerate(self.chunks)]


class Watch:
    """Watches one child. `wakeup` becomes readable at SIGCHLD."""

    def __init__(self, control: socket.socket, wakeup: int, output: int, report: int) -> None:
        self._control = control
        self._wakeup = wakeup
        self._output = _Spool(output, protocol.OUTPUT_BYTES, keeps_end=True)
        self._report = _Spool(
            report, protocol.HEADER_BYTES + protocol.MAX_PLAN_BYTES, keeps_end=False
        )
        self._poller = select.poll()
        for source in (control, wakeup, output, report):
            self._poller.register(source, select.POLLIN)
        self._clock = Clock()
        self._now = 0.0
        self._start: float | None = None
        self._seconds: float | None = None  # the program's, once it has returned or raised

    def follow(self, pid: int, limit: float, near_limit_kib: float, may_fork: bool) -> None:
        """Answer the client, once the child and whatever it started are gone."""
        deadline, stopped = protocol.SECONDS_FOR_SERVER, None
        while True:
            patience = self._clock.patience(deadline)
            progress = (self._start, self._seconds)
            ready = self._read(patience)
            if self._wakeup in ready:
                os.read(self._wakeup, 512)
                ended, status, usage = os.wait4(pid, os.WNOHANG)
                if ended:
                    break
            if self._control.fileno() in ready:  # the client is gone
                self._poller.unregister(self._control)
                os.kill(pid, signal.SIGKILL)
            elif stopped is None and progress != (self._start, self._seconds):
                left = limit if self._seconds is None else protocol.SECONDS_TO_HAND_OVER
                deadline = self._now + left
            elif not patience:
                os.kill(pid, STOP_SIGNAL if stopped is None else signal.SIGKILL)
                stopped = stopped or self._now
                deadline = self._now + _SECONDS_TO_DUMP
        if may_fork:  # Skipped where it is not needed, to save time on every case.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(pid, signal.SIGKILL)
        rounds = 16  # a full pipe at most; an unconfined program may have left a writer
        while rounds and self._read(0):
            rounds -= 1
        seconds = self._seconds
        if seconds is None:
            seconds = (stopped or self._now) - (self._start or 0)
        timed_out = stopped is not None or (self._seconds or 0) > limit
        self._answer(status, seconds, timed_out, usage.ru_maxrss >= near_limit_kib)

    def _read(self, patience: float) -> list[int]:
        ready = [source for source, _ in self._poller.poll(patience * 1000)]
        for spool in (self._output, self._report):
            if spool.pipe in ready:
                spool.read()
        before, self._now = self._now, self._clock.read()
        if self._start is None and self._report.size:
            self._start = before
        if (
            self._start is not None
            and self._seconds is None
            and self._report.size >= protocol.HEADER_BYTES
        ):
            header = self._report.chunks[0][len(protocol.STARTED) : protocol.HEADER_BYTES]
            (claimed,) = protocol.TIME.unpack(header[len(protocol.ENDED) :])
            if header[: len(protocol.ENDED)] == protocol.ENDED and claimed >= 0:
                # The child's clock is the more exact, but runs on while the child is stopped.
                self._seconds = min(claimed, self._now - self._start)
        return ready

    def _answer(self, status: int, seconds: float, timed_out: bool, near_limit: bool) -> None:
        ended = self._seconds is not None
        sizes = self._output.size, self._report.size
        head = protocol.STATUS.pack(status, seconds, timed_out, ended, near_limit, *sizes)
        parts = [memoryview(head), *self._output.parts(), *self._report.parts()]
        sent = self._control.sendmsg(parts[:3])  # usually all of it, which wakes the client once
        for part in parts:
            if sent < len(part):
                self._control.sendall(part[sent:])
            sent = max(sent - len(part), 0)
