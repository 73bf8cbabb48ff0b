"""The tables of what plans cost, and of their quality against the best known ones."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

from pytest_genplan.reporting.layout import Figure, Row, Table, columns, share
from pytest_genplan.reporting.scores import ProgramScore, TaskScore, over_shared_tasks


def comparable_costs(scores: Sequence[ProgramScore]) -> list[list[float]]:
    """Each program's costs on the evaluation tasks that all programs of its domain solve.

    Planners and programs that solve nothing have none, or they would leave few tasks to the rest.
    """
    costs = [
        {task.name: task.cost for task in s.tasks if task.cost is not None and not s.entry.planner}
        for s in over_shared_tasks(scores)
    ]
    shared: dict[str, set[str]] = {}
    for score, own in zip(scores, costs, strict=True):
        if own:
            shared.setdefault(score.entry.domain, set(own)).intersection_update(own)
    return [
        [cost for name, cost in own.items() if name in shared[score.entry.domain]]
        for score, own in zip(scores, costs, strict=True)
    ]


def mean_cost(costs: Sequence[float]) -> Figure | None:
    return Figure(fmean(costs), 1) if costs else None


def cost_table(scores: Sequence[ProgramScore]) -> Table:
    rows = tuple(
        (*score.entry.heading, len(costs), mean_cost(costs))
        for score, costs in zip(scores, comparable_costs(scores), strict=True)
        if costs
    )
    note = "Over the evaluation tasks that every listed program of the domain solves."
    notes = (note, "A task costs what its worst shuffle's plan does.")
    return Table("Plan cost", columns("domain", "program", "tasks", "mean cost"), rows, notes=notes)


def quality_table(scores: Sequence[ProgramScore]) -> Table:
    """Empty if no bound is known."""
    scores = [score for score in over_shared_tasks(scores) if score.tasks]
    if all(score.quality is None for score in scores):
        return Table("Quality", (), ())
    rows = [_row(score.entry.heading, score.tasks) for score in scores]
    domains = {score.entry.domain for score in scores}
    namesakes = defaultdict(list)
    for score in scores:
        namesakes[score.entry.short_name].append(score)
    rows += [
        _row(("all", name), [task for score in each for task in score.tasks])
        for name, each in namesakes.items()
        if len(each) == len(domains) > 1
    ]
    heads = columns(
        "domain", "program", "bounds from", "quality", "tasks", "%", "beat bound", "no bound"
    )
    note = (
        "Quality sums bound / cost, at most 1 and 0 if unsolved, over the evaluation tasks with a "
        "bound that count for every program of the domain."
    )
    return Table("Quality", heads, tuple(rows), notes=(note,))


def _row(heading: tuple[str, str], tasks: Sequence[TaskScore]) -> Row:
    sources = Counter(task.bound.source for task in tasks if task.bound)
    names = ", ".join(f"{name} ({count})" for name, count in sorted(sources.items()))
    total, bounded = sum(task.quality or 0 for task in tasks), sources.total()
    return (
        *heading,
        names or None,
        Figure(total, 2) if bounded else None,
        bounded,
        share(total, bounded),
        sum(task.beats_bound for task in tasks),
        len(tasks) - bounded,
    )
