"""The facts about a program's result that the templates put into words."""

from dataclasses import replace

from pytest_genplan.language.formulas import literals, terms
from pytest_genplan.language.model import Step
from pytest_genplan.synthesis.judge import Trial
from pytest_genplan.synthesis.prompting.excerpts import (
    MOST_FACTS,
    NumberedStep,
    inputs_of,
    numbered_steps,
    step_text,
    task_pddl,
)
from pytest_genplan.synthesis.prompting.outline import signature
from pytest_genplan.validation.faults import StepFault, UnmetGoal
from pytest_genplan.validation.history import history

_GOALS_IN_FOCUS = 3


class Feedback:
    """Users' own templates read these attributes, so none may change its name or meaning."""

    def __init__(self, trial: Trial, *, shown: bool = False) -> None:
        """A task that was `shown` earlier in the chat has no `inputs`."""
        self.number = trial.number
        self.task = trial.task
        self.plan = trial.result.plan
        self.order_dependent = trial.order_dependent
        self._fault = trial.result.fault
        self.fault = self._fault and self._fault.with_conditions(str)
        self.kind = self._fault and self._fault.tag
        most = MOST_FACTS if self._fault else MOST_FACTS // 3
        self.inputs = None if shown else inputs_of(self.task, self._focus, most)

    @property
    def pddl(self) -> str:
        kept = inputs_of(self.task, self._focus)
        values = dict(kept.values.items if kept.values else ())
        if len(self.task.values) <= MOST_FACTS:
            values = dict(self.task.values)
        return task_pddl(replace(self.task, init=frozenset(kept.init.items), values=values))

    @property
    def omitted_from_pddl(self) -> int:
        return sum(max(len(part) - MOST_FACTS, 0) for part in (self.task.init, self.task.values))

    @property
    def steps(self) -> list[NumberedStep] | None:
        at = self.fault.number if isinstance(self.fault, StepFault) else None
        return None if self.plan is None else numbered_steps(self.plan, at)

    @property
    def history(self) -> list[str]:
        """What holds for the objects of the unmet conditions, and since which step."""
        if self.plan is None or self._fault is None:
            return []
        return [str(each) for each in history(self.task, self.plan, self._fault)]

    @property
    def action(self) -> str:
        return step_text(self._step)

    @property
    def signature(self) -> str:
        action = self.task.domain.actions[self._step[0]]
        return signature(self.task.domain, action.name, action.parameters)

    @property
    def _step(self) -> Step:
        return self._fault.step if isinstance(self._fault, StepFault) else ()

    @property
    def _focus(self) -> set[str]:
        if isinstance(self._fault, UnmetGoal):
            goals = (self._fault.missing + self._fault.forbidden)[:_GOALS_IN_FOCUS]
            facts = [fact for goal in goals for fact, _ in literals(goal)]
            named = set[str]().union(*facts, *(term for goal in goals for term in terms(goal)))
            return named & self.task.objects.keys()
        return set(self._step[1:])
