"""The Python interface. Its types are plain, so that the core can change behind them."""

from pytest_genplan.api.judging import (
    Case,
    Evaluation,
    Validation,
    evaluate,
    program_inputs,
    validate_plan,
)
from pytest_genplan.api.loading import Domain, load_domain
from pytest_genplan.api.planning import solve
from pytest_genplan.api.synthesizing import synthesize
from pytest_genplan.language.interop import build_problem

__all__ = [
    "Case",
    "Domain",
    "Evaluation",
    "Validation",
    "build_problem",
    "evaluate",
    "load_domain",
    "program_inputs",
    "solve",
    "synthesize",
    "validate_plan",
]
