"""A task's goal without quantifiers, implications and equalities of objects."""

from collections.abc import Iterable, Mapping
from itertools import product
from math import prod

from pytest_genplan.errors import GenplanError
from pytest_genplan.language.formulas import (
    EQUALS,
    And,
    Exists,
    Forall,
    Formula,
    Imply,
    Literal,
    Not,
    Or,
    conjuncts,
    negate,
    substitute,
)
from pytest_genplan.language.model import Task

MAX_CONDITIONS = 1_000_000

_TRUE, _FALSE = And(), Or(())


def expand_goal(task: Task) -> tuple[Formula, ...]:
    """The conjuncts of the expanded goal, without repeats."""
    check_expansion(task)
    return conjuncts(_join(And, [_expand(task.goal, {}, task)]))


def check_expansion(task: Task) -> None:
    def count(formula: Formula) -> int:
        match formula:
            case And(parts) | Or(parts):
                return sum(map(count, parts))
            case Not(part):
                return count(part)
            case Imply(premise, conclusion):
                return count(premise) + count(conclusion)
            case Exists(variables, body) | Forall(variables, body):
                return prod(len(task.objects_of(v.types)) for v in variables) * (count(body) or 1)
        return 1

    expanding = [part for part in conjuncts(task.goal) if not isinstance(part, Literal)]
    if (total := sum(map(count, expanding))) > MAX_CONDITIONS:
        raise GenplanError(
            f"task {task.name}: its goal expands to {total:,} conditions, and a program can be "
            f"given at most {MAX_CONDITIONS:,}"
        )


def _expand(formula: Formula, values: Mapping[str, str], task: Task) -> Formula:
    match formula:
        case And(parts) | Or(parts):
            return _join(type(formula), [_expand(part, values, task) for part in parts])
        case Not(part):
            return _negate(_expand(part, values, task))
        case Imply(premise, conclusion):
            return _expand(Or((Not(premise), conclusion)), values, task)
        case Exists(variables, body) | Forall(variables, body):
            names = [variable.name for variable in variables]
            rows = product(*(sorted(task.objects_of(variable.types)) for variable in variables))
            bindings = ({**values, **dict(zip(names, row, strict=True))} for row in rows)
            kind = Or if isinstance(formula, Exists) else And
            return _join(kind, (_expand(body, binding, task) for binding in bindings))
    ground = substitute(formula, values) if values else formula
    if isinstance(ground, Literal) and ground.fact[0] == EQUALS:
        return _TRUE if (ground.fact[1] == ground.fact[2]) is ground.positive else _FALSE
    return ground


def _negate(formula: Formula) -> Formula:
    if formula in (_TRUE, _FALSE):
        return _FALSE if formula == _TRUE else _TRUE
    return formula.part if isinstance(formula, Not) else negate(formula)


def _join(kind: type[And] | type[Or], formulas: Iterable[Formula]) -> Formula:
    """Flat, without repeats, and without the parts that always or never hold."""
    parts = dict.fromkeys(
        part for each in formulas for part in (each.parts if isinstance(each, kind) else [each])
    )
    if (decisive := _FALSE if kind is And else _TRUE) in parts:
        return decisive
    return next(iter(parts)) if len(parts) == 1 else kind(tuple(parts))
