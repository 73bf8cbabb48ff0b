"""Runs the selected shuffles of a task in one go, and hands out their results one by one."""

import traceback
from collections.abc import Sequence
from functools import cached_property

import pytest

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.evaluation.faults import NoVerdict
from pytest_genplan.evaluation.result import Outcome, Result
from pytest_genplan.testing.expectations import is_waived
from pytest_genplan.testing.slots import Slot
from pytest_genplan.testing.subjects import Subject
from pytest_genplan.testing.suite import Brief
from pytest_genplan.testing.tracing import SLOWDOWN

_OUR_OWN_SECONDS = 300  # For reading a task and judging its plans.


class Runner:
    def __init__(self, brief: Brief) -> None:
        self._brief = brief
        self._waiting: dict[tuple[Subject, Slot, int], Result] = {}

    @cached_property
    def evaluator(self) -> Evaluator:
        return Evaluator.of(self._brief.settings, self._brief.seed)

    @property
    def backstop(self) -> float:
        """Seconds for pytest-timeout: more than any case can rightly take."""
        settings = self._brief.settings
        runs = 1 + SLOWDOWN * settings.cov + settings.shrink * self._brief.shrinks
        return min(settings.timeout * settings.shuffles * runs + _OUR_OWN_SECONDS, 1e8)

    def close(self) -> None:
        if evaluator := self.__dict__.pop("evaluator", None):
            evaluator.close()

    def result(self, subject: Subject, slot: Slot, shuffle: int, selected: Sequence[int]) -> Result:
        if (subject, slot, shuffle) not in self._waiting:
            results = self._run(subject, slot, selected)
            self._waiting = {(subject, slot, result.shuffle): result for result in results}
        return self._waiting.pop((subject, slot, shuffle))

    def _run(self, subject: Subject, slot: Slot, shuffles: Sequence[int]) -> list[Result]:
        skipped = [Result(Outcome.SKIPPED, shuffle) for shuffle in shuffles]
        try:
            if is_waived(subject.known, slot, self._brief.settings):
                return skipped
            return subject.run(self.evaluator, slot.load(), shuffles)
        except GenplanError as error:
            reason = str(error)
        except (Exception, pytest.fail.Exception) as error:  # The latter is pytest-timeout's.
            self.close()  # Its servers may be in the middle of a case.
            reason = f"a fault of pytest-genplan: {type(error).__name__}: {error}"
            reason += f"\n\n{traceback.format_exc()}"
        return [Result(Outcome.ERROR, shuffles[0], fault=NoVerdict(reason)), *skipped[1:]]
