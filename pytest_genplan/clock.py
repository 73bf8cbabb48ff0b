"""The clock of every time limit. It stands still while this process is stopped."""

from time import monotonic

_TICK = 0.05
_LONGEST_STEP = 0.2


class Clock:
    """Counts the seconds since it was made. Between readings, wait no longer than `patience`.

    A long gap between two readings means that the process was stopped. Unlike SIGCONT, a gap
    also shows after a paused container or virtual machine.
    """

    def __init__(self) -> None:
        self._seconds = 0.0
        self._read_at = monotonic()

    def read(self) -> float:
        before, self._read_at = self._read_at, monotonic()
        step = self._read_at - before
        # A gap counts a little, so that a limit is reached even on an overloaded machine.
        self._seconds += step if step <= _LONGEST_STEP else _TICK
        return self._seconds

    def patience(self, deadline: float) -> float:
        """How long to wait before looking again; 0 once the clock has reached `deadline`."""
        return min(max(deadline - self.read(), 0.0), _TICK)
