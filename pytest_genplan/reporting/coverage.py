"""The coverage tables, for pytest's summary and for every format of a report."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from pytest_genplan.reporting.layout import Cell, Column, Percent, Row, Table, columns
from pytest_genplan.reporting.report import Kind
from pytest_genplan.reporting.scores import Coverage, ProgramScore
from pytest_genplan.synthesis.configurations import BUILT_IN

KINDS = {
    Kind.EVALUATION: "evaluation",
    Kind.FUZZ: "fuzzed",
    Kind.RENAMED: "renamed",
    Kind.SAVED: "saved",
    Kind.DEBUGGING: "seen in synthesis",
}


def rank(made_by: tuple[str, str]) -> tuple[str, int, str]:
    """By model; configurations come in the paper's order, and then the user's own by name."""
    model, configuration = made_by
    return model, [*BUILT_IN, configuration].index(configuration), configuration


def by_program(scores: Sequence[ProgramScore]) -> Table:
    rows = tuple(
        (*score.entry.heading, *_counts(c := score.coverage()), c.order_dependent, c.undecided)
        for score in scores
    )
    heads = columns("domain", "program", "solved", "tasks", "%", "order-dependent", "undecided")
    return Table("Programs", heads, rows)


def outside(scores: Sequence[ProgramScore]) -> Table:
    present = {task.kind for score in scores for task in score.tasks} - {Kind.EVALUATION}
    kinds = [kind for kind in KINDS if kind in present]
    rows = tuple(
        (*score.entry.heading, *(cell for kind in kinds for cell in _counts(score.coverage(kind))))
        for score in scores
        if any(task.kind in kinds for task in score.tasks)
    )
    heads = [head for kind in kinds for head in columns("solved", "tasks", "%", group=KINDS[kind])]
    return Table("Tasks outside the coverage", (*columns("domain", "program"), *heads), rows)


def in_brief(scores: Sequence[ProgramScore]) -> Table:
    """`by_program` and `outside` in one narrow table."""
    kinds = [kind for kind in Kind if kind is not Kind.EVALUATION]
    rows = []
    for score in scores:
        main, others = score.coverage(), (score.coverage(kind).fraction for kind in kinds)
        flaws = main.order_dependent or None, main.undecided or None
        rows.append((*score.entry.heading, main.fraction, main.percent, *flaws, *others))
    heads = columns(
        "domain", "program", "solved", "coverage", "order-dependent", "undecided", *kinds
    )
    return Table("", heads, tuple(rows))


def by_configuration(scores: Sequence[ProgramScore]) -> Table:
    rows = tuple(
        (domain, *made_by, len(percents), *_avg_and_best(percents))
        for made_by, domains in _runs([score for score in scores if score.entry.origin]).items()
        for domain, percents in domains.items()
    )
    heads = columns("domain", "model", "configuration", "runs", "avg", "best")
    return Table("", heads, tuple(sorted(rows, key=lambda row: row[0])))


def by_model(scores: Sequence[ProgramScore]) -> list[Table]:
    """The paper's table, once for each model."""
    models = {s.entry.made_by[0] for s in scores if not s.entry.planner and s.coverage().total}
    return [_of_model(scores, model) for model in sorted(models, key=lambda m: (not m, m)) or [""]]


def _of_model(scores: Sequence[ProgramScore], model: str) -> Table:
    shown = [s for s in scores if not s.entry.planner and s.entry.made_by[0] == model]
    figures: dict[Column, dict[str, Percent]] = defaultdict(dict)
    for (_, configuration), runs in _runs(shown).items():
        for domain, percents in runs.items():
            for name, percent in zip(("avg", "best"), _avg_and_best(percents), strict=True):
                figures[Column(name, configuration)][domain] = percent
    domains = {score.entry.domain for score in shown if score.coverage().total}
    shown += [s for s in scores if s.entry.planner and (s.entry.domain in domains or not domains)]
    for planner in ("lm", "ff", "kairos"):
        for domain, (percent,) in _runs(shown).get(("", planner), {}).items():
            figures[Column(planner)][domain] = percent

    rows: list[Row] = []
    for domain in sorted(domains.union(*figures.values())):
        tasks = max(score.coverage().total for score in shown if score.entry.domain == domain)
        rows.append((domain, tasks, *(each.get(domain) for each in figures.values())))
    notes = ["Percent of evaluation tasks solved under every shuffle; avg and best are over runs."]
    notes += dict.fromkeys(
        f"The mean of {column.group or column.name} is over {len(each)} of {len(rows)} domains."
        for column, each in figures.items()
        if len(each) < len(rows)
    )
    if undecided := sum(score.coverage().undecided for score in shown):
        notes.append(f"Undecided, by an error or a missing shuffle, and not solved: {undecided}.")
    if edited := [f"{s.entry.domain} {s.entry.short_name}" for s in shown if s.entry.edited]:
        notes.append(f"Edited since synthesis: {', '.join(edited)}.")
    return Table(
        f"Coverage of {model}" if model else "Coverage",
        (*columns("domain", "tasks"), *figures),
        tuple(rows),
        ("mean", None, *(Percent(fmean(each.values())) for each in figures.values())),
        tuple(notes),
    )


def _runs(scores: Sequence[ProgramScore]) -> dict[tuple[str, str], dict[str, list[Percent]]]:
    """The coverage of each run that met an evaluation task, by who made it and by domain."""
    runs: dict[tuple[str, str], dict[str, list[Percent]]] = defaultdict(lambda: defaultdict(list))
    nameless = [s.entry.domain for s in scores if not (s.entry.origin or s.entry.planner)]
    for score in sorted(scores, key=lambda score: rank(score.entry.made_by)):
        entry, made_by = score.entry, score.entry.made_by
        # Programs without a provenance are no runs of one method, so they are never averaged.
        if not (entry.origin or entry.planner) and len(set(nameless)) < len(nameless):
            made_by = "", entry.short_name
        if (percent := score.coverage().percent) is not None:
            runs[made_by][entry.domain].append(percent)
    return runs


def _avg_and_best(percents: list[Percent]) -> tuple[Percent, Percent]:
    return Percent(fmean(percents)), max(percents)


def _counts(coverage: Coverage) -> tuple[Cell, ...]:
    return coverage.solved, coverage.total, coverage.percent
