"""Which runs a command asks for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

from pytest_genplan.domains.bounds import STORED_PLAN, BoundsFile, best_known, read_bounds
from pytest_genplan.domains.debugging import for_synthesis
from pytest_genplan.domains.folders import DomainFolder, readable
from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.imports import available
from pytest_genplan.paths import search_path
from pytest_genplan.settings import Settings
from pytest_genplan.store.programs import FOLDER, model_folder
from pytest_genplan.synthesis.configurations import DEFAULT, find_configuration
from pytest_genplan.synthesis.originals import name_of, runs_from
from pytest_genplan.synthesis.spec import RunSpec, noted_runs

_RUNS = 3


def planned_runs(settings: Settings, folders: Sequence[DomainFolder]) -> list[RunSpec]:
    if settings.generator and (settings.configs or settings.runs):
        raise GenplanError("--generator takes no --config or --runs: a model writes one generator")
    if settings.original and (settings.generator or len(folders) != 1):
        raise GenplanError("--from takes one domain, and no --generator: it names one program")
    folders = _as_shown(settings, folders)
    if settings.replay:
        return _recorded_runs(settings, folders)
    specs = _new_runs(settings, folders)
    return generator_runs(specs) if settings.generator else specs


def generator_runs(specs: Sequence[RunSpec]) -> list[RunSpec]:
    """One for each domain and model among `specs`."""
    return list({(spec.folder, spec.model): spec.for_generator() for spec in specs}.values())


def recorded_generators(settings: Settings, folders: Sequence[DomainFolder]) -> list[RunSpec]:
    finished = _finished(settings, _as_shown(settings, folders))
    return [spec for spec in finished if spec.writes_generator]


def _as_shown(settings: Settings, folders: Sequence[DomainFolder]) -> list[DomainFolder]:
    return [for_synthesis(each, settings.debug_tasks, replay=settings.replay) for each in folders]


def _finished(settings: Settings, folders: Sequence[DomainFolder]) -> list[RunSpec]:
    return [
        spec
        for folder in folders
        for root in search_path(settings.project, FOLDER)
        for spec in noted_runs(folder, root, finished=True)
        if spec.model in (settings.models or [spec.model])
        and (
            spec.original and spec.original.path == name_of(settings.original, settings.project)
            if settings.original
            else spec.number <= (settings.runs or spec.number)
        )
    ]


def _new_runs(settings: Settings, folders: Sequence[DomainFolder]) -> list[RunSpec]:
    if not _models(settings):
        raise GenplanError(
            "no model is named: give --model NAME (with pytest, --genplan-model), and either "
            "set OPENAI_API_KEY, name a service with --base-url URL, or answer from a chat "
            "window through --relay DIR; --replay rebuilds recorded runs without a model"
        )
    names = dict.fromkeys(settings.configs or [DEFAULT])
    configurations = [find_configuration(name, settings.project) for name in names]
    limits = float(settings.timeout), settings.memory, settings.unconfined
    firsts = [
        RunSpec(folder, model, configuration, 1, dict(settings.params), settings.reasoning, *limits)
        for folder in folders
        for model in _models(settings)
        for configuration in configurations
    ]
    files = read_bounds(settings.bounds)
    firsts = [replace(spec, bounds=_training_bounds(spec, files)) for spec in firsts]
    if settings.original:
        return [spec for first in firsts for spec in runs_from(settings, first, settings.runs or 1)]
    # A model is told of these, so a helper of another domain's programs is not among them.
    allowed, root = sorted(set(settings.imports)), settings.project / FOLDER
    firsts = [replace(s, imports=available(allowed, [s.program_path(root).parent])) for s in firsts]
    return [s for first in firsts for s in islice(_numbered(first, root), settings.runs or _RUNS)]


def _numbered(first: RunSpec, root: Path) -> Iterator[RunSpec]:
    """Runs 1, 2 and so on, skipping those made with `--from`, whose programs must stay."""
    for spec in (replace(first, number=number) for number in count(1)):
        if not ((note := spec.stored_note(root)) and note.original):
            yield spec


def _training_bounds(spec: RunSpec, files: Sequence[BoundsFile]) -> tuple[tuple[str, float], ...]:
    """The best known costs of the training tasks, by digest.

    A key such as `easy/p01.pddl` is ignored if it also matches an evaluation task.
    """
    if not (files and spec.configuration.optimized_rounds):
        return ()
    training = (*spec.folder.debugging, *spec.folder.spare)
    own = {source.file for source in training}
    held_out = [s.file for s in spec.folder.evaluation if s.file and s.file not in own]
    usable = []
    for file in files:
        theirs = set[object]().union(*map(file.keys_for, held_out))
        usable.append(replace(file, costs={k: v for k, v in file.costs.items() if k not in theirs}))
    bounds = ((task, best_known(source, task, usable)) for task, source in readable(training))
    return tuple((task.digest, b.cost) for task, b in bounds if b and b.source != STORED_PLAN)


def _recorded_runs(settings: Settings, folders: Sequence[DomainFolder]) -> list[RunSpec]:
    """The finished runs. A named configuration is also replayed on other runs' answers."""
    configurations = [find_configuration(name, settings.project) for name in settings.configs]
    specs: dict[tuple[str, str, str, int], RunSpec] = {}
    finished = _finished(settings, folders)
    recorded = [spec for spec in finished if spec.writes_generator == settings.generator]
    exact = [
        spec for spec in recorded if not configurations or spec.configuration in configurations
    ]
    whole = [spec for spec in recorded if not spec.original]
    derived = [replace(spec, configuration=each) for spec in whole for each in configurations]
    for spec in exact + derived:
        specs.setdefault((spec.folder.name, spec.model, spec.configuration.name, spec.number), spec)
    if not specs and (settings.generator or configurations or not finished):
        names = ", ".join(folder.name for folder in folders)
        by = f" by {', '.join(settings.models)}" if settings.models else ""
        raise GenplanError(
            f"nothing to replay: {settings.project / FOLDER} holds no finished run for {names}{by} "
            "(the recordings of the bundled programs are in the repository, not in the wheel)"
        )
    return list(specs.values())


def needs_synthesis(settings: Settings, folders: Sequence[DomainFolder]) -> list[DomainFolder]:
    """The domains where a named model has no program yet, or has a run to finish."""
    own = settings.project / FOLDER
    # The bundled programs came through the relay too, but are not this user's answers.
    roots = [own] if settings.relay else search_path(settings.project, FOLDER)

    def lacks_program(folder: DomainFolder, model: str) -> bool:
        return not all(
            any(
                path.stem not in settings.imports
                for root in roots
                for path in (root / model_folder(folder.name, model)).glob(pattern)
            )
            for pattern in [f"{name}-run*.py" for name in settings.configs] or ["*.py"]
        )

    def interrupted(folder: DomainFolder) -> bool:
        begun = {spec.program_path(own) for spec in noted_runs(folder, own, finished=False)}
        return any(spec.program_path(own) in begun for spec in _new_runs(settings, [folder]))

    return [
        folder
        for folder in folders
        if any(lacks_program(folder, model) or interrupted(folder) for model in _models(settings))
    ]


def _models(settings: Settings) -> list[str]:
    return list(dict.fromkeys(settings.models or (["relay"] if settings.relay else [])))
