"""Progress messages for long work. Nothing is shown unless a front end has called `shown`."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from time import monotonic
from typing import NamedTuple

from pytest_genplan.wording import one_line


class Pace(NamedTuple):
    """Seconds until the first message about a piece of work, and between the later ones."""

    first: float
    then: float


ON_A_TERMINAL = Pace(1.5, 0.25)
IN_A_LOG = Pace(5, 30)

# The text goes below the cursor, which comes back to where it was, such as in a row of dots.
_BELOW = "\x1bD\x1b7\r{}\x1b[K\x1b8\x1b[A"
_ERASE = "\x1b[J"


@dataclass(eq=False)
class Work:
    title: str
    detail: str = ""  # How far it has come. The worker sets this as often as it likes.


class _Screen:
    def __init__(self, descriptor: int, mid_line: Callable[[], bool]) -> None:
        self._descriptor = descriptor
        self._mid_line = mid_line
        self._drawn = self._closed = False
        self._long: list[Work] = []  # Only the last is shown.
        self.lock = threading.RLock()
        self.is_terminal = (
            os.isatty(descriptor) and os.name == "posix" and os.environ.get("TERM") != "dumb"
        )

    def watch(self, work: Work, done: threading.Event) -> None:
        started, pace = monotonic(), ON_A_TERMINAL if self.is_terminal else IN_A_LOG
        if done.wait(pace.first):
            return
        with self.lock:
            self._long.append(work)
        while not done.is_set():
            parts = work.title, work.detail, f"{monotonic() - started:.0f} s"
            with self.lock, suppress(OSError):
                if self._long[-1] is work and not self._closed:
                    self._draw(f"genplan: {', '.join(filter(None, parts))}")
            done.wait(pace.then)
        with self.lock:
            self._long.remove(work)
            self.erase()

    def _draw(self, text: str) -> None:
        if self.is_terminal:
            width = os.get_terminal_size(self._descriptor).columns or 80
            # With wide characters the text would wrap, and the cursor would lose its place.
            narrow = one_line(text).encode("ascii", "replace").decode()[: width - 1]
            text, self._drawn = _BELOW.format(narrow), True
        else:
            text = "\n" * self._mid_line() + f"{one_line(text)}\n"
        os.write(self._descriptor, text.encode())

    def erase(self) -> None:
        if self._drawn:
            self._drawn = False
            with suppress(OSError):
                os.write(self._descriptor, _ERASE.encode())

    def close(self) -> None:
        """After Ctrl-C, other threads may still be at work."""
        with self.lock:
            self.erase()
            self._closed = True
            os.close(self._descriptor)


_screens: list[_Screen] = []  # The last is in use.


@contextmanager
def shown(*, quiet: bool = False, mid_line: Callable[[], bool] = lambda: False) -> Iterator[None]:
    """Show progress on the current standard error, even if pytest captures that later.

    If `quiet`, only on a terminal, where it leaves no trace.
    """
    with ExitStack() as stack:
        with suppress(OSError, ValueError, AttributeError):  # It is closed, or no real file.
            screen = _Screen(os.dup(sys.stderr.fileno()), mid_line)
            stack.callback(screen.close)
            if screen.is_terminal or not quiet:
                _screens.append(screen)
                stack.callback(_screens.remove, screen)
        yield


@contextmanager
def working(title: str) -> Iterator[Work]:
    """Any thread may use this, also within other work."""
    work, done = Work(title), threading.Event()
    with ExitStack() as stack:
        for screen in _screens[-1:]:
            watcher = threading.Thread(target=screen.watch, args=(work, done), daemon=True)
            watcher.start()
            stack.callback(watcher.join)
            stack.callback(done.set)
        yield work


@contextmanager
def hidden() -> Iterator[None]:
    """Erase the progress line and hold it back, so that the caller can print."""
    with ExitStack() as stack:
        for screen in _screens[-1:]:
            stack.enter_context(screen.lock)
            screen.erase()
        yield
