"""A task in the form that programs get."""

import marshal
import pickle
from typing import Any

from pytest_genplan.language.formulas import (
    And,
    Arithmetic,
    Comparison,
    Expression,
    Fact,
    Formula,
    Literal,
    Not,
    Or,
    Term,
)
from pytest_genplan.language.goals import expand_goal
from pytest_genplan.language.model import Task
from pytest_genplan.language.numbers import Number


def program_inputs(task: Task) -> tuple[list[Any], list[Fact], list[Any]]:
    """Objects, init and goal. Sorted, so that a shuffle does not depend on the file's order."""
    parts = expand_goal(task)
    plain = sorted((not part.positive, part.fact) for part in parts if isinstance(part, Literal))
    goal: list[Any] = [("not", fact) if negative else fact for negative, fact in plain]
    goal += map(_nested, sorted((part for part in parts if not isinstance(part, Literal)), key=str))
    objects = sorted(task.objects.items()) if task.domain.typed else sorted(task.objects)
    return objects, task.sorted_init.copy(), goal


def program_values(task: Task) -> list[tuple[Term, Number]]:
    return sorted(task.initial_values.items())


def packed_inputs(task: Task) -> bytes:
    """For the sandbox. The values are packed apart, since most programs never take them."""
    return _pack((*program_inputs(task), _pack(program_values(task))))


def inputs_key(task: Task) -> str:
    """The key for a server's cache. The digest alone ignores the domain and the goal's order."""
    domain = task.domain
    return f"task {task.digest} {hash((task.goal, *domain.types.items(), *domain.functions))}"


def _pack(content: Any) -> bytes:
    try:
        return marshal.dumps(content)
    except ValueError:  # It holds a Fraction. A server imports pickle only then, as that is slow.
        return pickle.dumps(content)


def _nested(formula: Formula) -> tuple[Any, ...]:
    match formula:
        case Literal(fact, positive):
            return fact if positive else ("not", fact)
        case Comparison(operator, left, right):
            return operator, _nested_expression(left), _nested_expression(right)
        case Not(part):
            return "not", _nested(part)
    assert isinstance(formula, And | Or)
    return formula.keyword, *map(_nested, formula.parts)


def _nested_expression(expression: Expression) -> Any:
    if isinstance(expression, Arithmetic):
        return expression.operator, *map(_nested_expression, expression.operands)
    return expression
