"""The values of a state, and expressions compiled to flat lists of operations on them."""

import decimal
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from fractions import Fraction
from typing import Any

from pytest_genplan.language.formulas import Arithmetic, Expression, Term
from pytest_genplan.language.numbers import Number, is_too_large

Operation = tuple[Callable[[Any, Any], Any], int, int]

# What a missing value and a division by zero raise.
_UNDEFINED = (KeyError, ZeroDivisionError, decimal.InvalidOperation)
# A constant is kept beside the functions' values, as a term whose name no function can have.
CONSTANT = "="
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

    def __init__(self, initial: Mapping[Term, Number], kind: type) -> None:
        self.kind = kind
        self.met_undefined = False
        self._initial = initial

    def __missing__(self, key: Term) -> Any:
        number = Fraction(key[1]) if key[0] == CONSTANT else self._initial[key]
        return self.setdefault(key, self.kind(number.numerator) / number.denominator)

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


class Calculation:
    """Its `inputs` are looked up, and each operation appends its result to that list."""

    def __init__(self, expressions: Iterable[Expression]) -> None:
        self.inputs: list[Term] = []
        self._steps: list[Operation] = []
        places = [self._add(expression) for expression in expressions]
        self.results = list(map(self._index, places))
        self.operations = [(op, self._index(a), self._index(b)) for op, a, b in self._steps]

    def run(self, values: Values, keys: Iterable[Term]) -> list[Any] | None:
        """The value of each expression for the ground inputs, or None if one is undefined."""
        try:
            cells = [values[key] for key in keys]
            for operation, left, right in self.operations:
                cells.append(operation(cells[left], cells[right]))
        except _UNDEFINED:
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
        key = expression if isinstance(expression, tuple) else (CONSTANT, str(expression))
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
    count = len(calculation.inputs)

    def advance(values: Values, terms: tuple[Term, ...]) -> bool:
        cells = []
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
