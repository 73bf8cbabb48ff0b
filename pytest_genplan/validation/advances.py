"""All that a plain step does with numbers, as one quick function of its ground terms.

The function is written out as Python, since going through a list of operations takes longer than
the arithmetic. Its text holds only operators and numbered names, and no word of a domain:

    def advance(terms):
        [t0, t1] = terms
        try:
            v0 = values[t0]
            v1 = values[t1]
            v2 = v0 - v1
        except UNDEFINED:
            return False
        if not v0 >= v1: return False
        values[t0] = v2
        return True
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from types import CodeType
from typing import Any

from pytest_genplan.language.formulas import Arithmetic, Comparison, Expression, Term, Update
from pytest_genplan.language.numbers import Number
from pytest_genplan.validation.arithmetic import UNDEFINED, Values

# It writes the new values and returns True, or else changes nothing.
Advance = Callable[[tuple[Term, ...]], bool]

_SYMBOLS = {"=": "==", **{each: each for each in ("<", "<=", "!=", ">=", ">", "+", "-", "*", "/")}}


class Calculation:
    """The comparisons and the updates of an action. Its `terms` are in the order of `Advance`'s."""

    def __init__(self, tests: Sequence[Comparison], updates: Sequence[Update]) -> None:
        self.terms: dict[Term, str] = {}
        self._constants: dict[Number, str] = {}
        self._results: dict[str, str] = {}  # by their text, so that each is worked out once
        self._ending = [
            f"if not {self._operation(self._name(test.left), test.operator, test.right)}: "
            "return False"
            for test in tests
        ]
        self._ending += [f"values[{self._term(u.term)}] = {self._name(u.result)}" for u in updates]

    def on(self, values: Values) -> Advance:
        lines = [
            "def advance(terms):",
            f"[{', '.join(self.terms.values())}] = terms",
            "try:",
            *([f"    {name} = {text}" for text, name in self._results.items()] or ["    pass"]),
            "except UNDEFINED:",
            "    return False",
            *self._ending,
            "return True",
        ]
        names: dict[str, Any] = {"values": values, "UNDEFINED": UNDEFINED}
        names.update({name: values.of_kind(number) for number, name in self._constants.items()})
        exec(_compiled("\n    ".join(lines)), names)
        advance: Advance = names.pop("advance")
        return advance

    def _name(self, expression: Expression) -> str:
        if isinstance(expression, tuple):
            return self._result(f"values[{self._term(expression)}]")
        if not isinstance(expression, Arithmetic):
            return self._constants.setdefault(expression, f"c{len(self._constants)}")
        operands = expression.operands
        first, *others = operands if len(operands) > 1 else (0, *operands)
        name = self._name(first)
        for other in others:
            name = self._result(self._operation(name, expression.operator, other))
        return name

    def _operation(self, left: str, operator: str, right: Expression) -> str:
        return f"{left} {_SYMBOLS[operator]} {self._name(right)}"

    def _result(self, text: str) -> str:
        return self._results.setdefault(text, f"v{len(self._results)}")

    def _term(self, term: Term) -> str:
        return self.terms.setdefault(term, f"t{len(self.terms)}")


@lru_cache(maxsize=1024)
def _compiled(source: str) -> CodeType:
    return compile(source, "<advance>", "exec")
