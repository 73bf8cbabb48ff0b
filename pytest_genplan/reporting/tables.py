"""The tables of a report: the coverage, and what stands beside it."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.reporting import coverage
from pytest_genplan.reporting.guard import cost_changes
from pytest_genplan.reporting.layout import (
    Cell,
    Column,
    Figure,
    Row,
    Table,
    TaskNames,
    columns,
    share,
)
from pytest_genplan.reporting.prices import Price
from pytest_genplan.reporting.quality import cost_table, quality_table
from pytest_genplan.reporting.report import Entry, Kind, Report
from pytest_genplan.reporting.scores import (
    ProgramScore,
    Standing,
    TaskScore,
    score_programs,
    smallest_first,
)
from pytest_genplan.wording import counted

_MOST_TASKS_NAMED = 5


def build_tables(report: Report, prices: Mapping[str, Price]) -> list[Table]:
    """The tables that have rows. In a partial run, every title says that it is partial."""
    scores = sorted(score_programs(report), key=lambda score: score.entry.domain)
    tables = [
        *coverage.by_model(scores),
        *coverage.by_subfolder(scores),
        _changes(report, scores),
        coverage.by_program(scores),
        quality_table(scores),
        cost_table(scores),
        coverage.outside(scores),
        _against_ff(scores),
        _failures(scores),
        _tokens(report.programs, prices),
    ]
    mark = " (partial run)" if report.partial else ""
    return [replace(table, title=table.title + mark) for table in tables if table.rows]


def describe_conditions(report: Report) -> str:
    return (
        f"seed {report.seed}, {counted(report.shuffles, 'shuffle')}, "
        f"{report.timeout:g} s and {report.memory} MiB a case, validator {report.validator}"
    )


def describe_gap(report: Report) -> str:
    """What a partial run lacks; empty for a whole one."""
    if not report.partial:
        return ""
    shard = f" (shard {report.shard})" if report.sharded else ""
    return (
        f"Partial run{shard}: {len(report.cases)} of {sum(e.cases for e in report.programs)} "
        "cases ran. The figures count only the tasks that ran."
    )


def name_tasks(tasks: Sequence[TaskScore]) -> TaskNames:
    """The smallest few."""
    return TaskNames([task.name for task in sorted(tasks, key=smallest_first)], _MOST_TASKS_NAMED)


def _changes(report: Report, scores: Sequence[ProgramScore]) -> Table:
    news = (Standing.REGRESSION, Standing.FAILURE, Standing.NEWLY_SOLVED)
    rows = tuple(
        (*score.entry.heading, standing.value, len(tasks), name_tasks(tasks))
        for standing in news
        for score in scores
        if not score.entry.planner and (tasks := score.standing(standing))
    )
    rows += tuple(
        (*score.entry.heading, f"cost {trend}", len(each), name_tasks([c.task for c in each]))
        for score in scores
        for trend, each in cost_changes(report, score).items()
    )
    heads = columns("domain", "program", "change", "tasks", "smallest first")
    return Table("Against the expected results", heads, rows)


def _against_ff(scores: Sequence[ProgramScore]) -> Table:
    ff = {score.entry.domain: _solved(score) for score in scores if score.entry.planner == "ff"}
    rows = []
    for score in scores:
        theirs = ff.get(score.entry.domain, {})
        both = [(task, theirs[name]) for name, task in _solved(score).items() if name in theirs]
        if both and score.entry.planner != "ff":
            rows.append((*score.entry.heading, *_compare(both)))
    heads = (
        *columns("domain", "program", "tasks"),
        *columns("own", "ff", "ratio", group="cost"),
        *columns("own", "ff", group="seconds"),
        Column("% faster"),
    )
    note = "Means over the evaluation tasks that both solve. Cost is the worst shuffle's."
    return Table("Cost and time against ff", heads, tuple(rows), notes=(note,))


def _compare(pairs: Sequence[tuple[TaskScore, TaskScore]]) -> Row:
    cost, ff_cost = (fmean(t.cost or 0 for t in side) for side in zip(*pairs, strict=True))
    seconds, ff_seconds = (fmean(t.seconds for t in side) for side in zip(*pairs, strict=True))
    return (
        len(pairs),
        Figure(cost, 1),
        Figure(ff_cost, 1),
        Figure(cost / ff_cost, 2) if ff_cost > 0 else None,
        Figure(seconds, 4),
        Figure(ff_seconds, 4),
        share(sum(own.seconds < ff.seconds for own, ff in pairs), len(pairs)),
    )


def _failures(scores: Sequence[ProgramScore]) -> Table:
    counts: dict[tuple[str, str], Counter[Outcome]] = defaultdict(Counter)
    for score in scores:
        for task in score.tasks:
            if task.kind is Kind.EVALUATION and (task.failure or task.known_timeout):
                counts[score.entry.made_by][task.outcome] += 1
    outcomes = [outcome for outcome in Outcome if any(each[outcome] for each in counts.values())]
    rows = tuple(
        (
            " ".join(made).strip(),
            counts[made].total(),
            *(share(counts[made][outcome], counts[made].total()) for outcome in outcomes),
        )
        for made in sorted(counts, key=coverage.rank)
    )
    heads = columns("configuration", "failed", *outcomes)
    note = "Percent of the failed evaluation tasks, each by its first shuffle that failed."
    return Table("Kinds of failure", heads, rows, notes=(note,))


def _tokens(entries: Sequence[Entry], prices: Mapping[str, Price]) -> Table:
    origins = defaultdict(list)
    for entry in entries:
        if entry.origin:
            origins[entry.made_by].append(entry.origin)
    priced = any(model in prices for model, _ in origins)
    rows = []
    for model, configuration in sorted(origins, key=coverage.rank):
        runs = origins[model, configuration]
        tokens = sum(r.prompt_tokens for r in runs), sum(r.completion_tokens for r in runs)
        cost: Cell = Figure(prices[model].of(*tokens), 4) if model in prices else None
        rows.append((model, configuration, len(runs), *tokens, *([cost] if priced else [])))
    heads = columns("model", "configuration", "runs", "prompt", "completion")
    if priced:
        heads += columns("cost")
    note = "Each run counts as if it ran alone; a request that runs share was paid only once."
    return Table("Tokens", heads, tuple(rows), notes=(note,))


def _solved(score: ProgramScore) -> dict[str, TaskScore]:
    return {t.name: t for t in score.tasks if t.kind is Kind.EVALUATION and t.cost is not None}
