"""A comparison in words and tables."""

from collections.abc import Iterator, Sequence
from math import fsum, inf
from statistics import fmean

from pytest_genplan.reporting.comparison import (
    TIME_FACTOR,
    TIME_SECONDS,
    Change,
    ProgramPair,
    TaskPair,
)
from pytest_genplan.reporting.layout import Cell, Exact, Figure, Growth, Row, Table, columns, growth
from pytest_genplan.reporting.merging import CONDITIONS
from pytest_genplan.reporting.report import Kind, Report
from pytest_genplan.reporting.scores import ProgramScore, TaskScore
from pytest_genplan.reporting.tables import describe_gap, name_tasks
from pytest_genplan.wording import counted

MOST_ROWS = 10


def describe_outcome(pairs: Sequence[ProgramPair]) -> str:
    counts = (f"{sum(len(pair.changed(change)) for pair in pairs)} {change}" for change in Change)
    return f"Of {counted(sum(len(pair.tasks) for pair in pairs), 'task')}: {', '.join(counts)}."


def describe_differences(old: Report, new: Report, pairs: Sequence[ProgramPair]) -> Iterator[str]:
    """What may explain a change, other than the programs."""
    values = {name: (getattr(old, name), getattr(new, name)) for name in CONDITIONS}
    if other := [f"{name} {a} against {b}" for name, (a, b) in values.items() if a != b]:
        yield f"The runs differ, which can change results: {', '.join(other)}."
    # A suite's hash covers the domain and the names of the tasks, which a whole run shows.
    edited = {p.new.domain for p in pairs if p.old.suite != p.new.suite and p.same_task_names}
    if edited and not (old.partial or new.partial):
        yield f"The domain file differs, which can change results: {', '.join(sorted(edited))}."
    for side, report in ({"": old} if old is new else {"Old: ": old, "New: ": new}).items():
        if report.partial:
            yield side + describe_gap(report)


def comparison_tables(
    pairs: Sequence[ProgramPair],
    only_old: Sequence[ProgramScore],
    only_new: Sequence[ProgramScore],
    most_rows: int | None,
) -> list[Table]:
    compared = [pair for pair in pairs if pair.tasks]
    tables = (
        _solved(compared),
        _cost_and_time(compared),
        _changes(compared, most_rows),
        _left_out(pairs, only_old, only_new),
    )
    return [table for table in tables if table.rows]


def _solved(pairs: Sequence[ProgramPair]) -> Table:
    qualities = [_qualities(pair) for pair in pairs]
    scored = any(old is not None for old, _ in qualities)
    rows = tuple(
        (
            *pair.heading,
            len(pair.tasks),
            *(sum(task.solved for task in side) for side in zip(*pair.tasks, strict=True)),
            *(len(pair.changed(change)) for change in (Change.LOST, Change.GAINED)),
            *(quality if scored else ()),
        )
        for pair, quality in zip(pairs, qualities, strict=True)
    )
    heads = (
        *columns("domain", "program", "tasks"),
        *columns("old", "new", "lost", "gained", group="solved"),
        *(columns("old", "new", group="quality") if scored else ()),
    )
    note = "Quality is over the evaluation tasks with a bound, the lower of the two sides'."
    return Table("Tasks solved", heads, rows, notes=(note,) if scored else ())


def _qualities(pair: ProgramPair) -> tuple[Cell, Cell]:
    tasks = [t for t in pair.tasks if t.new.bound and t.old.kind is t.new.kind is Kind.EVALUATION]
    if not tasks:
        return None, None
    old, new = (Figure(fsum(t.quality or 0 for t in side), 2) for side in zip(*tasks, strict=True))
    return old, new


def _cost_and_time(pairs: Sequence[ProgramPair]) -> Table:
    rows = []
    for pair in pairs:
        costs = [task.costs for task in pair.tasks if task.costs]
        if seconds := [task.seconds for task in pair.tasks if task.seconds]:
            rows.append((*pair.heading, len(seconds), *_means(costs, 1), *_means(seconds, 4)))
    heads = (
        *columns("domain", "program", "tasks"),
        *columns("old", "new", "change", group="cost"),
        *columns("old", "new", "change", group="seconds"),
    )
    note = "Means over the tasks that both solve. A task costs what its worst shuffle's plan does."
    return Table("Cost and time", heads, tuple(rows), notes=(note,))


def _means(values: Sequence[tuple[float, float]], decimals: int) -> Row:
    if not values:
        return None, None, None
    old, new = map(fmean, zip(*values, strict=True))
    return Figure(old, decimals), Figure(new, decimals), growth(old, new)


def _changes(pairs: Sequence[ProgramPair], most_rows: int | None) -> Table:
    rows: list[Row] = []
    hidden = 0
    for change in Change:
        for pair in pairs:
            each = [
                (*pair.heading, task.new.name, change.value, *_cells(task, change))
                for task in pair.changed(change)
            ]
            each.sort(key=lambda row: -abs(row[-1]) if isinstance(row[-1], Growth) else -inf)
            shown = each if change is Change.LOST else each[:most_rows]
            rows += shown
            hidden += len(each) - len(shown)
    notes = []
    if hidden:
        notes.append(f"And {counted(hidden, 'more change')}; --all lists them.")
    if any(row[3] in (Change.SLOWER, Change.FASTER) for row in rows):
        notes.append(f"Slower and faster mean by a factor of {TIME_FACTOR}, and {TIME_SECONDS} s.")
    heads = columns("domain", "program", "task", "change", "old", "new", "by")
    return Table("Task by task", heads, tuple(rows), notes=tuple(notes))


def _cells(task: TaskPair, change: Change) -> Row:
    if change in (Change.DEARER, Change.CHEAPER) and (costs := task.costs):
        return *map(Exact, costs), growth(*costs)
    if change in (Change.SLOWER, Change.FASTER) and (seconds := task.seconds):
        return *(f"{each:.3f} s" for each in seconds), growth(*seconds)
    return _verdict(task.old), _verdict(task.new), None


def _verdict(task: TaskScore) -> str:
    if task.known_timeout:
        return "timeout (known, not run)"
    return task.outcome + " (some shuffles)" * task.order_dependent


def _left_out(
    pairs: Sequence[ProgramPair], only_old: Sequence[ProgramScore], only_new: Sequence[ProgramScore]
) -> Table:
    rows: list[Row] = [
        (*pair.heading, reason, len(tasks), name_tasks(tasks))
        for pair in pairs
        for reason, tasks in pair.left_out.items()
    ]
    rows += [
        (*score.entry.heading, f"program only in {side}", len(score.tasks), None)
        for side, scores in {"old": only_old, "new": only_new}.items()
        for score in scores
    ]
    note = "To set other programs against each other, give --old-program and --new-program."
    heads = columns("domain", "program", "why", "tasks", "smallest first")
    return Table("Not compared", heads, tuple(rows), notes=(note,) if only_old or only_new else ())
