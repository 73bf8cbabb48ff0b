"""A caller's arguments, checked, so that a wrong one gets a message that names it."""

import os
from collections.abc import Iterable
from numbers import Number
from pathlib import Path
from typing import Any, TypeAlias

from pytest_genplan.errors import GenplanError
from pytest_genplan.settings import OPTIONS, Settings

PathLike: TypeAlias = str | os.PathLike[str]


def checked_settings(**given: Any) -> Settings:
    """Checked like the options of the same meaning."""
    values = {}
    for name, value in given.items():
        if value is not None:
            option = OPTIONS[name]
            if option.parse:
                checked(value, str | Number | os.PathLike, option.flag, option.metavar or "")
                value = [str(value)] if option.repeatable else str(value)
            values[name] = option.value(value, option.flag, Path())
    return Settings(**values)


def import_names(given: str | Iterable[str]) -> tuple[str, ...]:
    names = [given] if isinstance(given, str) or not isinstance(given, Iterable) else given
    return tuple(name for each in names for name in checked_settings(imports=each).imports)


def checked(value: Any, kind: Any, argument: str, expected: str) -> Any:
    if not isinstance(value, kind):
        raise GenplanError(f"{argument}: expected {expected}, not {value!r:.60}")
    return value


def checked_paths(given: Iterable[PathLike] | PathLike, argument: str) -> tuple[Path, ...]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        given = [given]
    return tuple(checked_path(path, argument) for path in given)


def checked_path(value: object, argument: str) -> Path:
    name = os.fsdecode(checked(value, str | os.PathLike, argument, "a path"))
    if "\0" in name:
        raise GenplanError(f"{argument}: expected a path, not {value!r:.60}")
    return Path(name)
