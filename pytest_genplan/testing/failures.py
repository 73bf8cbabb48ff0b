"""The text of a failure. Of thousands that fail alike, a few are explained and fewer shrunk."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.evaluation.explanation import explain
from pytest_genplan.evaluation.result import Outcome, Result
from pytest_genplan.paths import relative_if_inside
from pytest_genplan.reporting.report import CaseRecord, Expectation, Kind
from pytest_genplan.testing.counterexamples import shrink_failure, spelt_out
from pytest_genplan.testing.rerun import rerun_of
from pytest_genplan.testing.slots import Slot
from pytest_genplan.testing.subjects import Subject
from pytest_genplan.testing.suite import Brief
from pytest_genplan.wording import bounded, harmless

_EXPLAINED_TASKS = 10
_SHRUNK_TASKS = 2
_LONGEST_WITH_LOCALS = 64_000


@dataclass
class _Tally:
    """Counts the tasks on which one program has failed in one way."""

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


class FailureWriter:
    def __init__(self, brief: Brief, subject: Subject, all_locals: bool = False) -> None:
        self._all_locals = all_locals
        self._brief = brief
        self._subject = subject
        self._tallies: dict[tuple[str, str], _Tally] = defaultdict(_Tally)

    def describe(
        self, evaluator: Evaluator, slot: Slot, result: Result, case: CaseRecord
    ) -> tuple[CaseRecord, str]:
        """The case with what the report keeps of its failure, and the text for pytest."""
        settings, subject, program = self._brief.settings, self._subject, self._subject.program
        excuse = subject.excuse(case, settings)
        tally = self._tallies[case.cause, excuse]
        # If the task itself failed in this way, the names are not to blame.
        repeats = slot.kind is Kind.RENAMED and tally.latest and tally.latest.source is slot.source
        first = tally.count(slot, case.size)
        if tally.in_full:
            task = slot.load() if result.plan is not None else None
            text = explain(result, slot.name, program, task, all_locals=self._all_locals)
            parts = [bounded(text, _LONGEST_WITH_LOCALS) if self._all_locals else bounded(text)]
        else:
            parts = [f"task {slot.name}, shuffle {case.shuffle}: {case.outcome}\n{case.message}"]
        if case.failed and case.expected is Expectation.SOLVED:
            parts[0] = f"regression: {parts[0]}"

        wanted = case.failed and (settings.save_counterexamples or not case.may_fail)
        allowed = self._brief.shrinks and slot.kind not in (Kind.SAVED, Kind.RESTARTED)
        is_new = first and not repeats
        if program and is_new and wanted and allowed and tally.shrunk < _SHRUNK_TASKS:
            tally.shrunk += 1
            pddl, text = shrink_failure(evaluator, program, slot, result, settings)
            case = replace(case, counterexample=pddl)
            parts += [bounded(text)] if text else []
        elif slot.start and first and tally.in_full:
            parts.append(bounded(spelt_out(slot.start)))

        parts.append(harmless("\n".join(self._footer(slot, case))))
        text = "\n\n".join(parts)
        return (replace(case, text=text) if first and tally.in_full else case), text

    def _footer(self, slot: Slot, case: CaseRecord) -> Iterator[str]:
        subject = self._subject
        if subject.misfit:
            yield f"the program was {subject.misfit}"
        if subject.known and case.outcome is not Outcome.ERROR:
            known = subject.known.get(case.digest)
            if known and known.conditions != (now := self._brief.conditions(subject)):
                yield f"expected with {known.conditions}, but this run has {now}"
            elif not known and slot.kind.is_of_folder:
                changed = any(each.task == slot.name for each in subject.known.values())
                yield f"no expected result: the task {'has changed' if changed else 'is new'}"
        if slot.story:
            yield slot.story
        if slot.source.path:
            renamed = ", with its objects renamed" if slot.kind is Kind.RENAMED else ""
            yield f"file: {relative_if_inside(slot.source.path, self._brief.here)}{renamed}"
        rerun = rerun_of(self._brief, subject, slot.folder)
        yield f"rerun: {rerun.command(slot.name, case.shuffle)}"
