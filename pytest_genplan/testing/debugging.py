"""pytest's --pdb and --trace, and `breakpoint()`: they stop in the program, not in our code."""

import os
import stat
import sys
from collections.abc import Callable, Generator
from dataclasses import replace
from typing import Any, NamedTuple

import pytest

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.attached import (
    WARNING,
    DebuggerQuitError,
    Stops,
    run_attached,
    was_interrupted,
)
from pytest_genplan.evaluation.explanation import explain
from pytest_genplan.evaluation.faults import NoVerdict, Raised
from pytest_genplan.evaluation.result import Outcome, Result
from pytest_genplan.settings import Settings
from pytest_genplan.testing.runner import Runner
from pytest_genplan.testing.slots import Slot
from pytest_genplan.testing.subjects import Subject
from pytest_genplan.wording import harmless

_PLUGIN = "genplan-debugging"
_SECONDS_BEFORE_A_LOOK = 3  # How long --pdb lets a program that timed out run before stopping it.
_NO_TERMINAL = "no debugger was started, since there is no terminal to type in (as under -n)"
_FROM_DEBUGGER = f"some verdicts come from a debugger, where cases run {WARNING}"
_NOT_AT_XFAIL = "--pdb does not stop at a failure that is expected (xfail); add --runxfail"
_NOT_STORED = "the program has a breakpoint(); remove it before you store expected results"


class _Case(NamedTuple):
    subject: Subject
    slot: Slot
    shuffle: int


# What --pdb would look at if the item fails; None if there is nothing, or it has been seen.
_TO_LOOK_AT = pytest.StashKey[tuple[_Case, Result] | None]()
_REMARK = pytest.StashKey[str]()


def debugging_of(config: pytest.Config, runner: Runner, settings: Settings) -> "Debugging":
    if not config.pluginmanager.has_plugin(_PLUGIN):
        config.pluginmanager.register(Debugging(config, runner, settings), _PLUGIN)
    found: Debugging = config.pluginmanager.getplugin(_PLUGIN)
    return found


class Debugging:
    """A case is only ever attached to the terminal under --pdb, --trace or --genplan-unconfined."""

    def __init__(self, config: pytest.Config, runner: Runner, settings: Settings) -> None:
        self._config = config
        self._runner = runner
        self._settings = settings
        self._stops = Stops(
            at_start=config.getoption("trace", False),
            at_failure=config.getoption("usepdb", False),
            debugger=":".join(config.getoption("usepdb_cls", None) or ("pdb", "Pdb")),
        )
        # pytest's own --pdb gets only the failures that are not cases.
        self._pytest_pdb = config.pluginmanager.get_plugin("pdbinvoke")
        if self._pytest_pdb:
            config.pluginmanager.unregister(self._pytest_pdb)

    def result(
        self,
        item: pytest.Item,
        subject: Subject,
        slot: Slot,
        shuffle: int,
        run: Callable[[], Result],
    ) -> Result:
        """The result of `run`, or of a debugger session. --genplan-update stores only `run`'s."""
        case, stops, update = _Case(subject, slot, shuffle), self._stops, self._settings.update
        item.stash[_TO_LOOK_AT] = None
        if subject.program is None or slot.left_out or not slot.readable:
            return run()
        if stops.at_start and self._take_terminal(item):
            debugged = self._debug(item, case, stops)
            if not update:
                item.stash[_REMARK] = _FROM_DEBUGGER
                return debugged
        result = run()
        if isinstance(result.fault, Raised) and result.fault.is_breakpoint:
            if update:
                return Result(Outcome.ERROR, shuffle, fault=NoVerdict(_NOT_STORED))
            if (stops.at_failure or self._settings.unconfined) and self._take_terminal(item):
                item.stash[_REMARK] = _FROM_DEBUGGER
                return self._debug(item, case, stops)
        elif stops.at_failure and result.outcome not in (Outcome.ERROR, Outcome.SKIPPED):
            item.stash[_TO_LOOK_AT] = case, result
        return result

    def pytest_exception_interact(
        self, node: pytest.Item, call: pytest.CallInfo[Any], report: pytest.TestReport
    ) -> None:
        if not self._pytest_pdb:
            return
        if _TO_LOOK_AT not in node.stash:
            self._pytest_pdb.pytest_exception_interact(node, call, report)
        elif (found := node.stash[_TO_LOOK_AT]) and not found[1].solved:
            self._look_at(node, *found, report)

    def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        if self._pytest_pdb:
            self._pytest_pdb.pytest_internalerror(excinfo)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if item.stash.get(_TO_LOOK_AT, None) and hasattr(report, "wasxfail"):
            item.stash.setdefault(_REMARK, _NOT_AT_XFAIL)
        if _REMARK in item.stash and (record := report.__dict__.get("genplan")):
            record["warnings"] = (*record["warnings"], item.stash[_REMARK])
        return report

    def _look_at(
        self, item: pytest.Item, case: _Case, failure: Result, report: pytest.TestReport
    ) -> None:
        """The case has its verdict. It runs again, to stop where it failed."""
        item.stash[_TO_LOOK_AT] = None
        if not self._take_terminal(item):
            self._say(f"\ngenplan: {_NO_TERMINAL}")
            return
        self._say(f"\n{report.longreprtext}")
        if failure.outcome is Outcome.CRASH:
            self._say("genplan: a crash leaves nothing to look at; --trace steps up to it")
            return
        stops = replace(self._stops, at_start=False)
        if failure.outcome is Outcome.TIMEOUT:
            seconds = min(self._settings.timeout, _SECONDS_BEFORE_A_LOOK)
            stops = replace(stops, after_seconds=seconds)
        self._debug(item, case, stops, failure)

    def _debug(
        self, item: pytest.Item, case: _Case, stops: Stops, before: Result | None = None
    ) -> Result:
        slot, shuffle, program = case.slot, case.shuffle, case.subject.program
        assert program is not None

        def show(result: Result) -> None:
            if before and result.cause == before.cause:
                return
            if before and not was_interrupted(result):
                self._say("genplan: this time it ended in another way; the first verdict stands")
            if before or was_interrupted(result) or (stops.at_failure and not result.solved):
                self._say(explain(result, slot.name, program, slot.load()))

        import pdb

        again = " again, with the same input," if before else ""
        self._say(f"\ngenplan: running {item.name}{again} {WARNING}")
        # This stops the clocks of pytest-timeout and faulthandler.
        self._config.hook.pytest_enter_pdb(config=self._config, pdb=(stand_in := pdb.Pdb()))
        try:
            return run_attached(self._runner.evaluator, program, slot.load(), shuffle, stops, show)
        except DebuggerQuitError:
            pytest.exit("Quitting debugger")
        except GenplanError as error:
            self._say(f"genplan: {error}")
            return Result(Outcome.ERROR, shuffle, fault=NoVerdict(str(error)))
        finally:
            self._config.hook.pytest_leave_pdb(config=self._config, pdb=stand_in)

    def _take_terminal(self, item: pytest.Item) -> bool:
        """Whether someone can type. As with pytest's own debugger, --pdb also reads from a pipe."""
        if not hasattr(self._config, "workerinput"):
            if capture := self._config.pluginmanager.get_plugin("capturemanager"):
                capture.suspend(in_=True)
            if os.isatty(0) or ((self._stops.at_start or self._stops.at_failure) and _is_piped()):
                return True
        item.stash[_REMARK] = _NO_TERMINAL
        return False

    def _say(self, text: str) -> None:
        print(harmless(text), file=sys.__stdout__, flush=True)


def _is_piped() -> bool:
    try:
        return not stat.S_ISCHR(os.fstat(0).st_mode)  # /dev/null is a character device.
    except OSError:
        return False
