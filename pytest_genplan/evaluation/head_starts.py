"""Cases that are begun early, side by side on idle cores.

Programs that run at once can slow each other down, even with a core each. So a case that is begun
early gets only a small part of its time limit. If it needs more, it starts again, alone.
"""

import signal
from collections.abc import Callable, Hashable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait

from pytest_genplan.evaluation.result import Result
from pytest_genplan.sandbox.client import Exit, ServerError

SHARE_OF_LIMIT = 0.1
_TASKS_AT_ONCE = 2  # While one task's plans are judged, the next one's are made.

Launch = Callable[[int], Exit]
Judge = Callable[[Mapping[int, Exit]], dict[int, Result]]


class HeadStarts:
    def __init__(self, programs_at_once: int) -> None:
        self._programs = ThreadPoolExecutor(programs_at_once)
        self._tasks = ThreadPoolExecutor(_TASKS_AT_ONCE)
        self._begun: dict[Hashable, Future[dict[int, Result]]] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._begun

    def begin(self, key: Hashable, shuffles: Sequence[int], launch: Launch, judge: Judge) -> None:
        self._begun[key] = self._tasks.submit(lambda: judge(self._exits(shuffles, launch)))

    def take(self, key: Hashable) -> dict[int, Result]:
        """The results of the first shuffles, up to one that has to run alone."""
        begun = self._begun.pop(key, None)
        return begun.result() if begun else {}

    def wait(self) -> None:
        wait(self._begun.values())

    def close(self) -> None:
        self._tasks.shutdown(cancel_futures=True)
        self._programs.shutdown()

    def _exits(self, shuffles: Sequence[int], launch: Launch) -> dict[int, Exit]:
        given_up = False

        def attempt(shuffle: int) -> Exit | None:
            nonlocal given_up
            try:
                exit = None if given_up else launch(shuffle)
            except ServerError:
                exit = None
            # SIGKILL is also how the kernel makes room when memory runs out.
            if exit is None or exit.timed_out or exit.exit_code == -signal.SIGKILL:
                given_up = True
                return None
            return exit

        exits = {}
        for shuffle, exit in zip(shuffles, [*self._programs.map(attempt, shuffles)], strict=True):
            if exit is None:
                break
            exits[shuffle] = exit
        return exits
