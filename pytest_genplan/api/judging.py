"""Verdicts on plans and programs, and the inputs that a program gets."""

import os
import random
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from pytest_genplan.api.arguments import (
    PathLike,
    checked,
    checked_path,
    checked_settings,
    import_names,
)
from pytest_genplan.api.loading import DomainLike, TaskLike, load_domain, load_task, open_domain
from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.evaluator import Evaluator, input_seed
from pytest_genplan.evaluation.explanation import explain
from pytest_genplan.evaluation.imports import read_program, refuse_missing
from pytest_genplan.evaluation.inputs import packed_inputs
from pytest_genplan.language.formulas import bracketed
from pytest_genplan.language.goals import check_expansion
from pytest_genplan.language.plans import parse_plan, read_plan
from pytest_genplan.sandbox.inputs import Inputs
from pytest_genplan.store.provenance import read_provenance
from pytest_genplan.validation.validator import Validator


@dataclass(frozen=True)
class Validation:
    valid: bool
    cost: float | None
    message: str  # Why the plan is invalid.

    def __bool__(self) -> bool:
        return self.valid


@dataclass(frozen=True)
class Case:
    task: str
    shuffle: int
    outcome: str
    plan: tuple[str, ...] | None
    seconds: float
    message: str  # The failure's text, as pytest shows it.


@dataclass(frozen=True)
class Evaluation:
    """`solved` and `total` count tasks: one is solved if all its shuffles are."""

    cases: tuple[Case, ...] = field(repr=False)
    solved: int
    total: int


def validate_plan(domain: DomainLike, task: TaskLike, plan: PathLike | Iterable[str]) -> Validation:
    """Judge a plan file, or a list of actions such as `"(move a b)"`."""
    _, loaded = load_task(open_domain(domain), task, checked_settings())
    if isinstance(plan, str | os.PathLike):
        steps = read_plan(checked_path(plan, "plan"), loaded)
    else:
        actions = checked(plan, Iterable, "plan", "a file or a list of actions")
        lines = [checked(action, str, "plan", "actions as strings") for action in actions]
        steps = parse_plan("\n".join(lines), task=loaded)
    verdict = Validator().judge_one(loaded, steps)
    message = verdict.fault.describe() if verdict.fault else ""
    return Validation(verdict.valid, verdict.cost, message)


def evaluate(
    program: PathLike,
    domain: DomainLike,
    tasks: Iterable[TaskLike] | None = None,
    *,
    shuffles: int = 4,
    timeout: float = 45,
    seed: int = 0,
    allow_import: str | Iterable[str] = (),
) -> Evaluation:
    """Run a program, confined, on these tasks, or else on the domain's evaluation tasks."""
    settings = checked_settings(shuffles=shuffles, timeout=timeout, seed=seed)
    names = import_names(allow_import)
    refuse_missing(names, [checked_path(program, "program").parent])
    settings = replace(settings, imports=names)
    with Evaluator.of(settings, settings.seed or 0) as evaluator:
        return evaluate_with(evaluator, settings.shuffles, program, domain, tasks)


def evaluate_with(
    evaluator: Evaluator,
    shuffles: int,
    program: PathLike,
    domain: DomainLike,
    tasks: Iterable[TaskLike] | None,
) -> Evaluation:
    if tasks is not None and (isinstance(tasks, str) or not isinstance(tasks, Iterable)):
        tasks = [tasks]
    path = checked_path(program, "program")
    code = read_program(path, evaluator.limits.imports)
    loaded = load_domain(domain) if tasks is None else open_domain(domain)
    # As under pytest, the tasks that synthesis saw are no part of the domain's score.
    provenance = read_provenance(path) if tasks is None else None
    seen = provenance.debugging_digests if provenance else ()
    cases: list[Case] = []
    verdicts = []
    settings = checked_settings(seed=evaluator.seed)
    for given in loaded.tasks if tasks is None else tasks:
        name, task = load_task(loaded, given, settings)
        if task.digest in seen:
            continue
        results = evaluator.run(code, task, range(shuffles))
        verdicts.append(all(result.solved for result in results))
        for result in results:
            result.require_verdict(name)
            plan = None if result.plan is None else tuple(map(bracketed, result.plan))
            text = "" if result.solved else explain(result, name, code, task)
            cases.append(
                Case(name, result.shuffle, str(result.outcome), plan, result.seconds, text)
            )
    if not verdicts:
        raise GenplanError(f"there is no task of {loaded.name} to evaluate {program} on")
    return Evaluation(tuple(cases), sum(verdicts), len(verdicts))


class _ProgramInputs(tuple[Any, ...]):
    values: dict[tuple[str, ...], Any]


def program_inputs(
    domain: DomainLike, task: TaskLike, shuffle: int = 0, seed: int = 0
) -> _ProgramInputs:
    """`objects`, `init` and `goal` as a program gets them in that case, and in that order.

    For a numeric task, `values` comes fourth. For any task, it is also an attribute.
    """
    settings, loaded = checked_settings(seed=seed), open_domain(domain)
    if isinstance(shuffle, bool) or not isinstance(shuffle, int) or shuffle < 0:
        raise GenplanError(f"shuffle: expected a whole number from 0, not {shuffle!r:.60}")
    _, problem = load_task(loaded, task, settings)
    check_expansion(problem)
    case_seed = input_seed(settings.seed or 0, problem, shuffle)
    given: Any = Inputs(packed_inputs(problem), case_seed, random.Random()).pass_to(
        lambda objects, init, goal, values: (objects, init, goal, values)
    )
    inputs = _ProgramInputs(given if problem.numeric else given[:3])
    inputs.values = given[3]
    return inputs
