"""Every case as a row, for those who make their own tables and plots."""

from pytest_genplan.reporting.layout import Exact, Row, Table, columns
from pytest_genplan.reporting.report import CaseRecord, Entry, Report
from pytest_genplan.reporting.scores import TaskScore, score_programs

_COLUMNS = columns(
    *("domain", "program", "model", "configuration", "run"),
    *("task", "file", "subfolder", "kind", "size", "shuffle"),
    *("outcome", "plan_length", "cost", "seconds"),
    *("task_solved", "task_cost", "bound", "bound_source", "task_quality", "cause"),
)


def case_table(report: Report) -> Table:
    scores = score_programs(report)
    entries = {entry.key: entry for entry in report.programs}
    tasks = {(*score.entry.key, task.name): task for score in scores for task in score.tasks}
    rows = tuple(
        _row(entries[c.domain, c.program], c, tasks.get((c.domain, c.program, c.task)))
        for c in report.cases
    )
    return Table("Cases (partial run)" if report.partial else "Cases", _COLUMNS, rows)


def _row(entry: Entry, case: CaseRecord, task: TaskScore | None) -> Row:
    made, bound = entry.origin, task.bound if task else None
    task = task or TaskScore((case,), 1)  # One that was left out has no score.
    return (
        *entry.key,
        *((made.model, made.configuration, made.run) if made else (None, None, None)),
        *(case.task, case.file, case.subfolder, case.kind.value, case.size, case.shuffle),
        *(case.outcome.value, case.plan_length, _exact(case.cost), _exact(case.seconds)),
        *(int(task.solved), _exact(task.cost)),
        *((_exact(bound.cost), bound.source) if bound else (None, None)),
        _exact(task.quality),
        case.cause or case.message,
    )


def _exact(value: float | None) -> Exact | None:
    return None if value is None else Exact(value)
