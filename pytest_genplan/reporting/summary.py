"""A run in a few dozen lines, for the terminal: failures by cause, expectations and coverage."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.reporting.layout import Percent
from pytest_genplan.reporting.line_coverage import line_coverage
from pytest_genplan.reporting.report import CaseRecord, Entry, Kind, Report
from pytest_genplan.reporting.scores import (
    Coverage,
    ProgramScore,
    Standing,
    below_gate,
    group_by_cause,
    score_runs,
)
from pytest_genplan.reporting.tables import row_heading
from pytest_genplan.validation.faults import ValOpinion
from pytest_genplan.wording import counted, harmless_name, listed, one_line

_MOST_CAUSES = 40
_TASKS_OF_A_CAUSE = 8
_MOST_NAMES = 50
_MOST_LINES = 10


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    NOTE = auto()
    BAD = auto()


@dataclass
class Section:
    title: str
    lines: list[tuple[Tone, str]] = field(default_factory=list)

    def add(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self.lines.append((tone, harmless_name(text)))

    def add_table(self, headers: Sequence[str], rows: Sequence[Sequence[str]], left: int) -> None:
        """The first `left` columns hold names, the rest numbers. Empty columns are left out."""
        from tabulate import tabulate

        kept = [index for index in range(len(headers)) if any(row[index] for row in rows)]
        table = tabulate(
            [[harmless_name(row[index]) for index in kept] for row in rows],
            [headers[index] for index in kept],
            disable_numparse=True,
            colalign=["left" if index < left else "right" for index in kept],
        )
        for line in table.split("\n"):
            self.add(line)


def summarize(report: Report, scores: Sequence[ProgramScore]) -> list[Section]:
    sections = [
        _causes(report),
        _expectations(report, scores),
        _coverage(report, scores),
        _code(report),
    ]
    return [section for section in sections if section.lines]


def _causes(report: Report) -> Section:
    section = Section("failures by cause, smallest task first")
    planners = {entry.key for entry in report.programs if entry.planner}

    def is_news(case: CaseRecord) -> bool:
        return case.failed and not case.may_fail and (case.domain, case.program) not in planners

    cases = [case for case in report.cases if is_news(case) or case.outcome is Outcome.ERROR]
    causes = group_by_cause(report.programs, cases)
    rank = {entry.key: index for index, entry in enumerate(report.programs)}
    heading = None
    for cause in sorted(causes[:_MOST_CAUSES], key=lambda cause: rank[cause.entry.key]):
        if heading != cause.entry.key:
            heading = cause.entry.key
            section.add(_title(cause.entry))
        section.add(f"  {one_line(cause.cause, 200)}", Tone.BAD)
        names = listed((case.task for case in cause.cases), _TASKS_OF_A_CAUSE)
        section.add(f"    {counted(len(cause.cases), 'task')}: {names}")
    if len(causes) > _MOST_CAUSES:
        section.add(f"and {len(causes) - _MOST_CAUSES} more causes; --genplan-json has them all")
    return section


def _expectations(report: Report, scores: Sequence[ProgramScore]) -> Section:
    section = Section("expected results")
    hints: dict[str, None] = {}
    for score in scores:
        if tasks := score.standing(Standing.REGRESSION):
            names = listed(
                (task.name for task in sorted(tasks, key=lambda task: task.size)), _MOST_NAMES
            )
            count = counted(len(tasks), "regression")
            section.add(f"{_title(score.entry)}: {count}: {names}", Tone.BAD)
        if tasks := score.standing(Standing.NEWLY_SOLVED):
            names = listed((task.name for task in tasks), _MOST_NAMES)
            section.add(f"{_title(score.entry)}: {len(tasks)} newly solved: {names}", Tone.GOOD)
            hints["to expect the newly solved tasks from now on, add --genplan-update"] = None
        if score.standing(Standing.FAILURE) and not score.entry.planner:
            hints["to accept new failures as known, add --genplan-update"] = None
    if waived := sum(task.known_timeout for score in scores for task in score.tasks):
        count = counted(waived, "task")
        section.add(f"not run: {count} known to time out; to run, add --genplan-run-timeouts")
    if not report.update and report.fail_under is None:
        for hint in hints:
            section.add(hint, Tone.NOTE)
    return section


def _coverage(report: Report, scores: Sequence[ProgramScore]) -> Section:
    section = Section("coverage of a partial run" if report.partial else "coverage")
    scores = [score for score in scores if score.tasks]
    if not scores:
        return section
    apart = [kind for kind in Kind if kind is not Kind.EVALUATION]
    rows = []
    for score in scores:
        main = score.coverage()
        rows.append(
            [
                *row_heading(score),
                _fraction(main),
                _percent(main.percent),
                str(main.order_dependent or ""),
                str(main.undecided or ""),
                *(_fraction(score.coverage(kind)) for kind in apart),
            ]
        )
    headers = ["domain", "program", "solved", "coverage", "order-dependent", "undecided", *apart]
    section.add_table(headers, rows, left=2)
    if runs := score_runs(scores):
        section.add("")
        rows = [
            [
                r.domain,
                r.model,
                r.configuration,
                str(len(r.percents)),
                *map(_percent, (r.avg, r.best)),
            ]
            for r in runs
        ]
        section.add_table(["domain", "model", "configuration", "runs", "avg", "best"], rows, left=3)
    _add_notes(section, report, scores)
    return section


def _add_notes(section: Section, report: Report, scores: Sequence[ProgramScore]) -> None:
    if report.partial:
        shard = f"shard {report.shard}, " if report.shard else ""
        whole = sum(entry.cases for entry in report.programs)
        section.add(f"partial: {shard}{len(report.cases)} of {whole} cases ran", Tone.NOTE)
    if any(score.standing(Standing.UNDECIDED) for score in scores):
        section.add("undecided: a shuffle had an error or did not run; not counted as solved")
    if any(score.entry.edited for score in scores):
        section.add("edited: the code no longer matches its provenance", Tone.NOTE)
    if count := sum(case.val is ValOpinion.NO_VERDICT for case in report.cases):
        section.add(f"VAL gave no verdict on {counted(count, 'plan')}; the simulator judged alone")
    if report.fail_under is not None:
        _add_gate(section, report, scores)


def _add_gate(section: Section, report: Report, scores: Sequence[ProgramScore]) -> None:
    gate = f"--genplan-fail-under={report.fail_under:g}"
    programs = [score for score in scores if not score.entry.planner]
    missed = below_gate(report, programs)
    for score in missed:
        reached = _percent(score.coverage().percent)
        problem = f"{reached} is below" if reached else "has no evaluation task to reach"
        section.add(f"{_title(score.entry)}: {problem} {gate}", Tone.BAD)
    if not missed and any(score.coverage().total for score in programs):
        part = " on the part that ran" if report.partial else ""
        section.add(f"every program reaches {gate}{part}", Tone.GOOD)
    if count := sum(
        task.kind is not Kind.EVALUATION and task.failure is not None
        for score in programs
        for task in score.tasks
    ):
        section.add(f"not gated: {counted(count, 'failing task')} outside the coverage", Tone.NOTE)


def _code(report: Report) -> Section:
    section = Section("lines and branches of the programs")
    programs: dict[str, Entry] = {}  # Each with its arcs on all domains.
    for entry in report.programs:
        if entry.arcs is not None:
            before = programs.get(entry.program, entry).arcs or ()
            programs[entry.program] = replace(entry, arcs=tuple({*before, *entry.arcs}))
    rows = []
    for entry in programs.values():
        if code := line_coverage(entry):
            ran, untaken = len(code.executed), code.missed_branches
            arrows = [f"{a}->{b if b > 0 else 'exit'}" for a, b in untaken if a in code.executed]
            rows.append(
                [
                    entry.program,
                    listed(map(str, code.missed), _MOST_LINES),
                    listed(arrows, _MOST_LINES),
                    f"{ran}/{ran + len(code.missed)}",
                    f"{code.branches - len(untaken)}/{code.branches}",
                ]
            )
    headers = ["program", "lines never run", "branches never taken", "lines", "branches"]
    if rows:
        section.add_table(headers, rows, left=3)
    return section


def _title(entry: Entry) -> str:
    return f"{entry.program} on {entry.domain}"


def _fraction(coverage: Coverage) -> str:
    return f"{coverage.solved}/{coverage.total}" if coverage.total else ""


def _percent(percent: float | None) -> str:
    return "" if percent is None else f"{Percent(percent)}%"
