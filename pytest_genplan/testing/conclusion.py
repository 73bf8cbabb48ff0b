"""After the last case: expected results, saved counterexamples, report files and the gate."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.paths import relative_if_inside
from pytest_genplan.reporting.coverage_data import data_file, write_data
from pytest_genplan.reporting.json_report import write_report
from pytest_genplan.reporting.report import Report
from pytest_genplan.reporting.scores import ProgramScore, below_gate, group_by_cause, score_programs
from pytest_genplan.store.expected import expected_path, update_expected
from pytest_genplan.testing.counterexamples import save_task
from pytest_genplan.testing.expectations import updated
from pytest_genplan.testing.suite import Brief


@dataclass
class Conclusion:
    report: Report
    scores: list[ProgramScore]
    written: list[tuple[str, Path]] = field(default_factory=list)  # What, and where.
    problems: list[str] = field(default_factory=list)  # Why a file could not be written.

    @property
    def failed(self) -> bool:
        """Whether the run fails, whatever markers or other plugins made of its cases."""
        errors = any(case.outcome is Outcome.ERROR for case in self.report.cases)
        return errors or bool(below_gate(self.report, self.scores))

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """One file that cannot be written must not cost the others."""
        try:
            yield
        except GenplanError as error:
            self.problems.append(str(error))


def conclude(report: Report, brief: Brief) -> Conclusion:
    settings = brief.settings
    conclusion = Conclusion(report, score_programs(report))
    programs = [
        (subject, score)
        for subject, score in zip(brief.subjects, conclusion.scores, strict=True)
        if subject.program
    ]

    def wrote(what: str, path: Path) -> None:
        conclusion.written.append((what, relative_if_inside(path, brief.here)))

    if settings.update:
        whole = not (settings.tasks or report.partial)
        for subject, score in programs:
            with conclusion.attempt():
                change = partial(
                    updated, score=score, conditions=brief.conditions(subject), whole=whole
                )
                if update_expected(subject.path, settings.project, subject.domain, change):
                    wrote("expected results", expected_path(subject.path, settings.project))
    if settings.save_counterexamples:
        shrunk = [case for case in report.cases if case.counterexample]
        for cause in group_by_cause(report.programs, shrunk):
            smallest = min((case.counterexample for case in cause.cases), key=len)
            with conclusion.attempt():
                wrote("counterexample", save_task(smallest, cause.entry.domain, settings.project))
    if settings.cov and programs:
        with conclusion.attempt():
            path = data_file(brief.here)
            write_data(path, [(subject.path, score.entry) for subject, score in programs])
            wrote("data for `coverage html`", path)
    if settings.json:
        with conclusion.attempt():
            write_report(settings.json, report)
            wrote("JSON report", settings.json)
    if settings.html:
        from pytest_genplan.reporting.page import write_page

        with conclusion.attempt():
            write_page(settings.html, report, settings.project)
            wrote("HTML report", settings.html)
    return conclusion
