"""The values of a state, and expressions compiled to flat lists of operations on them."""

import decimal
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from fractions import Fraction
from typing import Any

from pytest_genplan.language.formulas import Arithmetic, Expression, Term, subexpressions
from pytest_genplan.language.numbers import Number, is_too_large

Operation = tuple[Callable[[Any, Any], Any], int, int]

# What a missing value and a division by zero raise.
_UNDEFINED = (KeyError, ZeroDivisionError, decimal.InvalidOperation)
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


def _as_kind(number: Number, kind: type) -> Any:
    return kind(number.numerator) / number.denominator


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
        return self.setdefault(term, _as_kind(self._initial[term], self.kind))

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


Advance = Callable[[Values, tuple[Term, ...]], bool]


class _Constants(dict[type, list[Any]]):
    """The same numbers in each kind."""

    def __init__(self, numbers: list[Number]) -> None:
        self._numbers = numbers

    def __missing__(self, kind: type) -> list[Any]:
        return self.setdefault(kind, [_as_kind(number, kind) for number in self._numbers])


class Calculation:
    """It works on a list of cells: its constants, its inputs, and each operation's result."""

    def __init__(self, expressions: Sequence[Expression]) -> None:
        parts = [part for expression in expressions for part in subexpressions(expression)]
        numbers = list(dict.fromkeys([0, *(part for part in parts if isinstance(part, Number))]))
        self.constants = _Constants(numbers)
        self.inputs = list(dict.fromkeys(part for part in parts if isinstance(part, tuple)))
        self.operations: list[Operation] = []
        self._cells: list[Expression] = [*numbers, *self.inputs]
        self.results = list(map(self._cell, expressions))

    def run(self, values: Values, terms: Iterable[Term]) -> list[Any] | None:
        """The value of each expression for the ground inputs, or None if one is undefined."""
        try:
            cells = self.constants[values.kind] + [values[term] for term in terms]
            for operation, left, right in self.operations:
                cells.append(operation(cells[left], cells[right]))
        except _UNDEFINED:
            values.met_undefined = True
            return None
        return [cells[index] for index in self.results]

    def _cell(self, expression: Expression) -> int:
        if not isinstance(expression, Arithmetic):
            return self._cells.index(expression)
        operands = expression.operands
        cell, *others = map(self._cell, operands if len(operands) > 1 else (0, *operands))
        for other in others:
            self.operations.append((_OPERATIONS[expression.operator], cell, other))
            cell = len(self._cells) + len(self.operations) - 1
        return cell


def evaluate(expression: Expression, values: Values) -> Any:
    """The value of a ground expression, or None."""
    calculation = Calculation([expression])
    found = calculation.run(values, calculation.inputs)
    return None if found is None else found[0]


def compile_advance(
    calculation: Calculation, relations: Sequence[str], targets: Sequence[int]
) -> Advance:
    """All that a plain step does with numbers, as one quick function of its ground terms.

    The calculation's inputs are the first of those. It gives the two sides of each of `relations`,
    and then new values for the terms at `targets`. The function writes those and returns True, or
    else changes nothing.
    """
    operations, results = calculation.operations, iter(calculation.results)
    tests = [(_RELATIONS[relation], next(results), next(results)) for relation in relations]
    writes = list(zip(targets, results, strict=True))
    constants, count = calculation.constants, len(calculation.inputs)

    def advance(values: Values, terms: tuple[Term, ...]) -> bool:
        cells = constants[values.kind].copy()
        try:
            for term in terms[:count]:
                cells.append(values[term])
            for operation, left, right in operations:
                cells.append(operation(cells[left], cells[right]))
        except _UNDEFINED:
            return False
        for holds, left, right in tests:
            if not holds(cells[left], cells[right]):
                return False
        for target, result in writes:
            values[terms[target]] = cells[result]
        return True

    return advance
