"""pytest's nodes: a collector for each program on a domain, and an item for each case."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.reporting.report import CaseRecord
from pytest_genplan.sandbox.protocol import OUTPUT_BYTES
from pytest_genplan.testing.debugging import debugging_of
from pytest_genplan.testing.expectations import is_waived
from pytest_genplan.testing.failures import FailureWriter
from pytest_genplan.testing.generated import TaskKeeper
from pytest_genplan.testing.records import record_of
from pytest_genplan.testing.runner import Runner
from pytest_genplan.testing.slots import Slot
from pytest_genplan.testing.suite import Suite
from pytest_genplan.testing.tracing import trace
from pytest_genplan.wording import harmless, harmless_name

_UNREADABLE = pytest.StashKey[set[int]]()  # The unreadable tasks already reported, by number.


class SubjectCollector(pytest.Collector):
    """Not a `pytest.File`, which `--lf` would skip or keep whole by its path alone."""

    def __init__(self, *, suite: Suite, runner: Runner, position: int, **keywords: Any) -> None:
        self.subject = subject = suite.brief.subjects[position]
        self.position = position
        self.runner = runner
        self.suite = suite
        config = keywords["parent"].config
        self.failures = FailureWriter(suite.brief, subject, config.getoption("showlocals", False))
        self.debugging = debugging_of(config, runner, suite.brief.settings)
        self.keeper = TaskKeeper()
        self.arcs: set[tuple[int, int]] = set()  # Those that the controller has been sent.
        root, domain = suite.brief.root, harmless_name(subject.domain)
        # The name is what `-k` sees, so it leaves out the folders above the model's.
        short = harmless_name("/".join(subject.path.parts[-2 if subject.provenance else -1 :]))
        nodeid = subject.nodeid(root)
        super().__init__(f"{short}::{domain}", path=root / subject.path, nodeid=nodeid, **keywords)

    def collect(self) -> Iterator["CaseItem"]:
        for slot, shuffle, name in self.suite.cases(self.subject):
            nodeid = f"{self.nodeid}::{name}"
            yield CaseItem.from_parent(self, name=name, nodeid=nodeid, slot=slot, shuffle=shuffle)


class CaseItem(pytest.Item):
    parent: SubjectCollector
    selected: Sequence[int]  # The shuffles that run together; known once pytest has its items.
    record: CaseRecord | None = None
    new_arcs: tuple[tuple[int, int], ...] = ()
    _failure = _output = ""

    def __init__(self, *, slot: Slot, shuffle: int, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.slot = slot
        self.shuffle = shuffle

    @property
    def order(self) -> tuple[int, int, int, int]:
        """Task by task, so that each is read once for all programs, and then let go."""
        return self.slot.number, self.slot.variation, self.parent.position, self.shuffle

    def setup(self) -> None:
        # The program runs here, since only what fails in set-up is an error to pytest.
        if self.config.getoption("setuponly", False):
            return
        parent = self.parent
        brief, subject, runner = parent.suite.brief, parent.subject, parent.runner
        slot = runner.settled(subject, self.slot)
        confined = partial(runner.result, subject, slot, self.shuffle, self.selected)
        result = parent.debugging.result(self, subject, slot, self.shuffle, confined)
        self._output = result.output
        self.record = record_of(brief, subject, slot, result)
        if result.fault:
            self.record, self._failure = parent.failures.describe(
                runner.evaluator, slot, result, self.record
            )
        self.record = parent.keeper.with_task(self.record, slot)
        if brief.settings.cov:
            self.new_arcs = tuple(trace(runner.evaluator, subject, slot, result) - parent.arcs)
            parent.arcs.update(self.new_arcs)
        if result.outcome is Outcome.ERROR and self._error_is_news():
            pytest.fail(self._failure, pytrace=False)

    def _error_is_news(self) -> bool:
        """An unreadable task is one error, however many programs it stops."""
        told = self.config.stash.setdefault(_UNREADABLE, set())
        news = self.slot.number not in told
        if not self.slot.readable:
            told.add(self.slot.number)
        return news

    def runtest(self) -> None:
        case, subject = self.record, self.parent.subject
        settings = self.parent.suite.brief.settings
        assert case is not None
        if self._output and _shows_prints(self.config, case.outcome is Outcome.SOLVED):
            print(_printed(self._output))
        if case.outcome is Outcome.SOLVED:
            return
        if case.left_out:
            pytest.skip(case.message)
        if case.failed:
            excuse = subject.excuse(case, settings)
            reason = excuse and f"{excuse}: {case.cause}"
        elif self.slot.readable and is_waived(subject.known, self.slot, settings):
            reason = "known to time out; --genplan-run-timeouts runs it"
        else:
            pytest.skip("an earlier case of this task timed out or had an error")
        if reason:
            pytest.xfail(reason)  # Under --runxfail, this returns.
        pytest.fail(self._failure or reason, pytrace=False)

    def teardown(self) -> None:
        self.record, self.new_arcs, self._failure, self._output = None, (), "", ""

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, pytest.fail.Exception):
            return excinfo.value.msg
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, None, str]:
        # This must not be the end of the id, or -v would print the id's dots as `::`.
        return self.path, None, f"{self.parent.name.replace('::', ' on ')}, {self.name}"


def _shows_prints(config: pytest.Config, passed: bool) -> bool:
    """Only with -s, -rP or -rA, since pytest keeps all output in memory."""
    wanted = set(config.getoption("reportchars", "") or "") & set("PA")
    return config.getoption("capture", "no") == "no" or (passed and bool(wanted))


def _printed(output: str) -> str:
    cut = f"[only the last {OUTPUT_BYTES:,} bytes; `genplan debug` shows all]\n"
    return cut * (len(output.encode()) >= OUTPUT_BYTES) + harmless(output).removesuffix("\n")
