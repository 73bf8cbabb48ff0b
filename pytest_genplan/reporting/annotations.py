"""What changed for the worse or the better, as annotations of GitHub Actions."""

from collections.abc import Iterator, Sequence

from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.reporting.guard import ADVICE, Trend, cost_changes, unguarded
from pytest_genplan.reporting.report import CaseRecord, Entry, Remark, Report
from pytest_genplan.reporting.scores import (
    ProgramScore,
    Standing,
    below_gate,
    score_programs,
    smallest_first,
)
from pytest_genplan.reporting.tables import describe_gap, name_tasks
from pytest_genplan.wording import counted, one_line

_MOST_LINES = 10
_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY = _MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def annotations(report: Report) -> list[str]:
    """Lines for standard output. One for each program and kind, since GitHub shows only a few."""
    scores = score_programs(report)
    lines = [line for score in scores for line in _of_program(score, report)]
    for remark in (*report.remarks_in_brief(), *map(Remark, unguarded(report, scores))):
        level = "error" if remark.fails else "warning"
        lines.append(
            f"::{level} title=pytest-genplan::{one_line(remark.text, 1000).translate(_MESSAGE)}"
        )
    if report.sharded:
        return lines  # Only the merged shards have a coverage.
    if report.fail_under is not None:
        lines += [_missed(each, report.fail_under) for each in below_gate(report, scores)]
    if report.partial:
        lines.append(f"::warning title=Partial run::{describe_gap(report)}")
    return lines


def _of_program(score: ProgramScore, report: Report) -> Iterator[str]:
    entry = score.entry
    errors = {c.task: c for task in score.tasks for c in task.cases if c.outcome is Outcome.ERROR}
    if errors:
        yield _about_cases("error", entry, "No verdict", list(errors.values()))
    if entry.planner:
        return
    level = "warning" if report.update or report.fail_under is not None else "error"
    for standing in (Standing.REGRESSION, Standing.FAILURE):
        if cases := [task.failure for task in score.standing(standing) if task.failure]:
            yield _about_cases(level, entry, standing.capitalize(), cases)
    for trend, changes in cost_changes(report, score).items():
        level = {Trend.BEYOND: "error", Trend.FELL: "notice"}.get(trend, "warning")
        advice = [ADVICE[trend]] if trend in ADVICE and not report.update else []
        title = f"Cost {trend} on {counted(len(changes), 'task')}"
        yield _line(level, entry, title, [*_first_few([*map(str, changes)]), *advice])
    if not report.update and (tasks := score.standing(Standing.NEWLY_SOLVED)):
        hint = "Keep this with --genplan-update."
        yield _line("notice", entry, "Newly solved", [name_tasks(tasks), hint])
    if tasks := [task for task in score.tasks if task.known_timeout]:
        yield _line("notice", entry, "Not run", [name_tasks(tasks), "They are known to time out."])
    if entry.edited:
        yield _line("notice", entry, "Edited program", ["It no longer matches its provenance."])


def _about_cases(level: str, entry: Entry, title: str, cases: Sequence[CaseRecord]) -> str:
    cases = sorted(cases, key=smallest_first)
    lines = [f"{c.task}, shuffle {c.shuffle}: {c.message or c.outcome}" for c in cases]
    return _line(level, entry, f"{title} on {counted(len(cases), 'task')}", _first_few(lines))


def _first_few(lines: list[str]) -> list[str]:
    more = len(lines) - _MOST_LINES
    return [*lines[:_MOST_LINES], f"and {more} more"] if more > 0 else lines


def _missed(score: ProgramScore, gate: float) -> str:
    coverage = score.coverage()
    reached = f"{coverage.fraction} ({coverage.lowest}%)"
    text = f"It solves {reached}." if coverage.total else "It has no evaluation task."
    return _line("error", score.entry, f"Coverage under {gate:g}%", [text])


def _line(level: str, entry: Entry, title: str, lines: Sequence[str]) -> str:
    properties = {} if entry.planner else {"file": entry.program}
    properties["title"] = f"{title} in {entry.domain}"
    written = ",".join(
        f"{k}={one_line(v, 1000).translate(_PROPERTY)}" for k, v in properties.items()
    )
    message = "\n".join(map(one_line, [entry.program, *lines]))
    return f"::{level} {written}::{message.translate(_MESSAGE)}"
