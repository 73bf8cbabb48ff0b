"""Carrying out all the runs of one command, side by side, on shared recordings."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event, Lock

from pytest_genplan.domains.folders import DomainFolder
from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.llm.budget import Allowance
from pytest_genplan.llm.protocol import AnswerPending, Model
from pytest_genplan.llm.recording import Recording
from pytest_genplan.llm.relay import Relay
from pytest_genplan.paths import search_path
from pytest_genplan.settings import Settings
from pytest_genplan.store.programs import FOLDER
from pytest_genplan.synthesis.judge import Judge
from pytest_genplan.synthesis.parallel import PAUSES, map_parallel
from pytest_genplan.synthesis.pipeline import carry_out
from pytest_genplan.synthesis.planned_runs import planned_jobs
from pytest_genplan.synthesis.spec import Job

Progress = Callable[[str], None]


def synthesize(
    settings: Settings, folders: Sequence[DomainFolder], progress: Progress
) -> list[Path]:
    """The programs that were stored. Raises `AnswerPending` or `BudgetSpent` to pause."""
    jobs = planned_jobs(settings, folders)
    progress = _one_at_a_time(progress)
    own = settings.project / FOLDER
    halt = Event()

    def work(recordings: Mapping[Path, Recording], job: Job) -> Path | None:
        if halt.is_set():
            return None
        try:
            recording = recordings[_recordings_folder(job, settings)]
            limited = replace(settings, timeout=job.timeout, memory=job.memory)
            with Evaluator.of(limited, seed=job.number) as evaluator:
                judge = Judge(job.folder.domain, evaluator, recording)
                path = carry_out(job, settings.project, judge, progress, halt)
            if recording.folder == job.recordings(own):
                job.write_note(own, finished=True)
            return path
        except PAUSES:
            raise
        except BaseException:
            halt.set()
            raise

    with _backend(settings, progress) as backend:
        places = {_recordings_folder(job, settings) for job in jobs}
        recordings = {place: Recording(place, backend) for place in places}
        for job in jobs:
            if not settings.replay and not job.note_path(own).exists():
                job.write_note(own, finished=False)
        try:
            paths = map_parallel(partial(work, recordings), jobs, at_once=settings.jobs)
        finally:
            halt.set()  # After Ctrl-C, the other threads must not go on spending.
    return [path for path in paths if path]


def _recordings_folder(job: Job, settings: Settings) -> Path:
    """The project's own. Replay, which stores nothing, may also read the bundled ones."""
    roots = search_path(settings.project, FOLDER) if settings.replay else []
    existing = (job.recordings(root) for root in roots if job.recordings(root).is_dir())
    return next(existing, job.recordings(settings.project / FOLDER))


@contextmanager
def _backend(settings: Settings, progress: Progress) -> Iterator[Model | None]:
    allowance = Allowance(settings.token_budget, settings.jobs)
    if settings.replay:
        yield None
    elif settings.relay:
        if settings.base_url:
            raise GenplanError("name a relay or a base URL, not both: only one of them can answer")
        relay = Relay(settings.relay)
        try:
            yield allowance.limit(relay)
        except AnswerPending:
            raise AnswerPending(relay.instructions()) from None
    else:
        from pytest_genplan.llm.service import Service  # Imports openai, which is slow.

        with closing(Service(settings.base_url, settings.api_key_env, progress)) as service:
            yield allowance.limit(service)
        progress(f"{allowance.spent.total:,} new tokens were spent")


def _one_at_a_time(progress: Progress) -> Progress:
    lock = Lock()

    def report(line: str) -> None:
        with lock:
            progress(line)

    return report
