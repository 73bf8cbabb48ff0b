"""Every stored format: dataclasses to JSON and back, checked against their annotations."""

import dataclasses
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import Enum
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_json, write_text

T = TypeVar("T")
Finite = Annotated[float, msgspec.Meta(ge=-1e308, le=1e308)]


def write_record(path: Path, version: int, record: object, *, defaults: bool = False) -> None:
    content = {"format": version, **encode(record, defaults=defaults)}
    write_text(path, json.dumps(content, indent=1) + "\n")


def read_record(path: Path, version: int, kind: type[T], what: str, content: object = None) -> T:
    """One of our files, in any format up to `version`; or `content` that was unpacked from it."""
    content = read_json(path) if content is None else content
    if not isinstance(content, dict) or not isinstance(content.get("format"), int):
        raise GenplanError(f'{path}: not a file of pytest-genplan: it has no "format" number')
    if content["format"] > version:
        raise GenplanError(
            f"{path}: has format {content['format']}, and this release reads up to {version}; "
            "upgrade pytest-genplan"
        )
    with decoding(path, what):
        return decode(kind, content)


@contextmanager
def decoding(path: Path, what: str) -> Iterator[None]:
    """Report an error in the enclosed decoding as damage to the file at `path`."""
    try:
        yield
    except (ValueError, GenplanError) as error:
        raise GenplanError(f"{path}: damaged {what}: {error}") from None


def encode(value: Any, *, defaults: bool = False) -> Any:
    """Fields that have their default value are left out, unless `defaults` are asked for."""
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list):
        return [encode(part, defaults=defaults) for part in value]
    if isinstance(value, Mapping):
        return {key: encode(part, defaults=defaults) for key, part in value.items()}
    return {
        field.name: encode(part, defaults=defaults)
        for field in dataclasses.fields(value)
        if (part := getattr(value, field.name)) != field.default or defaults
    }


def decode(kind: type[T], content: object) -> T:
    """Unknown keys are ignored. Raises ValueError with the place of anything else that is off."""
    return msgspec.convert(content, kind)
