"""Keeps pytest-timeout's alarm from counting the time that pytest spends stopped."""

import signal
from itertools import count
from threading import current_thread, main_thread
from types import FrameType

_TICK = 1.0


def count_only_running_time(seconds: float) -> None:
    """Replace the alarm with a count of ticks. A stopped process gets only one on resuming."""
    ring, ticks = signal.getsignal(signal.SIGALRM), count(1)
    if not callable(ring) or current_thread() is not main_thread():  # No alarm was set.
        return

    def tick(number: int, frame: FrameType | None) -> None:
        if next(ticks) * _TICK >= seconds:
            signal.setitimer(signal.ITIMER_REAL, 0)
            ring(number, frame)

    signal.signal(signal.SIGALRM, tick)
    signal.setitimer(signal.ITIMER_REAL, _TICK, _TICK)
