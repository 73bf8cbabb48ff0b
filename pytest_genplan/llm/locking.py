"""One writer at a time in a folder, among threads and processes alike."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from pytest_genplan.errors import GenplanError


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Lock the folder itself: there is no lock file, and a killed process holds no lock."""
    import fcntl  # Late, so that Windows reaches its message.

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as stack:
            descriptor = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            # Closing alone would not unlock while a forked child has the descriptor.
            stack.callback(fcntl.flock, descriptor, fcntl.LOCK_UN)
            yield
    except OSError as error:
        place = error.filename or folder
        raise GenplanError(f"{place}: cannot be written: {error.strerror}") from None
