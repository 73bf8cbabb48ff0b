"""Carrying out all the runs of one command, side by side, on shared recordings."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event, Lock

from pytest_genplan.domains.folders import DomainFolder
from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.evaluation.program import Program
from pytest_genplan.llm.budget import Allowance
from pytest_genplan.llm.protocol import AnswerPending, Model, NotRecorded
from pytest_genplan.llm.recording import Recording
from pytest_genplan.llm.relay import Relay
from pytest_genplan.llm.service import Service
from pytest_genplan.paths import search_path
from pytest_genplan.settings import Settings
from pytest_genplan.store.generators import written_for
from pytest_genplan.store.notes import note_path, write_note
from pytest_genplan.store.programs import FOLDER, recordings_beside
from pytest_genplan.store.provenance import Provenance, save_empty_run, save_program
from pytest_genplan.synthesis import resuming
from pytest_genplan.synthesis.originals import changes_since_start, install_helpers
from pytest_genplan.synthesis.parallel import PAUSES, map_parallel
from pytest_genplan.synthesis.pipeline import Product, carry_out
from pytest_genplan.synthesis.planned_runs import generator_runs, planned_runs, recorded_generators
from pytest_genplan.synthesis.restoring import restore
from pytest_genplan.synthesis.run import Run
from pytest_genplan.synthesis.spec import RunSpec

Progress = Callable[[str], None]


def synthesize(
    settings: Settings, folders: Sequence[DomainFolder], progress: Progress
) -> list[Path]:
    """The programs or generators that were stored. Raises `Paused` if it must be run again."""
    specs = planned_runs(settings, folders)
    lock = Lock()

    def in_turn(line: str) -> None:
        with lock:
            progress(line)

    with _backend(settings, in_turn) as backend:
        if settings.replay and not (settings.generator or settings.configs):
            _Campaign(settings, backend, in_turn).carry_out(recorded_generators(settings, folders))
        return _Campaign(settings, backend, in_turn).carry_out(specs)


class _Campaign:
    def __init__(self, settings: Settings, backend: Model | None, progress: Progress) -> None:
        self._settings = settings
        self._project = settings.project
        self._own = settings.project / FOLDER
        self._backend = backend
        self._progress = progress
        self._recordings: dict[Path, Recording] = {}
        self._halt = Event()
        self._generator_turns: dict[Path, Lock] = {}

    def carry_out(self, specs: Sequence[RunSpec]) -> list[Path]:
        for spec in specs:
            install_helpers(spec, self._own)
            for change in changes_since_start(spec, self._settings) if self._backend else ():
                self._progress(f"{spec}: {change}")
        if self._backend:
            guided = [spec for spec in specs if spec.configuration.has_rounds]
            resuming.pause_if_outdated([*specs, *generator_runs(guided)], self._own, self._rehearse)
            for spec in specs:
                if not spec.stored_note(self._own):
                    self._note_unfinished(spec, ())
        try:
            paths = map_parallel(self._work, specs, at_once=self._settings.jobs)
        finally:
            self._halt.set()  # After Ctrl-C, the other threads must not go on spending.
        return [path for path in paths if path]

    def _work(self, spec: RunSpec) -> Path | None:
        if self._halt.is_set():
            return None
        try:
            return spec.program_path(self._own) if self._complete(spec).program else None
        except (*PAUSES, NotRecorded):
            raise
        except BaseException:
            self._halt.set()
            raise

    def _complete(self, spec: RunSpec) -> Product:
        root, project = self._root(spec), self._project
        made = resuming.finished_story(spec, root, project)
        stays = not self._backend or (
            made and resuming.has_same_inputs(spec, made, project, self._rehearse)
        )
        with self._run(spec, root, None if stays else self._backend, self._progress) as run:
            product = self._replay(run, root, made) if stays else self._record(run)
        run.stage = "done"
        path = spec.program_path(self._own)
        if product.program is None:
            save_empty_run(path, product.provenance)
            if not spec.writes_generator:  # The generator's stage has already reported it.
                run.say("no program: the model never gave a complete answer with code")
        else:
            if copy := save_program(path, product.program, product.strategy, product.provenance):
                run.say(f"your edited program is kept as {copy.relative_to(project)}")
            score = product.provenance.debugging
            feat = "is stored" if spec.writes_generator else f"solves {score} debugging tasks"
            if (made := product.provenance).code_hash == made.original_hash:
                feat += ", and is the same program as the original"
            run.say(f"{path.relative_to(project)} {feat}")
        if root == self._own and not (stays and spec.is_finished(root)):
            inputs = resuming.hash_inputs(spec, project)
            write_note(note_path(path), spec.note(finished=True, inputs=inputs))
        return product

    def _generator(
        self, spec: RunSpec, root: Path, backend: Model | None, progress: Progress
    ) -> tuple[Program | None, Provenance]:
        """The task generator of the run's model. If none is stored, it is written or replayed."""
        spec = spec.for_generator()
        path = spec.program_path(root)
        with self._generator_turns.setdefault(path, Lock()):
            if made := written_for(path, spec.folder.domain):
                return Program.read(path), made
            if backend:
                product = self._complete(spec)
            else:
                with self._run(spec, root, None, progress) as run:
                    product = carry_out(run)
        return product.program, product.provenance

    def _record(self, run: Run) -> Product:
        self._note_unfinished(run.spec, None)  # A kill leaves no time to list the requests.
        try:
            return carry_out(run)
        finally:
            self._note_unfinished(run.spec, tuple(sorted(run.answered)))

    def _replay(self, run: Run, root: Path, made: Provenance | None) -> Product:
        """Replay the run exactly. If that no longer gives `made`, restore it from its story."""
        try:
            product = carry_out(run)
            if made is None or product.provenance == made:
                return product
        except NotRecorded:
            made = made or resuming.derived_story(run.spec, root, self._project)
            if made is None:
                raise
        product = restore(run.spec.program_path(root), made, run.spec)
        run.stage, run.story = "done", list(made.story)
        run.say(
            "today's prompts or stages differ, so the program was cut out of the recorded answer "
            "and checked against its hash; to record the run afresh, delete its provenance"
        )
        return product

    def _rehearse(self, spec: RunSpec) -> Run:
        with self._run(spec, self._own, None, lambda line: None) as run, suppress(NotRecorded):
            carry_out(run)
        return run

    @contextmanager
    def _run(
        self, spec: RunSpec, root: Path, backend: Model | None, progress: Progress
    ) -> Iterator[Run]:
        recording = Recording(recordings_beside(spec.program_path(root)), backend)
        if backend:  # Runs that share a recording pay for a request once.
            recording = self._recordings.setdefault(recording.folder, recording)
        # The limits are the run's, but only this command's options can turn confinement off.
        limited = replace(self._settings, timeout=spec.timeout, memory=spec.memory)
        with Evaluator.of(limited, seed=spec.number) as evaluator:
            generator = partial(self._generator, spec, root, backend, progress)
            yield Run(spec, self._project, evaluator, recording, progress, self._halt, generator)

    def _root(self, spec: RunSpec) -> Path:
        """Where its recordings are. Replay, which adds none, may also read the bundled ones."""
        roots = [] if self._backend else search_path(self._project, FOLDER)
        found = (root for root in roots if recordings_beside(spec.program_path(root)).is_dir())
        return next(found, self._own)

    def _note_unfinished(self, spec: RunSpec, requests: tuple[str, ...] | None) -> None:
        """A finished run keeps its note until the one that replaces it is finished too."""
        note = spec.stored_note(self._own)
        if not (note and note.finished):
            path = note_path(spec.program_path(self._own))
            write_note(path, spec.note(finished=False, requests=requests))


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
        with closing(Service(settings.base_url, settings.api_key_env, progress)) as service:
            yield allowance.limit(service)
        progress(f"{allowance.spent.total:,} new tokens were spent")
