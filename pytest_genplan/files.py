"""Stored files: written whole or not at all, and read with their format's version checked."""

import json
import os
import secrets
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from pytest_genplan.errors import GenplanError

_MISFITS = (LookupError, TypeError, ValueError, AttributeError, OverflowError, GenplanError)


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
        draft = target.with_name(f".{target.name}.{secrets.token_hex(4)}.tmp")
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
            # Only with a folder's descriptor, unused here, does `link` follow the link in /proc.
            os.link(f"/proc/self/fd/{file.fileno()}", path, src_dir_fd=file.fileno())
    except (AttributeError, OSError):
        path.write_bytes(data)


def write_json(path: Path, version: int, content: Mapping[str, Any]) -> None:
    write_text(path, json.dumps({"format": version, **content}, indent=1) + "\n")


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise GenplanError(f"{path}: cannot be read: {error.strerror}") from None


def read_json(path: Path, version: int) -> dict[str, Any]:
    """Read one of our JSON files, in any format up to `version`."""
    return check_format(read_any_json(path), path, version)


def read_any_json(path: Path) -> object:
    try:
        return json.loads(read_bytes(path))
    except json.JSONDecodeError as error:
        raise GenplanError(f"{path}:{error.lineno}:{error.colno}: not JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise GenplanError(f"{path}: not JSON") from None


def check_format(content: object, path: Path, version: int) -> dict[str, Any]:
    if not isinstance(content, dict) or not isinstance(content.get("format"), int):
        raise GenplanError(f'{path}: not a file of pytest-genplan: it has no "format" number')
    if content["format"] > version:
        raise GenplanError(
            f"{path}: has format {content['format']}, and this release reads up to {version}; "
            "upgrade pytest-genplan"
        )
    return content


@contextmanager
def decoding(path: Path, what: str, remedy: str = "") -> Iterator[None]:
    """Around code that takes a file's content apart: whatever does not fit is the file's fault."""
    try:
        yield
    except _MISFITS as error:
        problem = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        advice = f"; {remedy}" if remedy else ""
        raise GenplanError(f"{path}: damaged {what}: {problem}{advice}") from None


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_bytes(path).decode("utf-8-sig"))
    except ValueError as error:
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
