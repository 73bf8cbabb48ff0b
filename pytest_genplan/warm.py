"""What `solve()` keeps between calls: sandboxes, and what it read from unchanged files."""

import atexit
import os
import threading
from collections.abc import Callable, Hashable, Iterable
from pathlib import Path
from typing import Any, TypeVar

from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.settings import Settings

T = TypeVar("T")

_MOST_KEPT = 64

_lock = threading.Lock()
_evaluators: dict[tuple[str, ...], Evaluator] = {}
_inherited: list[Evaluator] = []
_kept: dict[Hashable, tuple[Any, list[Path], list[object]]] = {}


def warm_evaluator(settings: Settings) -> Evaluator:
    """It stays open until the process ends. Of the settings, only the imports may vary."""
    with _lock:
        if settings.imports not in _evaluators:
            _evaluators[settings.imports] = Evaluator.of(settings, seed=0)
        return _evaluators[settings.imports]


def kept(key: Hashable, make: Callable[[], T], sources: Callable[[T], Iterable[Path]]) -> T:
    """What `make` gave last time, unless one of the files or folders behind it has changed."""
    value: T
    if found := _kept.get(key):
        value, paths, stamps = found
        if stamps == list(map(_stamp, paths)):
            return value
    value = make()
    paths = list(sources(value))
    with _lock:
        if len(_kept) >= _MOST_KEPT:
            _kept.clear()
        _kept[key] = value, paths, list(map(_stamp, paths))
    return value


def _stamp(path: Path) -> object:
    """The content itself, since two changes in quick succession can leave the same date."""
    try:
        return sorted(os.listdir(path)) if path.is_dir() else path.read_bytes()  # noqa: PTH208
    except OSError:
        return None


def _close() -> None:
    while _evaluators:
        _evaluators.popitem()[1].close()


def _start_afresh() -> None:
    """After a fork, the sandboxes are still the parent's. They are neither used nor closed."""
    global _lock
    _lock = threading.Lock()
    _inherited.extend(_evaluators.values())
    _evaluators.clear()


atexit.register(_close)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_start_afresh)
