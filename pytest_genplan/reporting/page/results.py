"""A report's tasks, cases and causes, as the page's script gets them.

Tasks and cases are many, so each is a row of values. Each text is stored once, up to `ROOM` in all.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from pytest_genplan.reporting.guard import cost_changes
from pytest_genplan.reporting.report import CaseRecord, Report
from pytest_genplan.reporting.scores import (
    Cause,
    ProgramScore,
    TaskScore,
    causes_of,
    smallest_first,
)

ROOM = 3_000_000  # Characters.
LEFT_OUT = -1

# The script gets these too, and names the values of a row by them.
TASK_FIELDS = (
    *("name", "kind", "size", "outcome", "standing", "cases", "cost", "file", "pddl"),
    *("order_dependent", "known_timeout", "bound", "bound_source", "quality", "cost_change"),
)
CASE_FIELDS = (
    *("shuffle", "outcome", "seconds", "plan_length", "cost", "val"),
    *("cause", "message", "text"),
)


class Results:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._reruns = {entry.key: entry.rerun for entry in report.programs}
        self._causes: dict[tuple[str, str], list[tuple[Cause, bool]]] = defaultdict(list)
        for known in (False, True):
            for cause in causes_of(report, known=known):
                self._causes[cause.entry.key].append((cause, known))
        self.texts: dict[str, int] = {}  # Each with its position.
        self.left_out = 0
        room = ROOM
        for text in filter(None, dict.fromkeys(self._by_importance(report.cases))):
            if len(text) <= room:
                room -= len(text)
                self.texts[text] = len(self.texts)
            else:
                self.left_out += 1

    def of(self, score: ProgramScore) -> dict[str, Any]:
        tasks = sorted(score.tasks, key=smallest_first)
        positions = {task.name: position for position, task in enumerate(tasks)}
        causes = self._causes[score.entry.key]
        numbers = {
            (case.task, case.cause, case.outcome): number
            for number, (cause, _) in enumerate(causes)
            for case in cause.cases
        }

        changes = {
            change.task.name: (trend, change.old)
            for trend, each in cost_changes(self._report, score).items()
            for change in each
        }

        def place(case: CaseRecord) -> tuple[int, int]:
            return positions[case.task], case.shuffle

        def task_row(task: TaskScore) -> list[object]:
            causes = (numbers.get((case.task, case.cause, case.outcome)) for case in task.cases)
            cases = list(map(self._case, task.cases, causes))
            return self._task(task, cases=cases, cost_change=changes.get(task.name))

        return {
            "tasks": list(map(task_row, tasks)),
            "causes": [
                {
                    "title": cause.cause,
                    "known": known,
                    "members": list(map(place, cause.cases)),
                    "shrunk": cause.shrunk and place(cause.shrunk),
                    "counterexample": cause.shrunk and self._position(cause.shrunk.counterexample),
                }
                for cause, known in causes
            ],
        }

    def _by_importance(self, cases: Sequence[CaseRecord]) -> Iterator[str]:
        for cause, _ in (each for causes in self._causes.values() for each in causes):
            if shrunk := cause.shrunk:
                yield from (shrunk.counterexample, self._text(shrunk))
            yield from (cause.cases[0].message, self._text(cause.cases[0]), cause.cases[0].pddl)
        for case in sorted(cases, key=lambda case: (not case.cause, case.size)):
            if not case.left_out:
                yield from (case.file, case.message, self._text(case), case.pddl)

    def _text(self, case: CaseRecord) -> str:
        """Without the command, which the page shows apart."""
        rerun = case.text and self._reruns[case.domain, case.program]
        line = f"\nrerun: {rerun.command(case.task, case.shuffle)}" if rerun else ""
        return case.text.replace(line, "").rstrip()

    def _position(self, text: str) -> int | None:
        return self.texts.get(text, LEFT_OUT) if text else None

    def _task(self, task: TaskScore, **more: object) -> list[object]:
        pddl = next((case.pddl for case in task.cases if case.pddl), "")
        return _row(
            TASK_FIELDS,
            task,
            file=self._position(task.cases[0].file),
            pddl=self._position(pddl),
            bound=task.bound and task.bound.cost,
            bound_source=task.bound and task.bound.source,
            **more,
        )

    def _case(self, case: CaseRecord, cause: int | None) -> list[object]:
        message, text = self._position(case.message), self._position(self._text(case))
        return _row(CASE_FIELDS, case, cause=cause, message=message, text=text)


def _row(fields: Sequence[str], source: object, **given: object) -> list[object]:
    row = [given[name] if name in given else getattr(source, name) for name in fields]
    while row[-1] is None or row[-1] is False:
        row.pop()
    return row
