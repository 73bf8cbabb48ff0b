"""The controller's hooks: synthesize once, settle what is tested, gather cases, and conclude."""

import pickle
from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import Any

import pytest

from pytest_genplan.domains.bounds import BoundsFile, read_bounds
from pytest_genplan.errors import GenplanError, Paused
from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.reporting import junit
from pytest_genplan.reporting.bounding import bad_stored_plans, with_bounds
from pytest_genplan.reporting.report import CaseRecord, Remark, Report
from pytest_genplan.settings import Settings, memory_ceiling
from pytest_genplan.store.codec import decode
from pytest_genplan.testing import omissions, seeds
from pytest_genplan.testing.arguments import Arguments
from pytest_genplan.testing.collection import Collection
from pytest_genplan.testing.conclusion import Conclusion, conclude
from pytest_genplan.testing.preparation import prepare
from pytest_genplan.testing.rerun import rerun_of
from pytest_genplan.testing.suite import Brief, Suite
from pytest_genplan.testing.terminal import fewer_failures, write_essentials, write_summary
from pytest_genplan.wording import counted, harmless, one_line

# pytest's options that start a session which runs no test.
_DRY = ("collectonly", "setuponly", "showfixtures", "show_fixtures_per_test", "cacheshow")


class Session:
    _suite: Suite
    _collection: Collection
    _header: list[str]
    _bounds: list[BoundsFile]

    def __init__(
        self, config: pytest.Config, settings: Settings, arguments: Arguments, typed: Sequence[str]
    ) -> None:
        self._config = config
        self._dry = any(config.getoption(name, False) for name in _DRY)
        self._settings = settings
        self._arguments = arguments
        self._typed = tuple(typed)
        self._cases: dict[str, tuple[tuple[int, ...], CaseRecord]] = {}  # With its order, by id.
        self._arcs: dict[tuple[str, str], set[tuple[int, int]]] = {}
        self._remarks: dict[Remark, None] = {}
        self._failed: set[str] = set()  # The ids of the cases that pytest saw fail.
        self._conclusion: Conclusion | None = None

    @property
    def _terminal(self) -> pytest.TerminalReporter | None:
        return self._config.pluginmanager.get_plugin("terminalreporter")

    def pytest_sessionstart(self) -> None:
        # xdist starts its workers in a later hook, so they find the programs written.
        config = self._config
        try:
            self._bounds = read_bounds(self._settings.bounds)
            self._suite, remarks = prepare(
                config, self._settings, self._arguments, self._typed, self._dry, self._progress
            )
            suite = self._suite
            self._collection = Collection(config, suite.brief, suite)
            evaluator = self._collection.runner.evaluator
            self._remarks = dict.fromkeys(remarks)
            self._header = _header(suite.brief, evaluator)
        except Paused as pause:
            self._progress(str(pause))  # As the reason to exit, it would be printed twice.
            pytest.exit(
                "synthesis is paused; the same command goes on", pytest.ExitCode.INTERRUPTED
            )
        except GenplanError as error:
            raise pytest.UsageError(harmless(str(error))) from None
        config.pluginmanager.register(self._collection, "genplan-collection")
        if self._terminal and len(suite.brief.subjects) > 1 and config.get_verbosity() <= 0:
            self._terminal.showfspath = False  # Programs take turns: a line for each turn is noise.

    def _progress(self, line: str) -> None:
        if self._terminal:
            self._terminal.write_line(harmless(line))
            self._terminal.flush()

    def pytest_report_header(self) -> list[str]:
        remarks = map(str, self._remarks) if self._dry else ()  # Else the summary has them.
        return [f"genplan: {one_line(line, 1000)}" for line in (*remarks, *self._header)]

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput["genplan"] = pickle.dumps(self._suite.brief)

    @pytest.hookimpl(optionalhook=True, tryfirst=True)
    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: Any) -> Any:
        from pytest_genplan.testing.scheduling import make_scheduler

        return make_scheduler(config, log, self._suite.brief)

    @pytest.hookimpl(trylast=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if record := report.__dict__.pop("genplan", None):
            case = decode(CaseRecord, record["case"])
            self._cases[report.nodeid] = record["order"], case
            if report.failed:
                self._failed.add(report.nodeid)
            self._remarks.update(dict.fromkeys(map(Remark, record["warnings"])))
            if record["arcs"]:
                self._arcs.setdefault((case.domain, case.program), set()).update(record["arcs"])

    def _report(self) -> Report:
        suite, settings = self._suite, self._settings
        entries = [
            replace(suite.entry(s), rerun=rerun_of(suite.brief, s, suite.folders[s.domain]))
            for s in suite.brief.subjects
        ]
        if settings.cov:
            entries = [
                replace(e, arcs=tuple(sorted(self._arcs.get(e.key, ())))) if e.digest else e
                for e in entries
            ]
        report = Report(
            seed=suite.brief.seed,
            shuffles=settings.shuffles,
            timeout=settings.timeout,
            memory=settings.memory,
            validator=self._collection.runner.evaluator.validator.mode,
            programs=tuple(entries),
            cases=tuple(case for _, case in sorted(self._cases.values(), key=lambda pair: pair[0])),
            shard=settings.shard,
            update=settings.update,
            fail_under=settings.fail_under,
            max_cost_increase=settings.max_cost_increase,
        )
        left_out = *omissions.of_tasks(report, suite), *omissions.of_restarts(report)
        remarks = *self._remarks, *omissions.of_generated(report), *left_out
        report = replace(report, remarks=(*remarks, *bad_stored_plans(report)))
        return with_bounds(report, self._bounds, settings.project)

    @pytest.hookimpl(tryfirst=True)  # Before the JUnit file is written.
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._dry or session.exitstatus == pytest.ExitCode.USAGE_ERROR:
            return
        report = self._report()
        for plugin in self._config.pluginmanager.get_plugins():
            if add := getattr(plugin, "add_global_property", None):
                add(junit.PROPERTY, junit.pack(report))
        self._conclusion = conclude(report, self._suite)
        seeds.remember(self._config, self._suite.brief, self._failed)
        # A shard may be empty, when there are more shards than tasks.
        if self._settings.shard and session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            suite = self._suite
            if not any(any(suite.cases(subject)) for subject in suite.brief.subjects):
                session.exitstatus = pytest.ExitCode.OK
        if self._conclusion.problems:
            session.exitstatus = pytest.ExitCode.USAGE_ERROR
        elif self._conclusion.failed and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    @pytest.hookimpl(wrapper=True, tryfirst=True, specname="pytest_terminal_summary")
    def pytest_terminal_summary_around(
        self, terminalreporter: pytest.TerminalReporter
    ) -> Generator[None, None, None]:
        cases = {nodeid: case for nodeid, (_, case) in self._cases.items()}
        with fewer_failures(terminalreporter, cases) as self._list_all_if_few:
            return (yield)

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        self._list_all_if_few()
        if self._conclusion and not terminalreporter.no_summary:
            write_summary(terminalreporter, self._conclusion)
        elif self._conclusion:  # Else a run could fail with every case passed, and not say why.
            write_essentials(terminalreporter, self._conclusion)
        elif self._dry and self._config.get_verbosity() < 0:  # There was no header.
            for remark in self._remarks:
                terminalreporter.write_line(str(remark))
        for problem in self._conclusion.problems if self._conclusion else ():
            terminalreporter.write_line(f"ERROR: {harmless(problem)}", red=True)


def _header(brief: Brief, evaluator: Evaluator) -> list[str]:
    settings = brief.settings
    shard = f", shard {settings.shard}" if settings.shard else ""
    limits = f"{settings.timeout:g} s and {settings.memory} MiB a case"
    if settings.memory == memory_ceiling():
        limits += " (ulimit allows no more)"
    return [
        f"seed {brief.seed}, {counted(settings.shuffles, 'shuffle')}, {limits}{shard}",
        f"validator: {evaluator.validator.description}",
        f"confinement: {evaluator.confinement}",
    ]
