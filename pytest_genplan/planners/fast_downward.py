"""Fast Downward, the optional extra `planner`, for classical tasks."""

import sys
from importlib.util import find_spec
from pathlib import Path

from pytest_genplan.errors import GenplanError
from pytest_genplan.language.formulas import TOTAL_COST, Update
from pytest_genplan.language.model import Task
from pytest_genplan.language.numbers import Number
from pytest_genplan.language.renaming import Renaming
from pytest_genplan.planners.planner import Planner, PlannerResult, PlannerStatus

SEARCHES = {"lm": "astar(lmcut())", "ff": "eager_greedy([ff()])"}


def _driver() -> Path | None:
    # The package is only located: importing it would need unified-planning.
    spec = find_spec("up_fast_downward")
    if spec is None or spec.origin is None:
        return None
    return Path(spec.origin).parent / "downward" / "fast-downward.py"


def planner_installed() -> bool:
    return _driver() is not None


def as_classical(task: Task) -> Task | None:
    """The task with its cost function renamed to total-cost, or None if it is still numeric."""
    if task.numeric and isinstance(task.metric, tuple) and len(task.metric) == 1:
        renaming = Renaming(
            functions={task.metric[0]: TOTAL_COST[0], TOTAL_COST[0]: task.metric[0]}
        )
        task = renaming.task(task, renaming.domain(task.domain))
        if TOTAL_COST[0] not in task.domain.functions:  # The metric is no function of the domain.
            return None
    return None if task.numeric else task


def has_plain_costs(task: Task) -> bool:
    """Fast Downward reads only natural numbers, and no cost within a `when` or `forall`."""
    updates = [effect for effect in task.domain.effects if isinstance(effect, Update)]
    outermost = [effect for action in task.domain.all_actions for effect in action.effects]
    amounts = [update.amount for update in updates if isinstance(update.amount, Number)]
    return len(updates) == sum(isinstance(effect, Update) for effect in outermost) and all(
        isinstance(number, int) and number >= 0 for number in (*amounts, *task.values.values())
    )


class FastDownward(Planner):
    """`lm` is A* with LM-cut, whose plans are optimal; `ff` is greedy search with FF."""

    title = "Fast Downward"
    extra = "planner"
    codes = {  # noqa: RUF012
        PlannerStatus.SOLVED: (0,),
        PlannerStatus.UNSOLVABLE: (10, 11, 12),  # 12 is "incomplete", but our searches are complete
        PlannerStatus.TIMEOUT: (None, 21, 23),
        PlannerStatus.MEMORY: (20, 22),
        PlannerStatus.UNSUPPORTED: (31, 34),  # 31: its parser refuses PDDL that ours has accepted
    }

    def __init__(self, name: str = "ff") -> None:
        if name not in SEARCHES:
            raise GenplanError(f"unknown planner {name!r}; choose {' or '.join(SEARCHES)}")
        driver = _driver()
        if driver is None:
            raise GenplanError(
                f"the planner {name} needs Fast Downward: install pytest-genplan with its "
                "`planner` extra, in a checkout with pip install '.[planner]' "
                "(on Linux, it exists for x86-64 with glibc only)"
            )
        self.name = name
        self._driver = driver

    installed = staticmethod(planner_installed)

    def solve(self, task: Task, seconds: float, memory_mib: int) -> PlannerResult:
        return self._search(SEARCHES[self.name], task, seconds, memory_mib)

    def solve_well(self, task: Task, seconds: float, memory_mib: int) -> PlannerResult:
        """As `lm`, or else blindly. LM-cut refuses derived predicates and conditional effects,
        also those that Fast Downward's translator adds to a plain domain, as it does to beluga."""
        result = self._search(SEARCHES["lm"], task, seconds, memory_mib)
        if result.status is PlannerStatus.UNSUPPORTED:
            return self._search("astar(blind())", task, seconds, memory_mib)
        return result

    def _search(self, search: str, task: Task, seconds: float, memory_mib: int) -> PlannerResult:
        classical = as_classical(task)
        if classical is None:
            cause = "it is numeric, and needs the planner kairos"
            return PlannerResult(self.title, PlannerStatus.UNSUPPORTED, None, 0.0, cause)
        files = ["--plan-file", "plan", "--sas-file", "task.sas", "domain.pddl", "task.pddl"]
        command = [sys.executable, str(self._driver), *files, "--search", search]
        return self._run(command, classical, seconds, memory_mib)
