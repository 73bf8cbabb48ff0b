"""The values of a state, and expressions compiled to flat lists of operations on them."""

import decimal
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from fractions import Fraction
from typing import Any

from pytest_genplan.language.formulas import Arithmetic, Expression, Term
from pytest_genplan.language.numbers import Number

Key = Term | str  # A constant is kept beside the terms, under its text.
Operation = tuple[Callable[[Any, Any], Any], int, int]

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


class Values(dict[Key, Any]):
    """The values of one state, all of one `kind`. Initial values are copied in on first use.

    Decimals are exact under `without_rounding`, and twenty times as fast as Fractions. Floats
    compare as VAL does.
    """

    def __init__(self, initial: Mapping[Term, Number], kind: type) -> None:
        self.kind = kind
        self.met_undefined = False
        self._initial = initial

    def __missing__(self, key: Key) -> Any:
        number = Fraction(key) if isinstance(key, str) else self._initial[key]
        value = self[key] = self.kind(number.numerator) / number.denominator
        return value

    def compare(self, relation: str, left: Any, right: Any) -> bool:
        """Raises FloatingPointError where the last digits of a float would decide."""
        if self.kind is float:
            gap = abs(left - right)
            if not abs(gap - _VAL_TOLERANCE) > _FLOAT_ERROR * max(abs(left), abs(right)):
                raise FloatingPointError
            left = right if gap < _VAL_TOLERANCE else left
        return _RELATIONS[relation](left, right)


Reader = Callable[[Values], Iterable[Any]]
Advance = Callable[[Values, Reader, Sequence[Term]], bool]


class Calculation:
    """Its `inputs` are looked up, and each operation appends its result to that list."""

    def __init__(self, expressions: Iterable[Expression]) -> None:
        self.inputs: list[Key] = []
        self._steps: list[Operation] = []
        places = [self._add(expression) for expression in expressions]
        self.results = list(map(self._index, places))
        self.operations = [(op, self._index(a), self._index(b)) for op, a, b in self._steps]

    def run(self, values: Values, keys: Iterable[Key]) -> list[Any] | None:
        """The value of each expression for the ground inputs, or None if one is undefined."""
        try:
            cells = [values[key] for key in keys]
            for operation, left, right in self.operations:
                cells.append(operation(cells[left], cells[right]))
        except UNDEFINED:
            values.met_undefined = True
            return None
        return [cells[index] for index in self.results]

    def _add(self, expression: Expression) -> int:
        """The number of an input, or the complement of that of an operation."""
        if isinstance(expression, Arithmetic):
            operands = expression.operands
            place, *others = map(self._add, operands if len(operands) > 1 else (0, *operands))
            for other in others:
                self._steps.append((_OPERATIONS[expression.operator], place, other))
                place = -len(self._steps)
            return place
        key = expression if isinstance(expression, tuple) else str(expression)
        if key not in self.inputs:
            self.inputs.append(key)
        return self.inputs.index(key)

    def _index(self, place: int) -> int:
        return place if place >= 0 else len(self.inputs) + ~place


def evaluate(expression: Expression, values: Values) -> Any:
    """The value of a ground expression, or None."""
    calculation = Calculation([expression])
    found = calculation.run(values, calculation.inputs)
    return None if found is None else found[0]


def compile_advance(calculation: Calculation, relations: Sequence[str]) -> Advance:
    """All that a plain step does with numbers, in one quick function.

    The calculation gives the two sides of each of `relations`, and then the new values. The
    function writes those and returns True, or else changes nothing.
    """
    operations, results = calculation.operations, iter(calculation.results)
    tests = [(_RELATIONS[relation], next(results), next(results)) for relation in relations]
    writes = list(enumerate(results))

    def advance(values: Values, read: Reader, written: Sequence[Term]) -> bool:
        try:
            cells = [*read(values)]
            for operation, left, right in operations:
                cells.append(operation(cells[left], cells[right]))
        except UNDEFINED:
            return False
        for holds, left, right in tests:
            if not holds(cells[left], cells[right]):
                return False
        for target, result in writes:
            values[written[target]] = cells[result]
        return True

    return advance
