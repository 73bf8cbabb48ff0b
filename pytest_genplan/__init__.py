"""Synthesize, test and score generalized plans for PDDL domains."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pytest_genplan.planning.interop import build_problem

__all__ = ["build_problem"]


def __getattr__(name: str) -> object:
    # Every pytest run imports this package, so the interface loads on first use.
    if name in __all__:
        return getattr(import_module("pytest_genplan.planning.interop"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
