"""A task in the form that programs get."""

from typing import NamedTuple

from pytest_genplan.language.formulas import Fact
from pytest_genplan.language.model import Task


class Inputs(NamedTuple):
    objects: list[str] | list[tuple[str, str]]
    init: list[Fact]
    goal: list[Fact | tuple[str, Fact]]


def program_inputs(task: Task) -> Inputs:
    """Sorted, so that a shuffle does not depend on the order in the task's file."""
    literals = set(task.goal_literals())
    goal: list[Fact | tuple[str, Fact]] = []
    goal += sorted(literal.fact for literal in literals if literal.positive)
    goal += sorted(("not", literal.fact) for literal in literals if not literal.positive)
    objects = sorted(task.objects.items()) if task.domain.typed else sorted(task.objects)
    # The order of the tuples, but strings compare several times faster.
    return Inputs(objects, sorted(task.init, key="\0".join), goal)
