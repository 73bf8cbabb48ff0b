"""The hooks of a process that collects and runs cases: the only one, or an xdist worker."""

import contextlib
import gc
import pickle
import sys
from collections.abc import Generator
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Self

import pytest

from pytest_genplan.domains.catalog import find_domains
from pytest_genplan.errors import GenplanError
from pytest_genplan.store.codec import encode
from pytest_genplan.store.programs import FOLDER
from pytest_genplan.testing.arguments import is_program
from pytest_genplan.testing.backstop import count_only_running_time
from pytest_genplan.testing.nodes import CaseItem, SubjectCollector
from pytest_genplan.testing.runner import Runner
from pytest_genplan.testing.suite import Brief, Suite
from pytest_genplan.testing.turns import Order, Turn

_OBJECTS_BETWEEN_COLLECTIONS = 200_000


class Collection:
    def __init__(self, config: pytest.Config, brief: Brief, suite: Suite | None = None) -> None:
        self._config = config
        self._brief = brief
        self._suite = suite
        self._programs = {subject.path for subject in brief.subjects}
        self.runner = Runner(brief, is_worker=hasattr(config, "workerinput"))
        config.add_cleanup(self.runner.close)

    @classmethod
    def on_worker(cls, config: pytest.Config) -> Self:
        # The controller wrote this, and it is the process whose code a worker runs anyway.
        return cls(config, pickle.loads(config.workerinput["genplan"]))  # type: ignore[attr-defined]

    def _worker_suite(self) -> Suite:
        brief = self._brief
        if not brief.here.is_dir():
            raise GenplanError(f"{brief.here}: a worker needs the project at the controller's path")
        # A socket worker starts in a folder of its own, and a domain's path may be relative.
        with contextlib.chdir(brief.here):
            return Suite(brief, find_domains(brief.settings.domains, brief.settings.project))

    def pytest_collection(self) -> None:
        self._config.args = list(self._brief.arguments.own_tests)
        if not self._config.args:
            self._config.option.randomly_reorganize = False
            self._config.option.randomly_reset_seed = False  # The sandbox seeds each case itself.
            self._spare_the_garbage_collector()

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        """Among the user's own tests, no hook may get the chance to import a program."""
        path = collection_path
        stored = path.is_relative_to(self._brief.settings.project / FOLDER) and (
            path.name == "recordings" if path.is_dir() else not path.match("test_*.py")
        )
        return stored or path in self._programs or is_program(path) or None

    def _spare_the_garbage_collector(self) -> None:
        """Collect less often: facts, steps and items are many, and hold few cycles."""
        self._config.add_cleanup(partial(gc.set_threshold, *gc.get_threshold()))
        # If pytest is the whole process, unfreezing would only slow down its exit.
        if self._config.invocation_params.args != tuple(sys.argv[1:]):
            self._config.add_cleanup(gc.unfreeze)
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        gc.freeze()

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session):
            try:
                suite = self._suite or self._worker_suite()
            except GenplanError as error:
                return pytest.CollectReport(collector.nodeid, "failed", str(error), [])
            for position in range(len(self._brief.subjects)):
                cases = SubjectCollector.from_parent(
                    collector, suite=suite, runner=self.runner, position=position
                )
                if self._config.pluginmanager.hasplugin("timeout"):
                    backstop = pytest.mark.timeout(self.runner.backstop, "signal", func_only=False)
                    cases.add_marker(backstop)
                report.result.append(cases)
        return report

    @pytest.hookimpl(wrapper=True, optionalhook=True)
    def pytest_timeout_set_timer(self, item: pytest.Item) -> Generator[None, object, object]:
        result = yield
        if isinstance(item, CaseItem):
            count_only_running_time(self.runner.backstop)
        return result

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items.sort(key=lambda item: item.order if isinstance(item, CaseItem) else ())

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        def key(item: pytest.Item) -> object:
            return (item.parent, item.slot) if isinstance(item, CaseItem) else None

        turns: list[Turn | None] = []
        for _, group in groupby(session.items, key):
            items = [item for item in group if isinstance(item, CaseItem)]
            selected = tuple(item.shuffle for item in items)
            for item in items:
                item.selected = selected
            turns.append(Turn(items[0].parent.subject, items[0].slot, selected) if items else None)
        self.runner.order = Order(turns)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if isinstance(item, CaseItem) and item.record:
            # A task's shuffles all run in the set-up of one, but each has its own time.
            if report.when == "setup":
                report.duration = max(0.0, report.duration - self.runner.take_seconds())
            elif report.when == "call":
                report.duration += item.record.seconds
        if (
            isinstance(item, CaseItem)
            and item.record
            and (report.when == "call" or not report.passed)
        ):
            # Only plain data crosses from a worker to the controller.
            report.__dict__["genplan"] = {
                "case": encode(item.record),
                "order": item.order,
                "arcs": item.new_arcs,
                "warnings": item.slot.load().warnings if item.slot.readable else (),
            }
        return report
