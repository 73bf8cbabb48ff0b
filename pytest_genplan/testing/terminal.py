"""pytest's terminal summary: a few failures in full, then our own sections."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

import pytest

from pytest_genplan.reporting.report import CaseRecord
from pytest_genplan.reporting.scores import below_gate, smallest_first
from pytest_genplan.reporting.summary import Section, cost_section, gate_section, summarize
from pytest_genplan.testing.conclusion import Conclusion
from pytest_genplan.wording import harmless

_FEW_TASKS = 5
_MOST_IN_FULL = 20
_MOST_LISTED = 50


@contextmanager
def fewer_failures(
    terminal: pytest.TerminalReporter, cases: Mapping[str, CaseRecord]
) -> Iterator[Callable[[], None]]:
    """Hide from pytest's summary all but an example of each cause.

    pytest takes time that grows with the square of the failures that it shows in full. Calling
    the yielded function restores them for pytest's one-line summary, if they are few.
    """
    stats = terminal.stats
    everything = {key: reports for key, reports in stats.items() if key in ("failed", "error")}
    stats.update({key: _examples(reports, cases) for key, reports in everything.items()})
    try:
        yield lambda: stats.update({k: r for k, r in everything.items() if len(r) <= _MOST_LISTED})
    finally:
        stats.update(everything)


def _examples(
    reports: Sequence[pytest.TestReport], cases: Mapping[str, CaseRecord]
) -> list[pytest.TestReport]:
    ours = [(cases[report.nodeid], report) for report in reports if report.nodeid in cases]
    ours.sort(key=lambda pair: smallest_first(pair[0]))
    ours.sort(key=lambda p: (not p[0].counterexample, p[0].size, not p[0].text))
    few = len({(case.domain, case.program, case.task) for case, _ in ours}) <= _FEW_TASKS
    examples: dict[object, pytest.TestReport] = {}
    for case, report in ours:
        examples.setdefault((case.domain, case.program, case.cause, few and case.task), report)
    others = [report for report in reports if report.nodeid not in cases]
    return [*others, *list(examples.values())[:_MOST_IN_FULL]]


def write_summary(terminal: pytest.TerminalReporter, conclusion: Conclusion) -> None:
    for section in summarize(conclusion.report, conclusion.scores):
        terminal.write_sep("=", f"genplan: {section.title}")
        _write_lines(terminal, section)
    for what, path in dict.fromkeys(conclusion.written):
        terminal.write_line(harmless(f"wrote {what}: {path}"))


def write_essentials(terminal: pytest.TerminalReporter, conclusion: Conclusion) -> None:
    """Under --no-summary, write what can fail a run although no case has failed."""
    _write_lines(terminal, cost_section(conclusion.report, conclusion.scores))
    if below_gate(conclusion.report, conclusion.scores):
        _write_lines(terminal, gate_section(conclusion.report, conclusion.scores))
    for remark in conclusion.report.remarks:
        if remark.fails:
            terminal.write_line(str(remark), red=True)


def _write_lines(terminal: pytest.TerminalReporter, section: Section) -> None:
    for tone, text in section.lines:
        terminal.write_line(text, **({tone: True} if tone else {}))
