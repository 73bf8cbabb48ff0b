"""The values of a state, and what expressions and comparisons come to in it."""

import decimal
import operator
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from fractions import Fraction
from functools import reduce
from typing import Any

from pytest_genplan.language.formulas import Arithmetic, Comparison, Expression, Term
from pytest_genplan.language.numbers import Number, is_too_large

# What a missing value and a division by zero raise.
UNDEFINED = (KeyError, ZeroDivisionError, decimal.InvalidOperation)
OPPOSITES = {"<": ">=", "<=": ">", "=": "!=", ">=": "<", ">": "<="}

_VAL_TOLERANCE = 0.0001
_FLOAT_ERROR = 1e-12  # relative, after thousands of steps
_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_RELATIONS: Mapping[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
_NEVER_ROUNDING = decimal.Context(
    prec=50,
    Emin=-99,
    Emax=99,
    traps=[decimal.Inexact, decimal.DivisionByZero, decimal.InvalidOperation],
)


def without_rounding() -> AbstractContextManager[decimal.Context]:
    """Within it, a Decimal that would have to be rounded raises `decimal.Inexact`."""
    return decimal.localcontext(_NEVER_ROUNDING)


class Values(dict[Term, Any]):
    """The values of one state, all of one `kind`. Initial values are copied in on first use.

    Decimals are exact under `without_rounding`, and twenty times as fast as Fractions. Floats
    compare as VAL does.
    """

    __slots__ = ("_initial", "kind", "met_undefined")

    def __init__(self, initial: Mapping[Term, Number], kind: type) -> None:
        self.kind = kind
        self.met_undefined = False
        self._initial = initial

    def __missing__(self, term: Term) -> Any:
        return self.setdefault(term, self.of_kind(self._initial[term]))

    def of_kind(self, number: Number) -> Any:
        numerator, denominator = number.as_integer_ratio()
        return self.kind(numerator) / denominator

    def compare(self, relation: str, left: Any, right: Any) -> bool:
        """Raises FloatingPointError where the last digits of a float would decide."""
        if self.kind is float:
            gap = abs(left - right)
            if not abs(gap - _VAL_TOLERANCE) > _FLOAT_ERROR * max(abs(left), abs(right)):
                raise FloatingPointError
            left = right if gap < _VAL_TOLERANCE else left
        return _RELATIONS[relation](left, right)


class TooLarge(Exception):
    """Its argument is the term whose value has too many digits."""


class Fractions(Values):
    def __init__(self, initial: Mapping[Term, Number]) -> None:
        super().__init__(initial, Fraction)

    def __setitem__(self, term: Term, value: Fraction) -> None:
        if is_too_large(value):
            raise TooLarge(term)
        super().__setitem__(term, value)


def evaluate(expression: Expression, values: Values, ground: Callable[[Term], Term] = tuple) -> Any:
    """Its value, or None if it is undefined."""
    try:
        return _value(expression, values, ground)
    except UNDEFINED:
        values.met_undefined = True
        return None


def is_true(comparison: Comparison, values: Values, ground: Callable[[Term], Term] = tuple) -> bool:
    left = evaluate(comparison.left, values, ground)
    right = evaluate(comparison.right, values, ground)
    if left is None or right is None:
        return False
    return values.compare(comparison.operator, left, right)


def _value(expression: Expression, values: Values, ground: Callable[[Term], Term]) -> Any:
    if isinstance(expression, tuple):
        return values[ground(expression)]
    if not isinstance(expression, Arithmetic):
        return values.of_kind(expression)
    operands = [_value(operand, values, ground) for operand in expression.operands]
    return reduce(_OPERATIONS[expression.operator], operands) if operands[1:] else 0 - operands[0]
