"""The tables of what plans cost, and of their quality against the best known ones."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import fsum
from statistics import fmean

from pytest_genplan.reporting.layout import Figure, Row, Table, columns, share
from pytest_genplan.reporting.scores import ProgramScore, TaskScore, over_shared_tasks


def comparable_costs(scores: Sequence[ProgramScore]) -> list[list[float]]:
    """Each program's costs on the evaluation tasks that all programs of its domain solve.

    Planners, and programs that solve nothing, are left out, since few shared tasks would remain.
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
    """Over the evaluation tasks that count for every program. Empty if no bound is known."""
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
    heads = columns("domain", "program", "quality", "tasks", "%", "beat bound", "no bound")
    note = "Quality sums bound / cost over the tasks with a bound: at most 1, and 0 if unsolved."
    return Table("Quality", heads, tuple(rows), notes=(note, *_sources(scores)))


def _row(heading: tuple[str, str], tasks: Sequence[TaskScore]) -> Row:
    known = [quality for task in tasks if (quality := task.quality) is not None]
    return (
        *heading,
        Figure(fsum(known), 2) if known else None,
        len(known),
        share(fsum(known), len(known)),
        sum(task.beats_bound for task in tasks),
        len(tasks) - len(known),
    )


def _sources(scores: Sequence[ProgramScore]) -> Iterator[str]:
    """One sentence for the domains that have the same sources, with the tasks that each bounds."""
    counts = {s.entry.domain: Counter(t.bound.source for t in s.tasks if t.bound) for s in scores}
    alike = defaultdict(list)
    for domain, count in counts.items():
        alike[tuple(sorted(count))].append(domain)
    for sources, domains in alike.items():
        total = sum((counts[domain] for domain in domains), Counter[str]())
        if named := ", ".join(f"{source} ({total[source]})" for source in sources):
            yield f"Bounds of {', '.join(domains)}: {named}."
