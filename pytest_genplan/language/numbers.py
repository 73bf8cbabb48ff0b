"""Exact numbers, from text and to text."""

import re
from decimal import Context, Decimal, Inexact
from fractions import Fraction

Number = int | Fraction  # an int whenever it is whole

MAX_DIGITS = 1000

_TOO_LARGE: int = 10**MAX_DIGITS
_NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[+-]?[0-9]+)?")
# A denominator of n digits gives under 4n decimals, if they end at all.
_MOST_DECIMALS = 4 * MAX_DIGITS
_DECIMALS = Context(prec=MAX_DIGITS + _MOST_DECIMALS, traps=[Inexact])


def exact(value: int | Fraction | Decimal) -> Number:
    fraction = Fraction(value)
    return fraction.numerator if fraction.denominator == 1 else fraction


def is_too_large(value: Number) -> bool:
    return max(abs(value.numerator), value.denominator) >= _TOO_LARGE


def is_number(word: object) -> bool:
    return isinstance(word, str) and bool(_NUMBER.fullmatch(word))


def parse_number(word: str) -> Number | None:
    """The value of a word that `is_number`, or None if it is too large."""
    if len(word) < MAX_DIGITS and "e" not in word:
        whole, _, decimals = word.partition(".")
        digits, scale = int(whole + decimals), 10 ** len(decimals)
        return Fraction(digits, scale) if digits % scale else digits // scale
    if len(word) > _DECIMALS.prec or len(word.partition("e")[2].lstrip("+-0")) > 4:
        return None
    value = exact(Decimal(word))
    return None if is_too_large(value) else value


def format_number(value: Number) -> str:
    """As PDDL text. A fraction whose decimals never end is written as a division: `(/ 1 3)`."""
    if value.denominator == 1:
        return str(value)
    if pow(10, _MOST_DECIMALS, value.denominator):
        return f"(/ {value.numerator} {value.denominator})"
    return f"{_DECIMALS.divide(value.numerator, value.denominator):f}"
