"""Dataclasses to plain JSON values and back, checked against their annotations."""

import dataclasses
import math
import types
import typing
from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")
_Decoder = Callable[[Any], Any]


def encode(value: Any) -> Any:
    """Fields that have their default value are left out."""
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple):
        return [encode(part) for part in value]
    return {
        field.name: encode(part)
        for field in dataclasses.fields(value)
        if (part := getattr(value, field.name)) != field.default
    }


def decode(kind: type[T], content: Any) -> T:
    """Unknown keys are ignored. Raises ValueError with the place of anything else that is off."""
    return typing.cast(T, _decoder(typing.cast(Any, kind))(content))


@cache
def _decoder(kind: Any) -> _Decoder:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin is types.UnionType:
        present = _decoder(arguments[0])  # The only union in use is `X | None`.
        return lambda content: None if content is None else present(content)
    if origin is tuple and arguments[-1] is ...:
        element = _decoder(arguments[0])
        return lambda content: tuple(map(element, _checked(content, list)))
    if origin is tuple:
        return _fixed_tuple(arguments)
    if dataclasses.is_dataclass(kind):
        return _record(kind)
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


def _record(kind: Any) -> _Decoder:
    hints = typing.get_type_hints(kind)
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
