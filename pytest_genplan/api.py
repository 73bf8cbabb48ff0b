"""The Python interface. Its types are plain, so that the core can change behind them."""

import os
import random
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from numbers import Number
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, Any, TypeAlias

from pytest_genplan import solving
from pytest_genplan.domains.catalog import find_domain
from pytest_genplan.domains.folders import DomainFolder
from pytest_genplan.domains.pairing import DOMAIN_FILE, is_pddl
from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.evaluator import Evaluator, input_seed
from pytest_genplan.evaluation.explanation import explain
from pytest_genplan.evaluation.imports import read_program, refuse_missing
from pytest_genplan.evaluation.inputs import packed_inputs
from pytest_genplan.language import model
from pytest_genplan.language.formulas import bracketed
from pytest_genplan.language.goals import check_expansion
from pytest_genplan.language.interop import build_problem as build_problem
from pytest_genplan.language.interop import domain_from_pddl, task_from_pddl
from pytest_genplan.language.plans import parse_plan, read_plan
from pytest_genplan.language.reader import read_domain, read_task
from pytest_genplan.lookup import find_task
from pytest_genplan.sandbox.inputs import Inputs
from pytest_genplan.settings import OPTIONS, Settings, find_project
from pytest_genplan.store.programs import check_imports
from pytest_genplan.store.provenance import read_provenance
from pytest_genplan.validation.validator import Validator
from pytest_genplan.warm import kept, warm_evaluator
from pytest_genplan.wording import bounded

if TYPE_CHECKING:
    import pddl.core

PathLike: TypeAlias = str | os.PathLike[str]
DomainLike: TypeAlias = "Domain | PathLike | pddl.core.Domain"
TaskLike: TypeAlias = "PathLike | pddl.core.Problem"


@dataclass(frozen=True)
class Domain:
    """From `load_domain`. `tasks` holds the names of its evaluation tasks."""

    name: str
    tasks: tuple[str, ...]
    _model: model.Domain = field(repr=False)
    _folder: DomainFolder | None = field(default=None, repr=False)
    _is_file: bool = field(default=False, repr=False)  # Then no other domain file takes its place.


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


def load_domain(domain: DomainLike) -> Domain:
    """A domain by its name, its folder, its PDDL file, or as an object of the `pddl` package."""
    loaded = _open_domain(domain)
    if loaded is domain or loaded._folder is None:
        return loaded
    try:
        return replace(loaded, tasks=tuple(source.name for source in loaded._folder.evaluation))
    except GenplanError:
        if loaded._folder.place.is_chosen_file:  # It may lie in any folder, such as /tmp.
            return replace(loaded, _folder=None)
        raise


def _open_domain(domain: DomainLike) -> Domain:
    """Without a look for its tasks."""
    if isinstance(domain, Domain):
        return domain
    if not isinstance(domain, str | os.PathLike):
        converted = domain_from_pddl(domain)
        return Domain(converted.name, (), converted)
    path = _path(domain, "domain")
    # A file is known by the name in it, and is refused with the reader's own words.
    name = read_domain(path).name if is_pddl(path) and path.name != DOMAIN_FILE else ""
    folder = find_domain(os.fspath(domain), find_project())
    return Domain(name or folder.name, (), folder.domain, folder, is_pddl(path))


def validate_plan(domain: DomainLike, task: TaskLike, plan: PathLike | Iterable[str]) -> Validation:
    """Judge a plan file, or a list of actions such as `"(move a b)"`."""
    _, loaded = _load_task(_open_domain(domain), task)
    if isinstance(plan, str | os.PathLike):
        steps = read_plan(_path(plan, "plan"), loaded)
    else:
        actions = _checked(plan, Iterable, "plan", "a file or a list of actions")
        lines = [_checked(action, str, "plan", "actions as strings") for action in actions]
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
    settings = _settings(shuffles=shuffles, timeout=timeout, seed=seed)
    names = _import_names(allow_import)
    refuse_missing(names, [_path(program, "program").parent])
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
    path = _path(program, "program")
    code = read_program(path, evaluator.limits.imports)
    loaded = load_domain(domain) if tasks is None else _open_domain(domain)
    # As under pytest, the tasks that synthesis saw are no part of the domain's score.
    provenance = read_provenance(path) if tasks is None else None
    seen = provenance.debugging_digests if provenance else ()
    cases: list[Case] = []
    verdicts = []
    for given in loaded.tasks if tasks is None else tasks:
        name, task = _load_task(loaded, given)
        if task.digest in seen:
            continue
        results = evaluator.run(code, task, range(shuffles))
        verdicts.append(all(result.solved for result in results))
        for result in results:
            result.require_verdict(name)
            plan = None if result.plan is None else tuple(map(bracketed, result.plan))
            text = "" if result.solved else explain(result, task.name, code, task)
            cases.append(
                Case(name, result.shuffle, str(result.outcome), plan, result.seconds, text)
            )
    if not verdicts:
        raise GenplanError(f"there is no task of {loaded.name} to evaluate {program} on")
    return Evaluation(tuple(cases), sum(verdicts), len(verdicts))


def solve(
    domain: DomainLike,
    task: TaskLike,
    program: PathLike | None = None,
    *,
    planner: bool = True,
    timeout: float = 45,
    allow_import: str | Iterable[str] = (),
) -> list[str]:
    """A validated plan, as from `genplan solve`. The sandbox stays warm for the next call."""
    named = () if program is None else (_path(program, "program"),)
    settings = replace(
        _settings(timeout=timeout), programs=named, imports=_import_names(allow_import)
    )
    loaded = _kept_domain(domain, settings.project)
    try:
        name, problem = _load_task(loaded, task)
    except GenplanError:  # The kept domain may not know of a task that is new.
        name, problem = _load_task(_open_domain(domain), task)
    notes: list[str] = []
    folder_name = loaded._folder.name if loaded._folder else loaded.name
    paths = solving.kept_candidates(settings, folder_name, notes.append)
    evaluator = warm_evaluator(settings)
    result = solving.solve(evaluator, paths, problem, settings, notes.append, bool(planner))
    if result is None:
        tried = indent("\n".join(notes + ["no planner was asked"] * (not planner)), "  ")
        raise GenplanError(bounded(f"no valid plan was found for {name}:\n{tried}"))
    return list(map(bracketed, result.plan or ()))


def _kept_domain(domain: DomainLike, project: Path) -> Domain:
    if not isinstance(domain, str | os.PathLike):
        return _open_domain(domain)

    def sources(loaded: Domain) -> list[Path]:
        assert loaded._folder
        return [loaded._folder.place.file, project / "domains"]

    return kept((os.fspath(domain), Path.cwd()), partial(_open_domain, domain), sources)


class _ProgramInputs(tuple[Any, ...]):
    values: dict[tuple[str, ...], Any]


def program_inputs(
    domain: DomainLike, task: TaskLike, shuffle: int = 0, seed: int = 0
) -> _ProgramInputs:
    """`objects`, `init` and `goal` as a program gets them in that case, and in that order.

    For a numeric task, `values` comes fourth. For any task, it is also an attribute.
    """
    settings, loaded = _settings(seed=seed), _open_domain(domain)
    if isinstance(shuffle, bool) or not isinstance(shuffle, int) or shuffle < 0:
        raise GenplanError(f"shuffle: expected a whole number from 0, not {shuffle!r:.60}")
    if isinstance(task, str) and loaded._folder and not os.path.lexists(task):
        problem = find_task(loaded._folder, task, settings)
    else:
        _, problem = _load_task(loaded, task)
    check_expansion(problem)
    case_seed = input_seed(settings.seed or 0, problem, shuffle)
    given: Any = Inputs(packed_inputs(problem), case_seed, random.Random()).pass_to(
        lambda objects, init, goal, values: (objects, init, goal, values)
    )
    inputs = _ProgramInputs(given if problem.numeric else given[:3])
    inputs.values = given[3]
    return inputs


def synthesize(
    domain: Domain | PathLike,
    *,
    model: str | None = None,
    base_url: str | None = None,
    api_key_env: str | None = None,
    relay: PathLike | None = None,
    replay: bool = False,
    config: str | None = None,
    runs: int | None = None,
    debug_tasks: Iterable[PathLike] | PathLike = (),
    params: Mapping[str, Any] | None = None,
    generator: bool = False,
    start_from: PathLike | None = None,
    bounds: Iterable[PathLike] | PathLike = (),
    allow_import: str | Iterable[str] = (),
    progress: Callable[[str], None] = lambda line: None,
) -> list[Path]:
    """As `genplan synthesize`. Returns the programs, or the generator, that it stored."""
    from pytest_genplan.synthesis import campaign

    loaded = load_domain(domain)
    if loaded._folder is None:
        raise GenplanError(f"synthesis needs a domain folder with tasks; {loaded.name} has none")
    settings = _settings(
        models=model or None,
        base_url=base_url,
        api_key_env=api_key_env,
        relay=relay,
        replay=replay,
        configs=config or None,
        runs=runs,
    )
    params = _checked({} if params is None else params, Mapping, "params", "a dict")
    settings = replace(
        settings,
        params=tuple(params.items()),
        debug_tasks=_paths(debug_tasks, "debug_tasks"),
        generator=bool(generator),
        original=None if start_from is None else _path(start_from, "start_from"),
        bounds=_paths(bounds, "bounds"),
        imports=_import_names(allow_import),
    )
    check_imports(settings, [loaded._folder.name])
    _checked(progress, Callable, "progress", "a function")
    return campaign.synthesize(settings, [loaded._folder], progress)


def _settings(**given: Any) -> Settings:
    """Checked like the options of the same meaning."""
    values = {}
    for name, value in given.items():
        if value is not None:
            option = OPTIONS[name]
            if option.parse:
                _checked(value, str | Number | os.PathLike, option.flag, option.metavar or "")
                value = [str(value)] if option.repeatable else str(value)
            values[name] = option.value(value, option.flag, Path())
    return Settings(**values)


def _import_names(given: str | Iterable[str]) -> tuple[str, ...]:
    names = [given] if isinstance(given, str) or not isinstance(given, Iterable) else given
    return tuple(name for each in names for name in _settings(imports=each).imports)


def _checked(value: Any, kind: Any, argument: str, expected: str) -> Any:
    if not isinstance(value, kind):
        raise GenplanError(f"{argument}: expected {expected}, not {value!r:.60}")
    return value


def _paths(given: Iterable[PathLike] | PathLike, argument: str) -> tuple[Path, ...]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        given = [given]
    return tuple(_path(path, argument) for path in given)


def _path(value: object, argument: str) -> Path:
    name = os.fsdecode(_checked(value, str | os.PathLike, argument, "a path"))
    if "\0" in name:
        raise GenplanError(f"{argument}: expected a path, not {value!r:.60}")
    return Path(name)


def _load_task(domain: Domain, task: TaskLike) -> tuple[str, model.Task]:
    if not isinstance(task, str | os.PathLike):
        converted = task_from_pddl(task, domain._model)
        return converted.name, converted
    folder, path = domain._folder, _path(task, "task")
    if folder is None:
        return path.stem, read_task(task, domain._model)
    if isinstance(task, str) and (task in domain.tasks or not os.path.isfile(task)):  # noqa: PTH113
        for source in (*folder.evaluation, *folder.other):
            if source.name == task:
                return source.name, source.load()
    return path.stem, read_task(path, domain._model) if domain._is_file else folder.read_task(path)
