"""pytest's nodes: a collector for each program on a domain, and an item for each case."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from pytest_genplan.reporting.report import Kind
from pytest_genplan.testing.runner import Runner
from pytest_genplan.testing.subjects import ProgramSubject, Subject
from pytest_genplan.testing.suite import Batch, Slot, Suite
from pytest_genplan.testing.verdicts import Status, Verdict
from pytest_genplan.wording import harmless_name


class Cases(pytest.Collector):
    """Not a `pytest.File`, which `--lf` would skip or keep whole by its path alone."""

    def __init__(self, *, suite: Suite, runner: Runner, position: int, **keywords: Any) -> None:
        self.subject: Subject = suite.brief.subjects[position]
        self.position = position
        self.runner = runner
        self._suite = suite
        root, domain = suite.brief.root, harmless_name(self.subject.domain)
        program = self.subject.name(root)
        path = self.subject.path if isinstance(self.subject, ProgramSubject) else root / program
        # The name is what `-k` sees, so it leaves out the folders above the model's.
        stored = isinstance(self.subject, ProgramSubject) and self.subject.provenance
        short = harmless_name("/".join(path.parts[-2 if stored else -1 :]))
        super().__init__(
            name=f"{short}::{domain}", path=path, nodeid=f"{program}::{domain}", **keywords
        )

    def collect(self) -> Iterator["CaseItem"]:
        for slot, shuffle, name in self._suite.cases(self.subject):
            nodeid = f"{self.nodeid}::{name}"
            yield CaseItem.from_parent(self, name=name, nodeid=nodeid, slot=slot, shuffle=shuffle)


class CaseItem(pytest.Item):
    parent: Cases
    batch: Batch  # Set once pytest has selected and ordered the items.
    verdict: Verdict | None = None

    def __init__(self, *, slot: Slot, shuffle: int, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.slot = slot
        self.shuffle = shuffle

    @property
    def order(self) -> tuple[int, int, int, int]:
        """Task by task, so that each is read once for all programs, and then let go."""
        return self.slot.number, self.slot.kind is Kind.RENAMED, self.parent.position, self.shuffle

    def setup(self) -> None:
        # The program runs here, since only what fails in set-up is an error to pytest.
        if self.config.getoption("setuponly", False):
            return
        self.verdict = self.parent.runner.verdict(self.batch, self.shuffle)
        if self.verdict.status is Status.ERROR:
            pytest.fail(self.verdict.text, pytrace=False)

    def runtest(self) -> None:
        assert self.verdict is not None
        if self.verdict.status is Status.FAILED:
            pytest.fail(self.verdict.text, pytrace=False)
        if self.verdict.status is Status.XFAILED:
            pytest.xfail(self.verdict.text)
            pytest.fail(self.verdict.text, pytrace=False)  # Under --runxfail, xfail returns.
        if self.verdict.status is Status.SKIPPED:
            pytest.skip(self.verdict.text)

    def teardown(self) -> None:
        self.verdict = None

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, pytest.fail.Exception):
            return excinfo.value.msg
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, None, str]:
        # Were this the end of the id, -v would print the id with `::` for each of its dots.
        return self.path, None, f"{self.parent.name.replace('::', ' on ')}, {self.name}"
