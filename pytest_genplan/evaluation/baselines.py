"""A symbolic planner as a case, with the same results as a program."""

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.evaluator import Limits
from pytest_genplan.evaluation.faults import NoVerdict, PlannerFailed
from pytest_genplan.evaluation.result import Outcome, Result
from pytest_genplan.language.model import Task
from pytest_genplan.planners.planner import Planner, PlannerStatus
from pytest_genplan.validation.validator import Validator

_OUTCOMES = {
    PlannerStatus.TIMEOUT: Outcome.TIMEOUT,
    PlannerStatus.MEMORY: Outcome.MEMORY,
    PlannerStatus.UNSOLVABLE: Outcome.GOAL_UNMET,
    PlannerStatus.GAVE_UP: Outcome.GOAL_UNMET,
    PlannerStatus.UNSUPPORTED: Outcome.EXCEPTION,
    PlannerStatus.CRASHED: Outcome.CRASH,
}


def run_planner(planner: Planner, task: Task, validator: Validator, limits: Limits) -> Result:
    try:
        found = planner.solve(task, limits.seconds, limits.memory_mib)
    except GenplanError as error:
        return Result(Outcome.ERROR, fault=NoVerdict(str(error)))
    if found.plan is None:
        fault = PlannerFailed(found.status.name.lower(), found.describe())
        return Result(_OUTCOMES[found.status], seconds=found.seconds, fault=fault)
    (verdict,) = validator.judge(task, [found.plan])
    return Result.of_plan(found.plan, verdict, 0, found.seconds)
