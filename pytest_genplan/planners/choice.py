"""The planner of a name, and the one for a task."""

from pytest_genplan.language.model import Task
from pytest_genplan.planners.fast_downward import FastDownward, as_classical
from pytest_genplan.planners.kairos import Kairos
from pytest_genplan.planners.planner import Planner


def planner_named(name: str) -> Planner:
    return Kairos() if name == "kairos" else FastDownward(name)


def planner_for(task: Task) -> type[Planner]:
    return Kairos if as_classical(task) is None else FastDownward
