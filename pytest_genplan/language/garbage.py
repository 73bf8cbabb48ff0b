"""Pauses the garbage collector during work that makes many short-lived lists and tuples."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_collecting() -> Iterator[None]:
    """For work that makes no reference cycles, where collecting would only take time."""
    if not gc.isenabled():  # Whoever turned it off, perhaps in another thread, turns it on.
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
