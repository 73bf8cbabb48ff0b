"""The coverage tables, for pytest's summary and for every format of a report."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, median

from pytest_genplan.reporting.layout import Cell, Column, Percent, Row, Table, columns
from pytest_genplan.reporting.quality import comparable_costs, mean_cost
from pytest_genplan.reporting.report import Kind
from pytest_genplan.reporting.scores import Coverage, ProgramScore, over_shared_tasks
from pytest_genplan.synthesis.configurations import BUILT_IN
from pytest_genplan.wording import counted

_MOST_SUBFOLDERS = 8

KINDS = {
    Kind.EVALUATION: "evaluation",
    Kind.OTHER: "outside the test split",
    Kind.FUZZ: "fuzzed",
    Kind.DERIVED: "derived",
    Kind.RENAMED: "renamed",
    Kind.RESTARTED: "restarted",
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
    """`by_program`, `outside` and the mean cost in one narrow table."""
    kinds = [kind for kind in Kind if kind is not Kind.EVALUATION]
    rows = []
    uneven = unshared_tasks(scores)
    costs = map(mean_cost, comparable_costs(scores))
    for score, shared, cost in zip(scores, over_shared_tasks(scores), costs, strict=True):
        main, others = score.coverage(), (score.coverage(kind).fraction for kind in kinds)
        alike = shared.coverage().fraction if score.entry.domain in uneven else None
        flaws = main.order_dependent or None, main.undecided or None
        solved = main.fraction, main.percent, alike
        rows.append((*score.entry.heading, *solved, *flaws, *others, cost))
    heads = columns(
        "domain", "program", "solved", "coverage", "shared", "order-dependent", "undecided", *kinds
    )
    return Table("", (*heads, Column("mean cost")), tuple(rows))


def unshared_tasks(scores: Sequence[ProgramScore]) -> dict[str, int]:
    """By domain, how many evaluation tasks count for only some of its programs, if any do."""
    names: dict[str, set[str]] = defaultdict(set)
    for score, shared in zip(scores, over_shared_tasks(scores), strict=True):
        own = {task.name for task in score.tasks if task.kind is Kind.EVALUATION}
        names[score.entry.domain] |= own - {task.name for task in shared.tasks}
    return {domain: len(each) for domain, each in names.items() if each}


def by_subfolder(scores: Sequence[ProgramScore]) -> list[Table]:
    """One table for each group of domains that have the same few subfolders."""
    shared = [score for score in over_shared_tasks(scores) if score.tasks]
    alike = defaultdict(list)
    for score in shared:
        alike[frozenset(task.subfolder for task in score.tasks)].append(score)
    return [
        _of_subfolders(each) for names, each in alike.items() if 1 < len(names) <= _MOST_SUBFOLDERS
    ]


def _of_subfolders(scores: Sequence[ProgramScore]) -> Table:
    sizes = defaultdict(list)
    for task in (task for score in scores for task in score.tasks):
        sizes[task.subfolder].append(task.size)
    names = sorted(sizes, key=lambda name: (median(sizes[name]), name))  # So medium precedes hard.

    def fraction(score: ProgramScore, name: str) -> Cell:
        tasks = tuple(task for task in score.tasks if task.subfolder == name)
        return ProgramScore(score.entry, tasks).coverage().fraction

    rows = tuple((*s.entry.heading, *(fraction(s, name) for name in names)) for s in scores)
    heads = columns("domain", "program", *(name or "." for name in names))
    return Table("Coverage by subfolder", heads, rows)


def by_configuration(scores: Sequence[ProgramScore]) -> Table:
    scores = over_shared_tasks(scores)
    tasks = {score.entry.domain: len(score.tasks) for score in scores if score.tasks}
    rows = tuple(
        (domain, *made_by, len(percents), *_avg_and_best(percents), tasks[domain])
        for made_by, domains in _runs([score for score in scores if score.entry.origin]).items()
        for domain, percents in domains.items()
    )
    heads = columns("domain", "model", "configuration", "runs", "avg", "best", "tasks")
    return Table("", heads, tuple(sorted(rows, key=lambda row: row[0])))


def by_model(scores: Sequence[ProgramScore]) -> list[Table]:
    """The paper's table, once for each model."""
    models = {s.entry.made_by[0] for s in scores if not s.entry.planner and s.coverage().total}
    return [_of_model(scores, model) for model in sorted(models, key=lambda m: (not m, m)) or [""]]


def _of_model(scores: Sequence[ProgramScore], model: str) -> Table:
    shown = [s for s in scores if not s.entry.planner and s.entry.made_by[0] == model]
    domains = {score.entry.domain for score in shown if score.coverage().total}
    shown += [s for s in scores if s.entry.planner and (s.entry.domain in domains or not domains)]
    uneven, shown = unshared_tasks(shown), over_shared_tasks(shown)
    figures: dict[Column, dict[str, Percent]] = defaultdict(dict)
    for (_, configuration), runs in _runs([s for s in shown if not s.entry.planner]).items():
        for domain, percents in runs.items():
            for name, percent in zip(("avg", "best"), _avg_and_best(percents), strict=True):
                figures[Column(name, configuration)][domain] = percent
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
    notes += [
        f"Left out of {domain}: {counted(count, 'task')} that some synthesis saw, or that "
        "not every program ran."
        for domain, count in uneven.items()
    ]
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
