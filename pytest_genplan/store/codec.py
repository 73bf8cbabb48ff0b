"""Every stored format: dataclasses to JSON and back, checked against their annotations."""

import dataclasses
import json
import math
import types
import typing
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pytest_genplan.errors import GenplanError
from pytest_genplan.files import read_json, write_text

T = TypeVar("T")
_Decoder = Callable[[Any], Any]


def write_record(path: Path, version: int, record: object, *, defaults: bool = False) -> None:
    content = {"format": version, **encode(record, defaults=defaults)}
    write_text(path, json.dumps(content, indent=1) + "\n")


def read_record(path: Path, version: int, kind: type[T], what: str) -> T:
    return decode_record(read_json(path), path, version, kind, what)


def decode_record(content: object, path: Path, version: int, kind: type[T], what: str) -> T:
    """The content of one of our files, in any format up to `version`."""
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
    """Around code that takes a file's content apart: whatever does not fit is the file's fault."""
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


def decode(kind: type[T] | types.UnionType, content: Any) -> T:
    """Unknown keys are ignored. Raises ValueError with the place of anything else that is off."""
    return typing.cast(T, _decoder(typing.cast(Any, kind))(content))


@cache
def _decoder(kind: Any) -> _Decoder:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if kind is Any:
        return lambda content: content
    if origin is dict:
        member = _decoder(arguments[1])
        return lambda content: {key: member(part) for key, part in _checked(content, dict).items()}
    if origin is types.UnionType:
        present = _decoder(arguments[0])  # The only union in use is `X | None`.
        return lambda content: None if content is None else present(content)
    if origin is tuple and arguments[-1] is ...:
        element = _decoder(arguments[0])
        return lambda content: tuple(map(element, _checked(content, list)))
    if origin is tuple:
        return _fixed_tuple(arguments)
    if dataclasses.is_dataclass(kind):
        return record_decoder(kind)
    if issubclass(kind, tuple):
        parts = _fixed_tuple(tuple(typing.get_type_hints(kind).values()))
        return lambda content: kind(*parts(content))
    if issubclass(kind, Enum):
        return typing.cast(_Decoder, kind)
    return lambda content: _checked(content, kind)


def _fixed_tuple(kinds: tuple[Any, ...]) -> _Decoder:
    def decode_parts(content: Any) -> tuple[Any, ...]:
        if len(_checked(content, list)) != len(kinds):
            raise ValueError(f"expected {len(kinds)} values, not {len(content)}")
        return tuple(_decoder(kind)(part) for kind, part in zip(kinds, content, strict=True))

    return decode_parts


def record_decoder(kind: Any, **stored_as: Any) -> _Decoder:
    """For a dataclass. `stored_as` replaces the annotations of some of its fields."""
    hints = typing.get_type_hints(kind) | stored_as
    fields = [
        (field.name, _decoder(hints[field.name]), field.default is dataclasses.MISSING)
        for field in dataclasses.fields(kind)
    ]

    def decode_fields(content: Any) -> Any:
        _checked(content, dict)
        values = {}
        for name, decode_field, required in fields:
            if name in content:
                try:
                    values[name] = decode_field(content[name])
                except ValueError as error:
                    raise ValueError(f'"{name}": {error}') from None
            elif required:
                raise ValueError(f'"{name}" is missing')
        return kind(**values)

    return decode_fields


def _checked(content: Any, kind: type) -> Any:
    found = type(content)
    if found is float and not math.isfinite(content):
        raise ValueError(f"expected a finite number, not {content}")
    if found is not kind and (kind, found) != (float, int):
        raise ValueError(f"expected {kind.__name__}, not {content!r:.40}")
    return content
