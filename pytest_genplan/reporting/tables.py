"""The tables of a report: the paper's coverage, and what stands beside it."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.reporting.layout import (
    Cell,
    Column,
    Figure,
    Percent,
    Row,
    Table,
    columns,
    share,
)
from pytest_genplan.reporting.prices import Price
from pytest_genplan.reporting.report import Entry, Kind, Report
from pytest_genplan.reporting.scores import (
    ProgramScore,
    Standing,
    TaskScore,
    score_programs,
    score_runs,
)
from pytest_genplan.synthesis.configurations import BUILT_IN
from pytest_genplan.wording import counted, listed

KINDS = {
    Kind.EVALUATION: "evaluation",
    Kind.FUZZ: "fuzzed",
    Kind.RENAMED: "renamed",
    Kind.SAVED: "saved",
    Kind.DEBUGGING: "seen in synthesis",
}
_PLANNERS = ("lm", "ff")
_NAMELESS = "programs"  # In place of the configuration of programs without a provenance.
_MOST_TASKS_NAMED = 5


def build_tables(report: Report, prices: Mapping[str, Price]) -> list[Table]:
    """Those that have something to say. In a partial run, every title says so."""
    scores = sorted(score_programs(report), key=lambda score: score.entry.domain)
    models = sorted({runs.model for runs in score_runs(scores)}, key=lambda m: (not m, m)) or [""]
    tables = [
        *(_coverage(scores, model) for model in models),
        _changes(scores),
        _programs(scores),
        _other_tasks(scores),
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


def short_name(entry: Entry) -> str:
    """A row names the domain already, and a bundled program's path is long."""
    return entry.program.rpartition(f"synthesized/{entry.domain}/")[2]


def row_heading(score: ProgramScore) -> tuple[str, str]:
    entry = score.entry
    return entry.domain, short_name(entry) + (" (edited)" if entry.edited else "")


def name_tasks(tasks: Sequence[TaskScore]) -> str:
    """The smallest few."""
    by_size = sorted(tasks, key=lambda task: (task.size, task.name))
    return listed((task.name for task in by_size), _MOST_TASKS_NAMED)


def _coverage(scores: Sequence[ProgramScore], model: str) -> Table:
    figures: dict[Column, dict[str, float]] = defaultdict(dict)
    runs_of_model = [runs for runs in score_runs(scores) if runs.model == model]
    for runs in sorted(runs_of_model, key=lambda runs: _rank(runs.configuration)):
        figures[Column("avg", runs.configuration or _NAMELESS)][runs.domain] = runs.avg
        figures[Column("best", runs.configuration or _NAMELESS)][runs.domain] = runs.best
    domains = {runs.domain for runs in runs_of_model}
    for planner in _PLANNERS:
        for score in scores:
            percent = score.coverage().percent if score.entry.planner == planner else None
            if percent is not None and (score.entry.domain in domains or not domains):
                figures[Column(planner)][score.entry.domain] = percent

    domains.update(*figures.values())
    shown = [s for s in scores if s.entry.planner or _made_by(s.entry)[0] == model]
    rows = tuple(
        (
            domain,
            max(score.coverage().total for score in shown if score.entry.domain == domain),
            *(Percent(each[domain]) if domain in each else None for each in figures.values()),
        )
        for domain in sorted(domains)
    )
    notes = ["Percent of evaluation tasks solved under every shuffle; avg and best are over runs."]
    notes += dict.fromkeys(
        f"The mean of {column.group or column.name} is over {len(each)} of {len(rows)} domains."
        for column, each in figures.items()
        if len(each) < len(rows)
    )
    if undecided := sum(score.coverage().undecided for score in shown):
        notes.append(f"Undecided, by an error or a missing shuffle, and not solved: {undecided}.")
    if edited := [f"{s.entry.domain} {short_name(s.entry)}" for s in shown if s.entry.edited]:
        notes.append(f"Edited since synthesis: {', '.join(edited)}.")
    return Table(
        f"Coverage of {model}" if model else "Coverage",
        (*columns("domain", "tasks"), *figures),
        rows,
        ("mean", None, *(Percent(fmean(each.values())) for each in figures.values())),
        tuple(notes),
    )


def _changes(scores: Sequence[ProgramScore]) -> Table:
    news = (Standing.REGRESSION, Standing.FAILURE, Standing.NEWLY_SOLVED)
    rows = tuple(
        (*row_heading(score), standing.value, len(tasks), name_tasks(tasks))
        for standing in news
        for score in scores
        if not score.entry.planner and (tasks := score.standing(standing))
    )
    heads = columns("domain", "program", "change", "tasks", "smallest first")
    return Table("Against the expected results", heads, rows)


def _programs(scores: Sequence[ProgramScore]) -> Table:
    rows = []
    for score in scores:
        c = score.coverage()
        rows.append(
            (*row_heading(score), c.solved, c.total, c.percent, c.order_dependent, c.undecided)
        )
    heads = columns("domain", "program", "solved", "tasks", "%", "order-dependent", "undecided")
    return Table("Programs", heads, tuple(rows))


def _other_tasks(scores: Sequence[ProgramScore]) -> Table:
    present = {task.kind for score in scores for task in score.tasks} - {Kind.EVALUATION}
    kinds = [kind for kind in KINDS if kind in present]
    rows = []
    for score in scores:
        coverages = [score.coverage(kind) for kind in kinds]
        if any(coverage.total for coverage in coverages):
            cells = [(c.solved, c.total, c.percent) for c in coverages]
            rows.append((*row_heading(score), *(cell for triple in cells for cell in triple)))
    heads = [head for kind in kinds for head in columns("solved", "tasks", "%", group=KINDS[kind])]
    return Table("Tasks outside the coverage", (*columns("domain", "program"), *heads), tuple(rows))


def _against_ff(scores: Sequence[ProgramScore]) -> Table:
    ff = {score.entry.domain: _solved(score) for score in scores if score.entry.planner == "ff"}
    rows = []
    for score in scores:
        theirs = ff.get(score.entry.domain, {})
        both = [(task, theirs[name]) for name, task in _solved(score).items() if name in theirs]
        if both and score.entry.planner != "ff":
            rows.append((*row_heading(score), *_compare(both)))
    heads = (
        *columns("domain", "program", "tasks"),
        *columns("own", "ff", "ratio", group="steps"),
        *columns("own", "ff", group="seconds"),
        Column("% faster"),
    )
    note = "Means over the evaluation tasks that both solve, and over their shuffles."
    return Table("Plan length and time against ff", heads, tuple(rows), notes=(note,))


def _compare(pairs: Sequence[tuple[TaskScore, TaskScore]]) -> Row:
    steps, ff_steps = (fmean(map(_steps, side)) for side in zip(*pairs, strict=True))
    seconds, ff_seconds = (fmean(map(_seconds, side)) for side in zip(*pairs, strict=True))
    return (
        len(pairs),
        Figure(steps, 1),
        Figure(ff_steps, 1),
        Figure(steps / ff_steps, 2) if ff_steps else None,
        Figure(seconds, 4),
        Figure(ff_seconds, 4),
        share(sum(_seconds(own) < _seconds(ff) for own, ff in pairs), len(pairs)),
    )


def _failures(scores: Sequence[ProgramScore]) -> Table:
    counts: dict[tuple[str, str], Counter[Outcome]] = defaultdict(Counter)
    for score in scores:
        for task in score.tasks:
            if task.kind is Kind.EVALUATION and (task.failure or task.known_timeout):
                counts[_made_by(score.entry)][task.outcome] += 1
    outcomes = [outcome for outcome in Outcome if any(each[outcome] for each in counts.values())]
    rows = tuple(
        (
            " ".join(made).strip(),
            counts[made].total(),
            *(share(counts[made][outcome], counts[made].total()) for outcome in outcomes),
        )
        for made in sorted(counts, key=lambda made: (made[0], _rank(made[1])))
    )
    heads = columns("configuration", "failed", *outcomes)
    note = "Percent of the failed evaluation tasks, each by its first shuffle that failed."
    return Table("Kinds of failure", heads, rows, notes=(note,))


def _tokens(entries: Sequence[Entry], prices: Mapping[str, Price]) -> Table:
    origins = defaultdict(list)
    for entry in entries:
        if entry.origin:
            origins[_made_by(entry)].append(entry.origin)
    priced = any(model in prices for model, _ in origins)
    rows = []
    for model, configuration in sorted(origins, key=lambda made: (made[0], _rank(made[1]))):
        runs = origins[model, configuration]
        tokens = sum(r.prompt_tokens for r in runs), sum(r.completion_tokens for r in runs)
        cost: Cell = Figure(prices[model].of(*tokens), 4) if model in prices else None
        rows.append((model, configuration, len(runs), *tokens, *([cost] if priced else [])))
    heads = columns("model", "configuration", "runs", "prompt", "completion")
    if priced:
        heads += columns("cost")
    note = "Each run counts as if it ran alone; a request that runs share was paid only once."
    return Table("Tokens", heads, tuple(rows), notes=(note,))


def _made_by(entry: Entry) -> tuple[str, str]:
    """The model and the configuration."""
    if entry.origin:
        return entry.origin.model, entry.origin.configuration
    return "", entry.planner or _NAMELESS


def _rank(configuration: str) -> tuple[int, str]:
    """The paper's order, and then the user's own by name."""
    order = list(BUILT_IN)
    return order.index(configuration) if configuration in order else len(order), configuration


def _solved(score: ProgramScore) -> dict[str, TaskScore]:
    return {task.name: task for task in score.tasks if task.kind is Kind.EVALUATION and task.solved}


def _steps(task: TaskScore) -> float:
    return fmean(case.plan_length or 0 for case in task.cases)


def _seconds(task: TaskScore) -> float:
    return fmean(case.seconds for case in task.cases)
