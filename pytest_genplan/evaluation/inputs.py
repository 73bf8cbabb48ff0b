"""A task in the form that programs get."""

from typing import Any

from pytest_genplan.language.formulas import Fact
from pytest_genplan.language.model import Task


def program_inputs(task: Task) -> tuple[list[Any], list[Fact], list[Any]]:
    """Sorted, so that a shuffle does not depend on the order in the task's file."""
    literals = set(task.goal_literals())
    goal: list[Fact | tuple[str, Fact]] = []
    goal += sorted(literal.fact for literal in literals if literal.positive)
    goal += sorted(("not", literal.fact) for literal in literals if not literal.positive)
    objects = sorted(task.objects.items()) if task.domain.typed else sorted(task.objects)
    # Joined strings sort as the tuples would, and several times faster.
    return objects, sorted(task.init, key="\0".join), goal
