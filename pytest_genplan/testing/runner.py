"""Runs the selected shuffles of a task in one go, and hands out their verdicts one by one."""

import traceback
from dataclasses import replace
from functools import cached_property

import pytest

from pytest_genplan.domains.folders import TaskSource
from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.baselines import run_planner
from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.evaluation.faults import Malfunction
from pytest_genplan.evaluation.result import Outcome, Result
from pytest_genplan.language.model import Task
from pytest_genplan.planners.fast_downward import Planner
from pytest_genplan.reporting.report import Case, Kind
from pytest_genplan.search.renamed import rename_objects
from pytest_genplan.testing.expectations import DIGEST_LENGTH
from pytest_genplan.testing.failures import Failures
from pytest_genplan.testing.subjects import PlannerSubject, ProgramSubject, Subject
from pytest_genplan.testing.suite import Batch, Brief, Slot
from pytest_genplan.testing.verdicts import Status, Verdict, status_of
from pytest_genplan.validation.validator import Validator
from pytest_genplan.wording import bounded, harmless_name, one_line

_OUR_OWN_SECONDS = 300  # For reading a task and judging its plans.
_TRACING_SLOWDOWN = 5


class Runner:
    def __init__(self, brief: Brief) -> None:
        self._brief = brief
        self._settings = brief.settings
        self._failures = Failures(brief)
        self._arcs: dict[Subject, set[tuple[int, int]]] = {}
        # Only the latest task and batch are kept.
        self._source: TaskSource | None = None
        self._tasks: dict[bool, Task] = {}  # By whether it is renamed.
        self._unreadable: GenplanError | None = None
        self._batch: Batch | None = None
        self._verdicts: dict[int, Verdict] = {}

    @cached_property
    def _evaluator(self) -> Evaluator:
        return Evaluator.of(self._settings, self._brief.seed)

    @property
    def validator(self) -> Validator:
        return self._evaluator.validator

    def describe(self) -> list[str]:
        return [
            f"validator: {self.validator.description}",
            f"confinement: {self._evaluator.confinement}",
        ]

    @property
    def backstop(self) -> float:
        """Seconds for pytest-timeout: more than the first case of a batch can rightly take."""
        settings = self._settings
        runs = 1 + _TRACING_SLOWDOWN * settings.cov + self._failures.tries
        return min(settings.timeout * settings.shuffles * runs + _OUR_OWN_SECONDS, 1e8)

    def close(self) -> None:
        if evaluator := self.__dict__.pop("_evaluator", None):
            evaluator.close()

    def verdict(self, batch: Batch, shuffle: int) -> Verdict:
        if self._batch is not batch or shuffle not in self._verdicts:
            self._verdicts = {verdict.case.shuffle: verdict for verdict in self._guarded(batch)}
            self._batch = batch
        return self._verdicts.pop(shuffle)

    def _guarded(self, batch: Batch) -> list[Verdict]:
        told = self._source is batch.slot.source and self._unreadable is not None
        try:
            return self._run(batch, self._load(batch.slot))
        except GenplanError as error:
            return self._errors(batch, str(error), str(error), told)
        except (Exception, pytest.fail.Exception) as error:  # The latter is pytest-timeout's.
            self.close()  # Its servers may be in the middle of a case.
            message = f"a fault of pytest-genplan: {type(error).__name__}: {error}"
            return self._errors(batch, message, f"{message}\n\n{traceback.format_exc()}", False)

    def _load(self, slot: Slot) -> Task:
        if self._source is not slot.source:
            self._source, self._tasks, self._unreadable = slot.source, {}, None
        if self._unreadable is not None:
            raise self._unreadable
        if False not in self._tasks:
            try:
                self._tasks[False] = slot.source.load()
            except GenplanError as error:
                self._unreadable = error
                raise
        renamed = slot.kind is Kind.RENAMED
        if renamed not in self._tasks:
            self._tasks[True] = rename_objects(self._tasks[False], self._brief.seed)
        return self._tasks[renamed]

    def _blank(self, batch: Batch) -> Case:
        """What the cases of a batch share, before anything is known of its task."""
        subject, slot = batch.subject, batch.slot
        domain, program = harmless_name(subject.domain), subject.name(self._settings.project)
        return Case(domain, program, slot.name, 0, Outcome.SKIPPED, None, 0.0, slot.kind)

    def _errors(self, batch: Batch, message: str, text: str, told: bool) -> list[Verdict]:
        """pytest hears of an error once, however many shuffles and programs it stops."""
        blank = self._blank(batch)
        cases = [replace(blank, shuffle=shuffle) for shuffle in batch.names]
        cases[0] = replace(
            cases[0],
            outcome=Outcome.ERROR,
            cause=one_line(f"error: {message}"),
            message=one_line(message),
            text=bounded(text),
        )
        verdicts = [Verdict(case, Status.SKIPPED, "this task had an error") for case in cases]
        if not told:
            verdicts[0] = Verdict(cases[0], Status.ERROR, cases[0].text)
        return verdicts

    def _run(self, batch: Batch, task: Task) -> list[Verdict]:
        subject, settings = batch.subject, self._settings
        blank = replace(self._blank(batch), digest=task.digest[:DIGEST_LENGTH], size=task.size)
        if isinstance(subject, PlannerSubject):
            planner, limits = Planner(subject.search), self._evaluator.limits
            results = [run_planner(planner, task, self.validator, limits)]
        else:
            seen = subject.provenance.debugging_digests if subject.provenance else ()
            if blank.kind is Kind.EVALUATION and task.digest in seen:
                blank = replace(blank, kind=Kind.DEBUGGING)
            expected, original = subject.expectations, self._tasks[False].digest[:DIGEST_LENGTH]
            if known := expected.of(blank.digest) or expected.inherited_from(original):
                blank = replace(blank, expected=known.under(self._brief.conditions(subject)))
                if known.times_out and not (settings.run_timeouts or settings.update):
                    reason = "known to time out; --genplan-run-timeouts runs it"
                    cases = [replace(blank, shuffle=shuffle) for shuffle in batch.names]
                    return [Verdict(case, Status.XFAILED, reason) for case in cases]
            results = self._evaluator.run(subject.program, task, list(batch.names))

        verdicts: list[Verdict] = []
        for result in results:
            case = _case(blank, result)
            status, text = status_of(case, settings, planner=isinstance(subject, PlannerSubject))
            if result.fault is not None:
                case, failure = self._failures.describe(
                    self._evaluator, batch, task, result, case, status
                )
                text = text or failure
            verdicts.append(Verdict(case, status, text, self._new_arcs(subject, task, result)))
        verdicts[0] = replace(verdicts[0], warnings=tuple(task.warnings))
        return verdicts

    def _new_arcs(
        self, subject: Subject, task: Task, result: Result
    ) -> tuple[tuple[int, int], ...]:
        if not self._settings.cov or not isinstance(subject, ProgramSubject):
            return ()
        if result.outcome in (Outcome.SKIPPED, Outcome.ERROR):
            return ()
        # A case that timed out would only do so again, and one second shows where it loops.
        limit = self._settings.timeout
        seconds = min(limit, 1) if result.outcome is Outcome.TIMEOUT else limit * _TRACING_SLOWDOWN
        sent = self._arcs.setdefault(subject, set())
        new = self._evaluator.arcs(subject.program, task, result.shuffle, seconds=seconds) - sent
        sent |= new
        return tuple(new)


def _case(blank: Case, result: Result) -> Case:
    cause = message = ""
    if result.fault is not None:
        message = one_line(result.fault.describe())
        # A fault of ours has only its text to tell it from another.
        ours = isinstance(result.fault, Malfunction)
        cause = one_line(f"error: {message}" if ours else result.cause)
    return replace(
        blank,
        shuffle=result.shuffle,
        outcome=result.outcome,
        plan_length=None if result.plan is None else len(result.plan),
        seconds=round(result.seconds, 6),
        cost=result.cost,
        val=result.val,
        cause=cause,
        message=message,
    )
