"""Synthesize, test and score generalized plans for PDDL domains. All else here is private."""

from importlib import import_module
from typing import TYPE_CHECKING

from pytest_genplan.errors import GenplanError

if TYPE_CHECKING:
    from pytest_genplan.api import (
        Case,
        Domain,
        Evaluation,
        Validation,
        build_problem,
        evaluate,
        load_domain,
        program_inputs,
        solve,
        synthesize,
        validate_plan,
    )

__all__ = [
    "Case",
    "Domain",
    "Evaluation",
    "GenplanError",
    "Validation",
    "build_problem",
    "evaluate",
    "load_domain",
    "program_inputs",
    "solve",
    "synthesize",
    "validate_plan",
]


def __getattr__(name: str) -> object:
    # Every pytest run imports this package, so the interface loads on first use.
    if name in __all__:
        return getattr(import_module("pytest_genplan.api"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
