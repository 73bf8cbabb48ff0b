"""A run in a few dozen lines, for the terminal: failures by cause, expectations and coverage."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from pytest_genplan.errors import GenplanError
from pytest_genplan.reporting import coverage, guard
from pytest_genplan.reporting.guard import Trend
from pytest_genplan.reporting.layout import Cell, Percent, Table, columns
from pytest_genplan.reporting.line_coverage import line_coverage
from pytest_genplan.reporting.quality import comparable_costs, quality_table
from pytest_genplan.reporting.report import Entry, Kind, Report
from pytest_genplan.reporting.scores import (
    ProgramScore,
    Standing,
    below_gate,
    causes_of,
    smallest_first,
)
from pytest_genplan.validation.faults import ValOpinion
from pytest_genplan.wording import counted, harmless_name, listed, one_line

_MOST_CAUSES = 40
_TASKS_OF_A_CAUSE = 8
_MOST_NAMES = 50
_MOST_LINES = 10


# The colours of pytest's terminal.
PLAIN, GOOD, NOTE, BAD = "", "green", "yellow", "red"


@dataclass
class Section:
    title: str
    lines: list[tuple[str, str]] = field(default_factory=list)

    def add(self, text: str, tone: str = PLAIN) -> None:
        self.lines.append((tone, harmless_name(text)))

    def add_table(self, table: Table, left: int) -> None:
        """The first `left` columns hold names, the rest numbers. Empty columns are left out."""
        from tabulate import tabulate

        rows = [list(map(_text, row)) for row in table.rows]
        kept = [index for index in range(len(table.columns)) if any(row[index] for row in rows)]
        text = tabulate(
            [[row[index] for index in kept] for row in rows],
            [table.columns[index].name for index in kept],
            disable_numparse=True,
            colalign=["left" if index < left else "right" for index in kept],
        )
        for line in text.split("\n") if rows else ():
            self.add(line)


def summarize(report: Report, scores: Sequence[ProgramScore]) -> list[Section]:
    sections = (
        _causes(report),
        _expectations(report, scores),
        cost_section(report, scores),
        _coverage(report, scores),
        _quality(report, scores),
        _code(report),
        _remarks(report),
    )
    return [section for section in sections if section.lines]


def _causes(report: Report) -> Section:
    section = Section("failures by cause, smallest task first")
    causes = causes_of(report)
    rank = {entry.key: index for index, entry in enumerate(report.programs)}
    heading = None
    for cause in sorted(causes[:_MOST_CAUSES], key=lambda cause: rank[cause.entry.key]):
        if heading != cause.entry.key:
            heading = cause.entry.key
            section.add(str(cause.entry))
        section.add(f"  {one_line(cause.cause, 200)}", BAD)
        names = listed((case.task for case in cause.cases), _TASKS_OF_A_CAUSE)
        section.add(f"    {counted(len(cause.cases), 'task')}: {names}")
        if report.update or report.fail_under is not None:  # pytest shows no text for an xfail.
            for line in cause.shrunk.text.splitlines() if cause.shrunk else ():
                section.add(f"    {line}".rstrip())
    if len(causes) > _MOST_CAUSES:
        section.add(f"and {len(causes) - _MOST_CAUSES} more causes; --genplan-json has them all")
    return section


def _expectations(report: Report, scores: Sequence[ProgramScore]) -> Section:
    section = Section("expected results")
    hints: dict[str, None] = {}
    for score in scores:
        if tasks := score.standing(Standing.REGRESSION):
            names = listed((task.name for task in sorted(tasks, key=smallest_first)), _MOST_NAMES)
            count = counted(len(tasks), "regression")
            section.add(f"{score.entry}: {count}: {names}", BAD)
        if tasks := score.standing(Standing.NEWLY_SOLVED):
            names = listed((task.name for task in tasks), _MOST_NAMES)
            section.add(f"{score.entry}: {len(tasks)} newly solved: {names}", GOOD)
            hints["to expect the newly solved tasks from now on, add --genplan-update"] = None
        if score.standing(Standing.FAILURE) and not score.entry.planner:
            hints["to accept new failures as known, add --genplan-update"] = None
    if waived := sum(task.known_timeout for score in scores for task in score.tasks):
        count = counted(waived, "task")
        section.add(f"not run: {count} known to time out; to run, add --genplan-run-timeouts")
    if not report.update and report.fail_under is None:
        for hint in hints:
            section.add(hint, NOTE)
    return section


def cost_section(report: Report, scores: Sequence[ProgramScore]) -> Section:
    section = Section("costs against the expected results")
    trends: dict[Trend, None] = {}
    for score in scores:
        for trend, changes in guard.cost_changes(report, score).items():
            tone = {Trend.BEYOND: BAD, Trend.FELL: GOOD}.get(trend, NOTE)
            what = f"rose beyond {guard.describe_gate(report)}" if trend is Trend.BEYOND else trend
            tasks = listed(map(str, changes), _MOST_NAMES if tone == BAD else _TASKS_OF_A_CAUSE)
            count = counted(len(changes), "task")
            section.add(f"{score.entry}: the cost of {count} {what}: {tasks}", tone)
            trends[trend] = None
    for line in guard.unguarded(report, scores):
        section.add(line, NOTE)
    if report.update:
        return section
    for trend in filter(guard.ADVICE.__contains__, trends):
        section.add(guard.ADVICE[trend])
    checked = sum(len(guard.guarded(score)) for score in scores)
    if report.max_cost_increase is not None and checked and Trend.BEYOND not in trends:
        section.add(f"{guard.describe_gate(report)} holds for {counted(checked, 'task')}", GOOD)
    return section


def _coverage(report: Report, scores: Sequence[ProgramScore]) -> Section:
    section = Section("coverage of a partial run" if report.partial else "coverage")
    scores = [score for score in scores if score.tasks]
    if not scores:
        return section
    section.add_table(coverage.in_brief(scores), left=2)
    for table in coverage.by_subfolder(scores):
        section.add("")
        section.add_table(table, left=2)
    if (runs := coverage.by_configuration(scores)).rows:
        section.add("")
        section.add_table(runs, left=3)
    _add_notes(section, report, scores)
    return section


def _add_notes(section: Section, report: Report, scores: Sequence[ProgramScore]) -> None:
    if report.partial:
        shard = f"shard {report.shard}, " if report.shard else ""
        whole = sum(entry.cases for entry in report.programs)
        section.add(f"partial: {shard}{len(report.cases)} of {whole} cases ran", NOTE)
    if any(score.standing(Standing.UNDECIDED) for score in scores):
        section.add("undecided: a shuffle had an error or did not run; not counted as solved")
    if any(score.coverage().unfinished for score in scores):
        section.add("no coverage is given where a task ran under only some of its shuffles")
    if coverage.unshared_tasks(scores):
        section.add("shared: the tasks that count for every program; avg and best are over these")
    compared = zip(scores, comparable_costs(scores), strict=True)
    if any(0 < len(costs) < score.coverage().solved for score, costs in compared):
        section.add("mean cost: over the tasks that all the programs with this figure solve")
    if any(score.coverage(Kind.OTHER).total for score in scores):
        section.add("other: the tasks outside the test split, such as those for training")
    if any(score.entry.edited for score in scores):
        section.add("edited: the code no longer matches its provenance", NOTE)
    if count := sum(case.val is ValOpinion.NO_VERDICT for case in report.cases):
        section.add(f"VAL gave no verdict on {counted(count, 'plan')}; the simulator judged alone")
    if count := sum(case.val is ValOpinion.ROUNDED for case in report.cases):
        plans = counted(count, "plan")
        section.add(f"VAL's rounding gives another verdict on {plans}; the exact one counts")
    if report.fail_under is not None:
        section.lines += gate_section(report, scores).lines


def gate_section(report: Report, scores: Sequence[ProgramScore]) -> Section:
    section = Section("coverage gate")
    gate = f"--genplan-fail-under={report.fail_under:g}"
    programs = [score for score in scores if not score.entry.planner]
    missed = below_gate(report, programs)
    for score in missed:
        reached = _text(score.coverage().lowest)
        problem = f"{reached} is below" if reached else "has no evaluation task to reach"
        section.add(f"{score.entry}: {problem} {gate}", BAD)
    if not missed and any(score.coverage().total for score in programs):
        part = " on the part that ran" if report.partial else ""
        section.add(f"every program reaches {gate}{part}", GOOD)
    if count := sum(
        task.kind is not Kind.EVALUATION and task.failure is not None
        for score in programs
        for task in score.tasks
    ):
        section.add(f"not gated: {counted(count, 'failing task')} outside the coverage", NOTE)
    return section


def _quality(report: Report, scores: Sequence[ProgramScore]) -> Section:
    section = Section("quality of a partial run" if report.partial else "quality")
    if (table := quality_table(scores)).rows:
        section.add_table(table, left=2)
        for note in table.notes:
            section.add(note)
    return section


def _code(report: Report) -> Section:
    section = Section("lines and branches of the programs")
    programs: dict[str, Entry] = {}  # Each with its arcs on all domains.
    for entry in report.programs:
        if entry.arcs is not None:
            before = programs.get(entry.program, entry).arcs or ()
            programs[entry.program] = replace(entry, arcs=tuple({*before, *entry.arcs}))
    rows = []
    for entry in programs.values():
        try:
            code = line_coverage(entry)
        except GenplanError as error:
            section.add(str(error), BAD)
            continue
        if code:
            ran, untaken = len(code.executed), code.missed_branches
            arrows = [f"{a}->{b if b > 0 else 'exit'}" for a, b in untaken if a in code.executed]
            missed = listed(map(str, code.missed), _MOST_LINES), listed(arrows, _MOST_LINES)
            branches = f"{code.branches - len(untaken)}/{code.branches}"
            rows.append((entry.program, *missed, f"{ran}/{ran + len(code.missed)}", branches))
    heads = columns("program", "lines never run", "branches never taken", "lines", "branches")
    section.add_table(Table("", heads, tuple(rows)), left=3)
    return section


def _remarks(report: Report) -> Section:
    lines = [(BAD if each.fails else NOTE, str(each)) for each in report.remarks_in_brief()]
    return Section("left out, and other warnings", lines)


def _text(cell: Cell) -> str:
    return "" if cell is None else harmless_name(str(cell)) + "%" * isinstance(cell, Percent)
