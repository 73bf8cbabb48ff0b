"""Independent work side by side, with the results that it would give in sequence."""

from collections.abc import Callable, Sequence
from threading import Semaphore, Thread
from typing import TypeVar

from pytest_genplan.errors import GenplanError, Paused

T = TypeVar("T")
R = TypeVar("R")


class Halted(GenplanError):
    """Another run has failed, so this one asks nothing more."""


PAUSES = (Paused, Halted)


def map_parallel(function: Callable[[T], R], items: Sequence[T], at_once: int) -> list[R]:
    """Every item gets its turn even if one fails, so that the relay learns all open requests."""
    results: dict[int, R] = {}
    errors: dict[int, BaseException] = {}
    slots = Semaphore(at_once)

    def work(index: int) -> None:
        try:
            results[index] = function(items[index])
        except BaseException as error:
            errors[index] = error
        finally:
            slots.release()

    # Daemons, unlike an executor's threads, let Ctrl-C end the process in the middle of a request.
    threads = [Thread(target=work, args=(index,), daemon=True) for index in range(len(items))]
    for thread in threads:
        slots.acquire()
        thread.start()
    for thread in threads:
        thread.join()
    if errors:
        raise errors[min(errors, key=lambda index: (isinstance(errors[index], PAUSES), index))]
    return [results[index] for index in range(len(items))]
