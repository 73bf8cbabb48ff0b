"""Chooses a planner, by its name or by what a task needs."""

from pytest_genplan.language.model import Task
from pytest_genplan.planners.fast_downward import FastDownward, as_classical, has_plain_costs
from pytest_genplan.planners.kairos import Kairos
from pytest_genplan.planners.planner import Planner


def planner_named(name: str) -> Planner:
    return Kairos() if name == "kairos" else FastDownward(name)


def planner_for(task: Task) -> type[Planner]:
    classical = as_classical(task)
    return FastDownward if classical and has_plain_costs(classical) else Kairos
