"""The local variables of a failed program, as short text.

None of the program's code runs for this, not even a `__repr__`: it could hang, end the process or
give a memory address. Values are read through the built-in types that they derive from.
"""

from __future__ import annotations

import sys
from collections import deque
from itertools import count, islice
from types import (
    BuiltinFunctionType,
    FrameType,
    FunctionType,
    GetSetDescriptorType,
    MemberDescriptorType,
    ModuleType,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_MOST_VARIABLES = 60
_LONGEST = 160
_MOST_ITEMS = 8
_DEEPEST = 3
_LARGEST_SETS = (200, 12, 12)  # by depth; a set is read whole, to be sorted
_MOST_READ = 50_000  # values in all; after that, containers give only their size
_IS_FUNCTION = 1  # `inspect.CO_OPTIMIZED`
_MADE_IN_PYTHON = 1 << 9  # `Py_TPFLAGS_HEAPTYPE`
_DEFINITIONS = (ModuleType, FunctionType, BuiltinFunctionType, type)
_BRACKETS = {list: "[]", tuple: "()", dict: "{}", set: "{}", frozenset: "{}", deque: "[]"}

_read = count()


def variables(frame: FrameType) -> list[tuple[str, str]]:
    found = frame.f_locals
    if not frame.f_code.co_flags & _IS_FUNCTION and found is not frame.f_globals:
        return []  # The namespace of a class can be any object.
    named = (
        (name, value)
        for name, value in list(found.items())
        if type(name) is str and name.isidentifier() and not name.startswith("__")
        if not issubclass(type(value), _DEFINITIONS)
    )
    return [(name[:80], _short(value)) for name, value in islice(named, _MOST_VARIABLES)]


def _short(value: object) -> str:
    try:
        return _text(value, 0)
    except Exception:  # Another thread has changed it.
        return f"<{_of_type(type(value), '__name__')[:80]}>"


def _text(value: Any, depth: int) -> str:
    kind = type(value)
    depth = _DEEPEST if next(_read) > _MOST_READ else depth
    if value is None or kind is bool:
        return repr(value)
    if issubclass(kind, int):
        bits = int.bit_length(value)
        return int.__repr__(value) if bits < 400 else f"<int of {bits:,} bits>"
    if issubclass(kind, float):
        return float.__repr__(value)
    base: Any
    for base in (str, bytes):
        if issubclass(kind, base):
            return _cut(repr(base.__getitem__(value, slice(_LONGEST))))
    for base in _BRACKETS:
        if issubclass(kind, base):
            return _container(value, base, depth)
    name = _of_type(kind, "__name__")[:80]
    if depth >= _DEEPEST or issubclass(kind, _DEFINITIONS):
        return f"<{name}>"
    fields = dict(islice(_attributes(value), _MOST_VARIABLES))
    if kind is getattr(sys.modules.get("fractions"), "Fraction", None):
        return f"Fraction({_text(value.numerator, _DEEPEST)}, {_text(value.denominator, _DEEPEST)})"
    if type(fields.get("_name_")) is str:  # a member of an enum
        return _cut(f"{name}.{fields['_name_']}")
    public = [key for key in fields if not key.startswith("_")]
    parts = [f"{key[:80]}={_text(fields[key], depth + 1)}" for key in public[:_MOST_ITEMS]]
    parts += ["..."] * (len(public) > _MOST_ITEMS)
    return _cut(f"{name}({', '.join(parts)})") if parts else f"<{name}>"


def _container(value: Any, base: Any, depth: int) -> str:
    size, is_set = base.__len__(value), base in (set, frozenset)
    if not size:
        return repr(base())
    if depth >= _DEEPEST or (is_set and size > _LARGEST_SETS[depth]):
        return f"<{base.__name__} of {size:,} item{'s' * (size > 1)}>"
    if is_set:  # Its own order can depend on addresses.
        parts = sorted(_text(item, depth + 1) for item in base.__iter__(value))[:_MOST_ITEMS]
    elif base is dict:
        pairs = islice(dict.items(value), _MOST_ITEMS)
        parts = [f"{_text(key, depth + 1)}: {_text(item, depth + 1)}" for key, item in pairs]
    else:
        parts = [_text(item, depth + 1) for item in islice(base.__iter__(value), _MOST_ITEMS)]
    while len(parts) > 1 and sum(map(len, parts)) > _LONGEST:
        parts.pop()
    if size > len(parts):
        parts.append(f"... {size - len(parts):,} more")
    comma = "," if base is tuple and size == 1 else ""
    return _BRACKETS[base][0] + ", ".join(parts) + comma + _BRACKETS[base][1]


def _attributes(value: object) -> Iterator[tuple[str, object]]:
    """Those in its dict and its slots. A property would be the program's code."""
    for kind in _of_type(type(value), "__mro__"):
        slots = islice(_of_type(kind, "__dict__").items(), 200)
        for name, slot in slots:
            is_member = type(slot) is MemberDescriptorType
            if type(name) is not str or not (is_member or type(slot) is GetSetDescriptorType):
                continue
            if slot.__name__ == "__dict__":
                items = islice(dict.items(slot.__get__(value)), _MOST_VARIABLES)
                yield from ((key, item) for key, item in items if type(key) is str)
            elif is_member and _of_type(kind, "__flags__") & _MADE_IN_PYTHON:
                try:
                    yield name, slot.__get__(value)
                except AttributeError:  # an empty slot
                    continue


def _of_type(kind: type, name: str) -> Any:
    """An attribute of a class, read without running the code of its metaclass."""
    found = vars(type)[name].__get__(kind)
    return str.__str__(found) if name == "__name__" else found


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "..."
