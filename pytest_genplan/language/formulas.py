"""Conditions and effects, as trees. A term is an object's name, or a variable with its `?`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

Fact = tuple[str, ...]

ROOT_TYPE = "object"
EQUALS = "="
TOTAL_COST = ("total-cost",)


class Parameter(NamedTuple):
    """A variable. It has several types when it was declared with `either`."""

    name: str
    types: tuple[str, ...] = (ROOT_TYPE,)

    @property
    def type(self) -> str:
        return self.types[0] if len(self.types) == 1 else f"(either {' '.join(self.types)})"


class Literal(NamedTuple):
    fact: Fact
    positive: bool = True


@dataclass(frozen=True)
class And:
    parts: tuple["Formula", ...] = ()


@dataclass(frozen=True)
class Or:
    parts: tuple["Formula", ...]


@dataclass(frozen=True)
class Not:
    part: "Formula"


@dataclass(frozen=True)
class Imply:
    premise: "Formula"
    conclusion: "Formula"


@dataclass(frozen=True)
class Exists:
    variables: tuple[Parameter, ...]
    body: "Formula"


@dataclass(frozen=True)
class Forall:
    variables: tuple[Parameter, ...]
    body: "Formula"


Formula = Literal | And | Or | Not | Imply | Exists | Forall


@dataclass(frozen=True)
class Cost:
    """`(increase (total-cost) amount)`, by a number or by the value of a function."""

    amount: Decimal | Fact


@dataclass(frozen=True)
class When:
    condition: Formula
    effects: tuple["Effect", ...]


@dataclass(frozen=True)
class ForEach:
    variables: tuple[Parameter, ...]
    effects: tuple["Effect", ...]


Effect = Literal | Cost | When | ForEach


def conjuncts(formula: Formula) -> tuple[Formula, ...]:
    return formula.parts if isinstance(formula, And) else (formula,)


def conjoin(formulas: Iterable[Formula]) -> Formula:
    """A conjunction in its one form: flat, and without `and` around a single part."""
    parts = tuple(part for formula in formulas for part in conjuncts(formula))
    return parts[0] if len(parts) == 1 else And(parts)


def negate(formula: Formula) -> Formula:
    if isinstance(formula, Literal):
        return Literal(formula.fact, not formula.positive)
    return Not(formula)


def subformulas(formula: Formula) -> Iterator[tuple[Formula, bool]]:
    """`formula` and all within it, each with whether an even number of negations surrounds it."""
    pending = [(formula, True)]
    while pending:
        formula, sign = pending.pop()
        yield formula, sign
        match formula:
            case And(parts) | Or(parts):
                pending += [(part, sign) for part in reversed(parts)]
            case Not(part):
                pending.append((part, not sign))
            case Imply(premise, conclusion):
                pending += [(conclusion, sign), (premise, not sign)]
            case Exists(_, body) | Forall(_, body):
                pending.append((body, sign))


def literals(formula: Formula) -> Iterator[Literal]:
    """Every literal in `formula`, with the negations around it moved inside."""
    for part, sign in subformulas(formula):
        if isinstance(part, Literal):
            yield part if sign else Literal(part.fact, not part.positive)


def subeffects(effects: Iterable[Effect]) -> Iterator[Effect]:
    """`effects` and all within them."""
    pending = list(effects)[::-1]
    while pending:
        effect = pending.pop()
        yield effect
        if isinstance(effect, When | ForEach):
            pending += reversed(effect.effects)
