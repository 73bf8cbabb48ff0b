"""What the templates are told of a domain, a failure and a success. The wording is theirs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pytest_genplan.evaluation.result import Fault
from pytest_genplan.language.formulas import Parameter
from pytest_genplan.language.model import Domain, Step, Task
from pytest_genplan.language.writer import format_domain
from pytest_genplan.synthesis.judge import Trial
from pytest_genplan.synthesis.prompting.excerpts import (
    MOST_FACTS,
    Inputs,
    NumberedStep,
    cut_task,
    inputs_of,
    numbered_steps,
    step_text,
    task_pddl,
)
from pytest_genplan.validation.faults import StepFault, UnmetGoal

_GOALS_IN_FOCUS = 3


@dataclass(frozen=True)
class Failure:
    number: int
    task: Task
    plan: Sequence[Step] | None
    fault: Fault | None
    order_dependent: bool = False

    @classmethod
    def of(cls, trial: Trial) -> "Failure":
        result = trial.result
        return cls(trial.number, trial.task, result.plan, result.fault, trial.order_dependent)

    @property
    def kind(self) -> str:
        """The name of the fault's template: `UnmetGoal` has feedback/unmet-goal."""
        return re.sub(r"\B([A-Z])", r"-\1", type(self.fault).__name__).lower()

    @property
    def inputs(self) -> Inputs:
        return inputs_of(self.task, self._focus)

    @property
    def pddl(self) -> str:
        return task_pddl(cut_task(self.task, self._focus))

    @property
    def omitted_from_pddl(self) -> int:
        return self.inputs.init.omitted

    @property
    def steps(self) -> list[NumberedStep] | None:
        at = self.fault.number if isinstance(self.fault, StepFault) else None
        return None if self.plan is None else numbered_steps(self.plan, at)

    @property
    def action(self) -> str:
        return step_text(self._step)

    @property
    def signature(self) -> str:
        action = self.task.domain.actions[self._step[0]]
        return _signature(self.task.domain, action.name, action.parameters)

    @property
    def _step(self) -> Step:
        return self.fault.step if isinstance(self.fault, StepFault) else ()

    @property
    def _focus(self) -> set[str]:
        if isinstance(self.fault, UnmetGoal):
            goals = " ".join((self.fault.missing + self.fault.forbidden)[:_GOALS_IN_FOCUS])
            return self.task.objects.keys() & re.split(r"[\s()]+", goals)
        return set(self._step[1:])


@dataclass(frozen=True)
class Success:
    number: int
    inputs: Inputs | None
    steps: list[NumberedStep]

    @classmethod
    def of(cls, trial: Trial, *, with_inputs: bool) -> "Success":
        inputs = inputs_of(trial.task, most=MOST_FACTS // 3) if with_inputs else None
        return cls(trial.number, inputs, numbered_steps(trial.result.plan or ()))


def domain_values(domain: Domain) -> dict[str, object]:
    return {
        "domain_pddl": format_domain(domain).rstrip(),
        "typed": domain.typed,
        "types": [
            f"{name} - {', '.join(above or ['object'])}" for name, above in domain.types.items()
        ],
        "constants": sorted(domain.constants),
        "predicates": [_signature(domain, *entry) for entry in domain.predicates.items()],
        "actions": [_signature(domain, each.name, each.parameters) for each in domain.all_actions],
    }


def _signature(domain: Domain, name: str, parameters: Sequence[Parameter]) -> str:
    words = [f"{each.name} - {each.type}" if domain.typed else each.name for each in parameters]
    return f"({' '.join([name, *words])})"
