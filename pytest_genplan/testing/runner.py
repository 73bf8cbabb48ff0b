"""Runs the selected shuffles of a task in one go, and hands out their results one by one."""

import traceback
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache

import pytest

from pytest_genplan.errors import GenplanError
from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.evaluation.faults import NoVerdict
from pytest_genplan.evaluation.result import Outcome, Result
from pytest_genplan.language.model import Plan
from pytest_genplan.testing.expectations import is_waived
from pytest_genplan.testing.restarts import restarted
from pytest_genplan.testing.slots import Slot
from pytest_genplan.testing.subjects import Subject
from pytest_genplan.testing.suite import Brief
from pytest_genplan.testing.tracing import SLOWDOWN
from pytest_genplan.testing.turns import Order, Turn

_OUR_OWN_SECONDS = 300  # For reading a task and judging its plans.


class Runner:
    def __init__(self, brief: Brief, is_worker: bool) -> None:
        self._brief = brief
        self._is_worker = is_worker  # Under xdist, the other cores are taken.
        self.order = Order()
        self._seconds = 0.0
        # For the latest slot, by `Turn.work`: the turn that ran it, and the results.
        self._done: dict[Hashable, tuple[Turn, list[Result]]] = {}
        self._waiting: dict[tuple[Subject, Slot, int], Result] = {}
        # What the programs did on the latest task, which its restarts need.
        self._latest: dict[int, dict[tuple[Subject, int], Result]] = {}
        self.settled = lru_cache(maxsize=1)(self._settled)  # All shuffles get the same slot.

    @cached_property
    def evaluator(self) -> Evaluator:
        return Evaluator.of(self._brief.settings, self._brief.seed)

    @property
    def backstop(self) -> float:
        """Seconds for pytest-timeout: more than any case can rightly take."""
        settings = self._brief.settings
        runs = 1 + SLOWDOWN * settings.cov + settings.shrink * self._brief.shrinks
        runs += bool(settings.restart) + 1  # The last is for head starts.
        return min(settings.timeout * settings.shuffles * runs + _OUR_OWN_SECONDS, 1e8)

    def close(self) -> None:
        if evaluator := self.__dict__.pop("evaluator", None):
            evaluator.close()

    def take_seconds(self) -> float:
        """How long the programs have run, by their own clocks, since this was last asked."""
        seconds, self._seconds = self._seconds, 0.0
        return seconds

    def result(self, subject: Subject, slot: Slot, shuffle: int, selected: Sequence[int]) -> Result:
        if (subject, slot, shuffle) not in self._waiting:
            results = self._run(subject, slot, selected)
            self._waiting = {(subject, slot, result.shuffle): result for result in results}
            if self._brief.settings.restart and not slot.variation:
                self._results(slot).update({(subject, r.shuffle): r for r in results})
        return self._waiting.pop((subject, slot, shuffle))

    def _settled(self, subject: Subject, slot: Slot) -> Slot:
        """The slot with a restart's task filled in, or with the reason to leave it out."""
        if slot.unfit:
            return replace(slot, left_out=slot.unfit)
        if slot.restart is None:
            return slot
        return restarted(slot, self._valid_plan(subject, slot), self._brief.seed)

    def _valid_plan(self, subject: Subject, slot: Slot) -> Plan | None:
        """The plan of the first shuffle that solves the task, even if it was not selected."""
        results = self._results(slot)
        for shuffle in range(self._brief.settings.shuffles):
            if (subject, shuffle) not in results:
                plain = replace(slot, restart=None)
                (results[subject, shuffle],) = self._run(subject, plain, [shuffle])
            result = results[subject, shuffle]
            if result.solved:
                return result.plan
            if result.outcome in (Outcome.TIMEOUT, Outcome.SKIPPED, Outcome.ERROR):
                break
        return None

    def _results(self, slot: Slot) -> dict[tuple[Subject, int], Result]:
        self._latest = {slot.number: self._latest.get(slot.number, {})}
        return self._latest[slot.number]

    def _run(self, subject: Subject, slot: Slot, shuffles: Sequence[int]) -> list[Result]:
        skipped = [Result(Outcome.SKIPPED, shuffle) for shuffle in shuffles]
        try:
            turn = Turn(subject, slot, tuple(shuffles))
            return self._run_once(turn) if self._is_to_run(turn) else skipped
        except GenplanError as error:
            reason = str(error)
        except (Exception, pytest.fail.Exception) as error:  # The latter is pytest-timeout's.
            self.close()  # Its servers may be in the middle of a case.
            reason = f"a fault of pytest-genplan: {type(error).__name__}: {error}"
            reason += f"\n\n{traceback.format_exc()}"
        return [Result(Outcome.ERROR, shuffles[0], fault=NoVerdict(reason)), *skipped[1:]]

    def _is_to_run(self, turn: Turn) -> bool:
        subject, slot, _ = turn
        return not (slot.left_out or is_waived(subject.known, slot, self._brief.settings))

    def _run_once(self, turn: Turn) -> list[Result]:
        """A copy of a program gets its results. A retry, by some other plugin, runs again."""
        first, results = self._done.get(turn.work, (turn, []))
        if first == turn:
            self._begin(turn)
            results = turn.subject.run(self.evaluator, turn.slot.load(), turn.shuffles)
            self._done = {
                key: done for key, done in self._done.items() if done[0].slot is turn.slot
            }
            self._done[turn.work] = turn, results
            self._seconds += sum(result.seconds for result in results)
        return results

    def _begin(self, current: Turn) -> None:
        if self._is_worker or not self.evaluator.has_idle_cores:
            return
        for turn in self.order.due(current):
            with suppress(Exception):  # The error recurs, and is reported, when that turn runs.
                if turn.subject.program and self._is_to_run(turn):
                    self.evaluator.begin(turn.subject.program, turn.slot.load(), turn.shuffles)
