"""After the last case: expected results, saved counterexamples, report files and the gates."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.files import write_text
from pytest_genplan.paths import relative_if_inside
from pytest_genplan.reporting.guard import too_dear
from pytest_genplan.reporting.json_report import write_report
from pytest_genplan.reporting.line_coverage import data_file, write_data
from pytest_genplan.reporting.report import Report
from pytest_genplan.reporting.scores import ProgramScore, below_gate, group_by_cause, score_programs
from pytest_genplan.store.expected import Maker, expected_path, update_expected
from pytest_genplan.store.saved import saved_path
from pytest_genplan.testing.expectations import gone_tasks, updated
from pytest_genplan.testing.records import code_digest
from pytest_genplan.testing.suite import Suite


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
        errors |= any(remark.fails for remark in self.report.remarks)
        return errors or any(gate(self.report, self.scores) for gate in (below_gate, too_dear))

    def write(self, what: str, path: Path, write: Callable[[Path], bool | None]) -> None:
        """Note a failure and go on. `write` returns False if it left the file unchanged."""
        try:
            if write(path) is not False:
                self.written.append((what, relative_if_inside(path, Path.cwd())))
        except GenplanError as error:
            self.problems.append(str(error))
        except Exception as error:
            self.problems.append(f"{path}: cannot be written: {type(error).__name__}: {error}")


def conclude(report: Report, suite: Suite) -> Conclusion:
    brief, settings = suite.brief, suite.brief.settings
    conclusion = Conclusion(report, score_programs(report))
    programs = [(s, x) for s, x in zip(brief.subjects, conclusion.scores, strict=True) if s.program]
    whole = not (settings.tasks or report.partial)
    for subject, score in programs if settings.update else ():
        gone = gone_tasks(subject.known, suite.task_names(subject), score, settings.project)
        change = partial(
            updated,
            score=score,
            conditions=brief.conditions(subject),
            maker=Maker.now(code_digest(subject, settings.imports)),
            whole=whole,
            picked=bool(settings.tasks),
            gone=gone if whole else set(),
        )
        update = partial(
            update_expected, program=subject.path, domain=subject.domain, change=change
        )
        conclusion.write("expected results", expected_path(subject.path, settings.project), update)
    shrunk = [case for case in report.cases if case.counterexample]
    for cause in group_by_cause(report.programs, shrunk) if settings.save_counterexamples else ():
        pddl = min((case.counterexample for case in cause.cases), key=len)
        path = saved_path(pddl, cause.entry.domain, settings.project)
        conclusion.write("counterexample", path, partial(write_text, text=pddl))
    if settings.cov and programs:
        write = partial(write_data, programs=[(s.path, score.entry) for s, score in programs])
        conclusion.write("data for `coverage html`", data_file(brief.here), write)
    if settings.json:
        conclusion.write("JSON report", settings.json, partial(write_report, report=report))
    if settings.csv:
        from pytest_genplan.reporting.formats import write_cases

        conclusion.write("cases as CSV", settings.csv, partial(write_cases, report=report))
    if settings.html:
        from pytest_genplan.reporting.page import write_page

        page = partial(write_page, report=report, project=settings.project)
        conclusion.write("HTML report", settings.html, page)
    return conclusion
