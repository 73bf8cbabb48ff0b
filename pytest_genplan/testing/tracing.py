"""Runs a case a second time, to learn which lines and branches of the program it takes."""

from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.evaluation.result import Outcome, Result
from pytest_genplan.testing.slots import Slot
from pytest_genplan.testing.subjects import Subject

SLOWDOWN = 5


def trace(
    evaluator: Evaluator, subject: Subject, slot: Slot, result: Result
) -> set[tuple[int, int]]:
    if subject.program is None or result.outcome in (Outcome.SKIPPED, Outcome.ERROR):
        return set()
    # A case that timed out would only do so again, and one second shows where it loops.
    limit = evaluator.limits.seconds
    seconds = min(limit, 1) if result.outcome is Outcome.TIMEOUT else limit * SLOWDOWN
    return evaluator.arcs(subject.program, slot.load(), result.shuffle, seconds=seconds)
