"""Stored files: written whole or not at all, and read with their format's version checked."""

import json
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pytest_genplan.errors import GenplanError


def write_text(path: Path, text: str) -> None:
    """Replace `path` in one step, so that no reader and no kill ever meets half a file."""
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(text.encode("utf-8", "backslashreplace"))
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise GenplanError(f"{path}: cannot be written: {error.strerror}") from None


def write_json(path: Path, version: int, content: Mapping[str, Any]) -> None:
    write_text(path, json.dumps({"format": version, **content}, indent=1) + "\n")


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise GenplanError(f"{path}: cannot be read: {error.strerror}") from None


def read_json(path: Path, version: int) -> dict[str, Any]:
    """Read one of our JSON files, in any format up to `version`."""
    try:
        content = json.loads(read_bytes(path))
    except json.JSONDecodeError as error:
        raise GenplanError(f"{path}:{error.lineno}:{error.colno}: not JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise GenplanError(f"{path}: not JSON") from None
    if not isinstance(content, dict) or not isinstance(content.get("format"), int):
        raise GenplanError(f'{path}: not a file of pytest-genplan: it has no "format" number')
    if content["format"] > version:
        raise GenplanError(
            f"{path}: has format {content['format']}, and this release reads up to {version}; "
            "upgrade pytest-genplan"
        )
    return content
