"""The text of a failure. Of thousands that fail alike, a few are explained and fewer shrunk."""

from collections import defaultdict
from dataclasses import dataclass, replace

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.evaluation.explanation import explain
from pytest_genplan.evaluation.result import Outcome, Result
from pytest_genplan.language.model import Task
from pytest_genplan.language.writer import format_task
from pytest_genplan.paths import relative_if_inside
from pytest_genplan.reporting.report import Case, Expected, Kind
from pytest_genplan.search.counterexamples import minimize
from pytest_genplan.testing.rerun import Rerun
from pytest_genplan.testing.subjects import ProgramSubject, Subject
from pytest_genplan.testing.suite import Batch, Brief, Slot
from pytest_genplan.testing.verdicts import Status
from pytest_genplan.wording import bounded, harmless

_EXPLAINED_TASKS = 10
_SHRUNK_TASKS = 2
_LONGEST_KEPT = 100_000  # Characters of PDDL, unless the task is to be saved.


@dataclass
class _Tally:
    """Of the tasks on which one program has failed in one way."""

    tasks: int = 0
    shrunk: int = 0
    smallest: int = 0
    latest: Slot | None = None
    in_full: bool = True

    def count(self, slot: Slot, size: int) -> bool:
        """Whether this is the task's first such case. The smallest task is always explained."""
        if self.latest is slot:
            return False
        self.in_full = self.tasks < _EXPLAINED_TASKS or size < self.smallest
        self.smallest = min(self.smallest, size) if self.tasks else size
        self.tasks += 1
        self.latest = slot
        return True


class Failures:
    def __init__(self, brief: Brief) -> None:
        self._brief = brief
        self._settings = settings = brief.settings
        self._tallies: dict[tuple[Subject, str, Status], _Tally] = defaultdict(_Tally)
        self._reruns: dict[Subject, Rerun] = {}
        # A plain regression run stays quick; one that searches for counterexamples shrinks them.
        asked = settings.save_counterexamples or "shrink" in brief.typed
        self._searching = bool(settings.fuzz or settings.rename or asked)
        self.tries = settings.shrink if self._searching else 0

    def describe(
        self,
        evaluator: Evaluator,
        batch: Batch,
        task: Task,
        result: Result,
        case: Case,
        status: Status,
    ) -> tuple[Case, str]:
        """The case with what the report keeps of its failure, and the text for pytest."""
        subject, slot = batch.subject, batch.slot
        tally = self._tallies[subject, case.cause, status]
        first = tally.count(slot, case.size)
        if tally.in_full:
            program = subject.program if isinstance(subject, ProgramSubject) else None
            parts = [bounded(explain(result, replace(task, name=slot.name), program))]
        else:
            parts = [f"task {slot.name}, shuffle {case.shuffle}: {case.outcome}\n{case.message}"]
        if case.failed and case.expected is Expected.SOLVED:
            parts[0] = f"regression: {parts[0]}"

        wanted = status is Status.FAILED or (case.failed and self._settings.save_counterexamples)
        if first and wanted and tally.shrunk < _SHRUNK_TASKS and self._may_shrink(batch):
            tally.shrunk += 1
            try:
                pddl, text = self._shrink(evaluator, batch, task, result)
            except GenplanError as error:
                pddl, text = "", f"could not be shrunk: {error}"
            case = replace(case, counterexample=pddl)
            parts += [bounded(text)] if text else []

        parts.append(harmless("\n".join(self._footer(batch, case))))
        text = "\n\n".join(parts)
        return (replace(case, text=text) if first and tally.in_full else case), text

    def _may_shrink(self, batch: Batch) -> bool:
        is_program = isinstance(batch.subject, ProgramSubject)
        return self._searching and is_program and batch.slot.kind is not Kind.SAVED

    def _shrink(
        self, evaluator: Evaluator, batch: Batch, task: Task, result: Result
    ) -> tuple[str, str]:
        """The counterexample as PDDL, and what the failure says of it."""
        subject, slot = batch.subject, batch.slot
        assert isinstance(subject, ProgramSubject)
        small = minimize(
            evaluator,
            subject.program,
            slot.source,
            result,
            shuffles=sorted(range(self._settings.shuffles), key=lambda n: n != result.shuffle),
            tries=self.tries,
            rename_seed=self._brief.seed if slot.kind is Kind.RENAMED else None,
        )
        smaller = small.task.size < task.size
        if not smaller and slot.kind is Kind.EVALUATION:
            return "", ""  # It is in a file already.
        shown = replace(small.task, name="counterexample")
        pddl = format_task(shown)
        if smaller:
            heading = f"shrunk from size {task.size} to {shown.size}, it fails in the same way"
            text = f"{heading}:\n{pddl}\n{explain(small.result, shown, subject.program)}"
        else:
            text = f"the task:\n{pddl.rstrip()}"
        if self._settings.save_counterexamples:
            return pddl, text
        hint = "to test this task from now on, add --genplan-save-counterexamples"
        return pddl if len(pddl) <= _LONGEST_KEPT else "", f"{text}\n\n{hint}"

    def _footer(self, batch: Batch, case: Case) -> list[str]:
        subject, slot = batch.subject, batch.slot
        lines = []
        if isinstance(subject, ProgramSubject) and case.outcome is not Outcome.ERROR:
            known = subject.expectations.of(case.digest)
            if known and known.conditions != (now := self._brief.conditions(subject)):
                lines.append(f"expected with {known.conditions}, but this run has {now}")
            elif not known and slot.kind is Kind.EVALUATION and subject.expectations.entries:
                changed = subject.expectations.knows_name(slot.name)
                lines.append(
                    f"no expected result: the task {'has changed' if changed else 'is new'}"
                )
        if slot.source.path:
            renamed = ", with its objects renamed" if slot.kind is Kind.RENAMED else ""
            lines.append(f"file: {relative_if_inside(slot.source.path, self._brief.here)}{renamed}")
        if subject not in self._reruns:
            self._reruns[subject] = Rerun(self._brief, subject, slot.folder)
        return [*lines, f"rerun: {self._reruns[subject].command(batch.names[case.shuffle])}"]
