"""Writes files whole or not at all, and reads text in the encodings that editors use."""

import codecs
import json
import os
import secrets
import tomllib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from pytest_genplan.errors import GenplanError

MAX_FILE_BYTES = 256 * 2**20


def _as_windows_1252(error: Any) -> tuple[str, int]:
    """Decode only the invalid bytes as Windows-1252, so that the UTF-8 around them is kept."""
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("genplan-1252", _as_windows_1252)


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode("utf-8", "backslashreplace"))


def write_bytes(path: Path, data: bytes) -> None:
    """Replace `path` in one step, so that no reader and no kill ever meets half a file."""
    try:
        if path.exists() and not path.is_file():  # A pipe or a device must not be replaced.
            path.write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        # Only the end of the name is used, or the draft's name could be too long.
        draft = target.with_name(f".{target.name[-50:]}.{secrets.token_hex(4)}.tmp")
        try:
            _create(draft, data)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise GenplanError(f"{path}: cannot be written: {error.strerror}") from None


def _create(path: Path, data: bytes) -> None:
    """Where the system allows it, the file gets its name only when it is whole."""
    try:
        with os.fdopen(os.open(path.parent, os.O_TMPFILE | os.O_WRONLY, 0o666), "wb") as file:
            file.write(data)
            file.flush()
            # Python follows the link in /proc only if `src_dir_fd` is given; its value is unused.
            os.link(f"/proc/self/fd/{file.fileno()}", path, src_dir_fd=file.fileno())
    except (AttributeError, OSError):
        path.write_bytes(data)


def read_bytes(path: str | os.PathLike[str], limit: int = 2**31) -> bytes:
    try:
        with Path(path).open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            # Pipes and devices report no size, so the read has a bound too.
            limit = limit if size else MAX_FILE_BYTES
            data = b"" if size > limit else file.read((size or limit) + 1)
    except OSError as error:
        raise GenplanError(f"{path}: cannot be read: {error.strerror}") from None
    if max(size, len(data)) > limit:
        raise GenplanError(f"{path}: is larger than the limit of {limit >> 20} MB")
    return data


def read_text(path: str | os.PathLike[str]) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or Windows' Latin-1."""
    data = read_bytes(path, MAX_FILE_BYTES)
    text = data.decode(json.detect_encoding(data), "genplan-1252")
    if "\0" in text:
        raise GenplanError(f"{path}:1:1: this is a binary file, not text")
    return text


def read_start(path: Path) -> str:
    """The first lines of a text file. Raises OSError."""
    with path.open("rb") as file:
        data = file.read(4096)
    return data.decode(json.detect_encoding(data), "replace")


def read_json(path: Path, pairs_hook: Callable[[Any], Any] | None = None) -> object:
    try:
        return json.loads(read_bytes(path), object_pairs_hook=pairs_hook)
    except json.JSONDecodeError as error:
        raise GenplanError(f"{path}:{error.lineno}:{error.colno}: not JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise GenplanError(f"{path}: not JSON") from None


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise GenplanError(f"{path}: not TOML: {error}") from None


def read_tool_table(pyproject: Path, name: str) -> dict[str, Any]:
    """The table `[tool.genplan.<name>]`; empty if it or the file is missing."""
    table = read_toml(pyproject) if pyproject.is_file() else {}
    for key in ("tool", "genplan", name):
        table = table.get(key, {})
        if not isinstance(table, dict):
            raise GenplanError(f"{pyproject}: tool.genplan.{name} must be a table")
    return table


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Lock the folder itself: there is no lock file, and a killed process holds no lock."""
    import fcntl  # Windows lacks it, and should get as far as the message about WSL.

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
