"""A rest for the garbage collector, during work that makes many short-lived lists and tuples."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_collecting() -> Iterator[None]:
    """They hold no cycles, so going over them again and again would find nothing."""
    if not gc.isenabled():  # Whoever turned it off, perhaps in another thread, turns it on.
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
