"""Expressions, conditions and effects, as trees and as text."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, cast

from pytest_genplan.language.numbers import Number, format_number

# A predicate with its arguments, which are objects or `?variables`.
Fact = tuple[str, ...]
# The same for a function, such as ("fuel", "truck1").
Term = tuple[str, ...]

ROOT_TYPE = "object"
EQUALS = "="
TOTAL_COST = ("total-cost",)
TOTAL_TIME = ("total-time",)
ARITHMETIC = ("+", "-", "*", "/")
COMPARISONS = ("<", "<=", EQUALS, ">=", ">")
# Each kind of update, with how it combines the old value and its amount.
UPDATES = {"increase": "+", "decrease": "-", "scale-up": "*", "scale-down": "/", "assign": ""}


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

    def __str__(self) -> str:
        return bracketed(self.fact) if self.positive else f"(not {bracketed(self.fact)})"


class _Compound:
    def __str__(self) -> str:
        return format_formula(cast(Formula, self))


@dataclass(frozen=True)
class Arithmetic:
    """`+` and `*` have two or more operands, `/` has two, and `-` one or two."""

    operator: str
    operands: tuple["Expression", ...]


Expression = Number | Term | Arithmetic


@dataclass(frozen=True)
class Comparison(_Compound):
    """If a side has no value, neither this nor its negation holds."""

    operator: str
    left: Expression
    right: Expression


@dataclass(frozen=True)
class And(_Compound):
    keyword = "and"
    parts: tuple["Formula", ...] = ()


@dataclass(frozen=True)
class Or(_Compound):
    keyword = "or"
    parts: tuple["Formula", ...]


@dataclass(frozen=True)
class Not(_Compound):
    keyword = "not"
    part: "Formula"


@dataclass(frozen=True)
class Imply(_Compound):
    keyword = "imply"
    premise: "Formula"
    conclusion: "Formula"


@dataclass(frozen=True)
class Exists(_Compound):
    keyword = "exists"
    variables: tuple[Parameter, ...]
    body: "Formula"


@dataclass(frozen=True)
class Forall(_Compound):
    keyword = "forall"
    variables: tuple[Parameter, ...]
    body: "Formula"


Formula = Literal | Comparison | And | Or | Not | Imply | Exists | Forall


@dataclass(frozen=True)
class Update:
    """An effect on the value of a function."""

    operator: str
    term: Term
    amount: Expression

    @property
    def result(self) -> Expression:
        combine = UPDATES[self.operator]
        return Arithmetic(combine, (self.term, self.amount)) if combine else self.amount

    @property
    def is_action_cost(self) -> bool:
        simple = not isinstance(self.amount, Arithmetic) and self.amount != TOTAL_COST
        return simple and (self.operator, self.term) == ("increase", TOTAL_COST)


@dataclass(frozen=True)
class When:
    condition: Formula
    effects: tuple["Effect", ...]


@dataclass(frozen=True)
class ForEach:
    variables: tuple[Parameter, ...]
    effects: tuple["Effect", ...]


Effect = Literal | Update | When | ForEach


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
            case Literal():  # the most common, and each further case takes time
                pass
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


def comparisons(formula: Formula) -> Iterator[Comparison]:
    return (part for part, _ in subformulas(formula) if isinstance(part, Comparison))


def subexpressions(expression: Expression) -> Iterator[Expression]:
    """`expression` and all within it."""
    pending = [expression]
    while pending:
        expression = pending.pop()
        yield expression
        if isinstance(expression, Arithmetic):
            pending += reversed(expression.operands)


def terms(whole: Formula | Expression) -> Iterator[Term]:
    """Every function that `whole` reads, with its arguments."""
    if isinstance(whole, Literal | _Compound):
        sides = [side for part in comparisons(whole) for side in (part.left, part.right)]
    else:
        sides = [whole]
    return (part for side in sides for part in subexpressions(side) if isinstance(part, tuple))


def map_expression(expression: Expression, term: Callable[[Term], Term]) -> Expression:
    if isinstance(expression, Arithmetic):
        operands = [map_expression(operand, term) for operand in expression.operands]
        return Arithmetic(expression.operator, tuple(operands))
    return term(expression) if isinstance(expression, tuple) else expression


def map_formula(
    formula: Formula,
    fact: Callable[[Fact, frozenset[str]], Fact],
    term: Callable[[Term, frozenset[str]], Term],
    variables: Callable[[tuple[Parameter, ...]], tuple[Parameter, ...]] = tuple,
) -> Formula:
    """Map the facts, terms and variables. `fact` and `term` also get the variables in scope."""

    def mapped(formula: Formula, bound: frozenset[str]) -> Formula:
        match formula:
            case Literal(old, positive):
                return Literal(fact(old, bound), positive)
            case Comparison(operator, left, right):
                sides = [map_expression(x, lambda old: term(old, bound)) for x in (left, right)]
                return Comparison(operator, *sides)
            case And(parts) | Or(parts):
                return type(formula)(tuple([mapped(part, bound) for part in parts]))
            case Not(part):
                return Not(mapped(part, bound))
            case Imply(premise, conclusion):
                return Imply(mapped(premise, bound), mapped(conclusion, bound))
            case Exists(declared, body) | Forall(declared, body):
                bound |= {variable.name for variable in declared}
                return type(formula)(variables(declared), mapped(body, bound))

    return mapped(formula, frozenset())


def substitute(formula: Formula, values: Mapping[str, str]) -> Formula:
    """`formula` with these values for its free variables."""

    def ground(names: Fact, bound: frozenset[str]) -> Fact:
        return tuple(name if name in bound else values.get(name, name) for name in names)

    return map_formula(formula, ground, ground)


def subeffects(effects: Iterable[Effect]) -> Iterator[Effect]:
    """`effects` and all within them."""
    pending = list(effects)[::-1]
    while pending:
        effect = pending.pop()
        yield effect
        if isinstance(effect, When | ForEach):
            pending += reversed(effect.effects)


def bracketed(words: Iterable[str]) -> str:
    """A fact, a step or any other list as PDDL."""
    return f"({' '.join(words)})"


def format_variables(variables: Sequence[Parameter], *head: str) -> str:
    typed = any(variable.types != (ROOT_TYPE,) for variable in variables)
    return bracketed([*head, *(f"{v.name} - {v.type}" if typed else v.name for v in variables)])


def format_expression(expression: Expression) -> str:
    if isinstance(expression, Arithmetic):
        return bracketed([expression.operator, *map(format_expression, expression.operands)])
    return bracketed(expression) if isinstance(expression, tuple) else format_number(expression)


def format_formula(formula: Formula, ordered: bool = False) -> str:
    """With `ordered`, the parts of each `and` and `or` are sorted."""
    match formula:
        case Literal():
            return str(formula)
        case Comparison(operator, left, right):
            return bracketed([operator, format_expression(left), format_expression(right)])
        case And(parts) | Or(parts):
            texts = [format_formula(part, ordered) for part in parts]
            texts = sorted(texts) if ordered else texts
        case Not(part):
            texts = [format_formula(part, ordered)]
        case Imply(premise, conclusion):
            texts = [format_formula(premise, ordered), format_formula(conclusion, ordered)]
        case Exists(variables, body) | Forall(variables, body):
            texts = [format_variables(variables), format_formula(body, ordered)]
    return bracketed([formula.keyword, *texts])
