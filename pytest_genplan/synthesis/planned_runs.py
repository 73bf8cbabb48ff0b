"""Which runs a command asks for."""

from collections.abc import Sequence
from dataclasses import replace

from pytest_genplan.domains.folders import DomainFolder
from pytest_genplan.errors import GenplanError
from pytest_genplan.paths import search_path
from pytest_genplan.settings import Settings
from pytest_genplan.store.programs import FOLDER, model_folder
from pytest_genplan.synthesis.configurations import DEFAULT, find_configuration
from pytest_genplan.synthesis.spec import Job, noted_jobs

_RUNS = 3


def planned_jobs(settings: Settings, folders: Sequence[DomainFolder]) -> list[Job]:
    return (_recorded_jobs if settings.replay else _new_jobs)(settings, folders)


def _new_jobs(settings: Settings, folders: Sequence[DomainFolder]) -> list[Job]:
    if not _models(settings):
        raise GenplanError(
            "no model is named: give --model NAME (with pytest, --genplan-model), and either "
            "set OPENAI_API_KEY, name a service with --base-url URL, or answer from a chat "
            "window through --relay DIR; --replay rebuilds recorded runs without a model"
        )
    names = dict.fromkeys(settings.configs or [DEFAULT])
    configurations = [find_configuration(name, settings.project) for name in names]
    alike = dict(settings.params), settings.reasoning, float(settings.timeout), settings.memory
    return [
        Job(folder, model, configuration, number, *alike)
        for folder in folders
        for model in _models(settings)
        for configuration in configurations
        for number in range(1, (settings.runs or _RUNS) + 1)
    ]


def _recorded_jobs(settings: Settings, folders: Sequence[DomainFolder]) -> list[Job]:
    """The finished runs. A named configuration is tried on the answers of any of them."""
    configurations = [find_configuration(name, settings.project) for name in settings.configs]
    jobs: dict[tuple[str, str, str, int], Job] = {}
    recorded = [
        job
        for folder in folders
        for root in search_path(settings.project, FOLDER)
        for job in noted_jobs(folder, root, finished=True)
        if job.model in (settings.models or [job.model])
        and job.number <= (settings.runs or job.number)
    ]
    exact = [job for job in recorded if not configurations or job.configuration in configurations]
    derived = [replace(job, configuration=each) for job in recorded for each in configurations]
    for job in exact + derived:
        jobs.setdefault((job.folder.name, job.model, job.configuration.name, job.number), job)
    if not jobs:
        names = ", ".join(folder.name for folder in folders)
        by = f" by {', '.join(settings.models)}" if settings.models else ""
        raise GenplanError(
            f"nothing to replay: {settings.project / FOLDER} holds no finished run for {names}{by} "
            "(the recordings of the bundled programs are in the repository, not in the wheel)"
        )
    return list(jobs.values())


def needs_synthesis(settings: Settings, folders: Sequence[DomainFolder]) -> list[DomainFolder]:
    """The domains where a named model has no program yet, or has a run to finish."""
    own = settings.project / FOLDER
    # The bundled programs came through the relay too, but are not this user's answers.
    roots = [own] if settings.relay else search_path(settings.project, FOLDER)

    def lacks_program(folder: DomainFolder, model: str) -> bool:
        return not all(
            any(any((root / model_folder(folder.name, model)).glob(pattern)) for root in roots)
            for pattern in [f"{name}-run*.py" for name in settings.configs] or ["*.py"]
        )

    def interrupted(folder: DomainFolder) -> bool:
        begun = {job.program_path(own) for job in noted_jobs(folder, own, finished=False)}
        return any(job.program_path(own) in begun for job in _new_jobs(settings, [folder]))

    return [
        folder
        for folder in folders
        if any(lacks_program(folder, model) or interrupted(folder) for model in _models(settings))
    ]


def _models(settings: Settings) -> list[str]:
    return list(dict.fromkeys(settings.models or (["relay"] if settings.relay else [])))
