"""A case's inputs, unpacked and shuffled in the process that is forked for it."""

from __future__ import annotations

import marshal
import random
from collections.abc import Callable

from pytest_genplan.sandbox.shuffled import ShuffledSet, shuffle

TYPE_CHECKING = False  # `typing` would make every server slower to start and to fork
if TYPE_CHECKING:
    from typing import Any

_PICKLED = b"\x80"


def import_what_unpacks(task: bytes) -> None:
    """Import the modules that unpack Fractions once in the server, and not in every case."""
    if b"fractions" in task:
        __import__("fractions")
        __import__("pickle")


class Inputs:
    def __init__(self, task: bytes, seed: int, rng: Any = random) -> None:
        """The program's own `random` goes on from where the shuffle of the three sets ends."""
        rng.seed(seed)
        *inputs, self._values = _unpack(task)
        for items in inputs:
            shuffle(items, rng.random)
        self._sets = [ShuffledSet(items) for items in inputs]
        self._seed = seed

    def pass_to(self, function: Callable[..., object]) -> object:
        positional, keywords = _parameters(function)
        if positional[3:4] != ["values"] and "values" not in keywords:
            return function(*self._sets)
        values = _unpack(self._values)
        shuffle(values, random.Random(self._seed + 1).random)
        if "values" in keywords:
            return function(*self._sets, values=dict(values))
        return function(*self._sets, dict(values))


def _unpack(data: bytes) -> Any:
    return (__import__("pickle") if data.startswith(_PICKLED) else marshal).loads(data)


def _parameters(function: Any) -> tuple[list[str], list[str]]:
    """The names of the positional and the keyword-only ones."""
    if type(function) is type(_unpack) and not vars(function):  # `inspect` is slow to import
        code = function.__code__
        names = list(code.co_varnames[: code.co_argcount + code.co_kwonlyargcount])
        return names[: code.co_argcount], names[code.co_argcount :]
    import inspect

    try:
        found = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):  # The call will say what is wrong.
        return [], []
    positional = [each.name for each in found if each.kind <= each.POSITIONAL_OR_KEYWORD]
    return positional, [each.name for each in found if each.kind is each.KEYWORD_ONLY]
