"""Expected results applied to a case, and brought up to date after a run."""

import os
import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.reporting.report import Basis, CaseRecord, Expectation, Kind
from pytest_genplan.reporting.scores import ProgramScore, Standing, TaskScore
from pytest_genplan.settings import Settings
from pytest_genplan.store.expected import (
    ORDER_DEPENDENT,
    Conditions,
    KnownResult,
    KnownResults,
    Maker,
)
from pytest_genplan.testing.slots import Slot, plain_name, short_digest

_SEVERAL = 3


def expectation(known: KnownResults, slot: Slot, conditions: Conditions) -> Expectation:
    """A variation with no stored result inherits a known failure, but never a success."""
    if own := known.get(slot.digest):
        if own.result == Outcome.SOLVED:
            return Expectation.SOLVED
        luck = own.result == ORDER_DEPENDENT and not conditions.repeats(own.conditions)
        return Expectation.MAY_FAIL if luck else Expectation.FAILS
    original = known.get(short_digest(slot.original()))
    inherits = original and original.result != Outcome.SOLVED
    return Expectation.MAY_FAIL if inherits else Expectation.NOTHING


def least_spread(known: KnownResults) -> float:
    """The smallest spread of cost over shuffles, if several tasks have one. Any task may too."""
    spreads = [each.spread for each in known.values() if each.spread]
    return min(spreads) if len(spreads) >= _SEVERAL else 0


def with_expected_cost(
    case: CaseRecord, known: KnownResults, program_digest: str, seed: int, least_spread: float
) -> CaseRecord:
    stored, maker = known.get(case.digest), Maker.now(program_digest)
    if stored is None or stored.cost is None:
        return case
    then, spread = stored.conditions, stored.spread
    if maker.program == stored.maker.program:
        basis = Basis.SAME_PROGRAM
    elif (maker.python, seed) == (stored.maker.python, then.seed) and case.shuffle < then.shuffles:
        basis = Basis.SAME_ORDER
    else:
        basis, spread = Basis.OTHER_ORDER, max(spread, least_spread)
    return replace(case, expected_cost=stored.cost, expected_spread=spread, basis=basis)


def is_waived(known: KnownResults, slot: Slot, settings: Settings) -> bool:
    """Whether the task is known to time out, and so is not run."""
    if not known or settings.run_timeouts or settings.update:
        return False
    stored = known.get(slot.digest) or known.get(short_digest(slot.original()))
    return stored is not None and stored.result == Outcome.TIMEOUT


def excuse(case: CaseRecord, settings: Settings) -> str:
    """Why this failure does not fail the run; empty if it does."""
    if case.may_fail:
        return "known failure"
    if settings.update:
        return "recorded as a known failure"
    return "" if settings.fail_under is None else "coverage decides"


def gone_tasks(
    known: KnownResults, names: Collection[str], score: ProgramScore, project: Path
) -> set[str]:
    """The stored tasks that the domain has under neither their name nor another."""
    met = {task.cases[0].digest for task in score.tasks}
    present = {*names, *(each.task for each in known.values() if each.digest in met)}
    picked = (each for each in known.values() if each.file)
    present |= {each.task for each in picked if os.path.exists(project / each.file)}  # noqa: PTH110
    stored = {plain_name(each.task) for each in known.values()}
    return {name for name in stored - present if not re.fullmatch(r"(fuzz|derived)-\d+", name)}


def updated(
    stored: list[KnownResult],
    score: ProgramScore,
    conditions: Conditions,
    maker: Maker,
    *,
    whole: bool,
    picked: bool,
    gone: set[str],
) -> list[KnownResult]:
    """The `stored` results, with this run's verdicts added and the `gone` tasks dropped.

    A `whole` run over the domain's own tasks also drops the results of their older versions.
    Tasks that were `picked` are stored with their files, since other runs do not know them.
    """
    stored = [known for known in stored if plain_name(known.task) not in gone]
    before = {known.digest: known for known in stored}
    tasks = [task for task in score.tasks if _is_news(task, before, conditions)]
    digests = {task.cases[0].digest for task in tasks}
    names = {t.name for t in tasks if whole and t.kind.is_of_folder}

    def known_result(task: TaskScore) -> KnownResult:
        case = task.cases[0]
        file = case.file if picked else ""
        known = KnownResult(task.name, case.digest, _result(task), conditions, file, maker)
        # A restart is another task whenever the plan that it starts from changes.
        if task.cost is None or task.kind is Kind.RESTARTED:
            return known
        best = min(each.cost for each in task.cases if each.cost is not None)
        return replace(known, cost=task.cost, spread=round(task.cost - best, 9))

    return [
        *(known for known in stored if known.digest not in digests and known.task not in names),
        *map(known_result, tasks),
    ]


def _is_news(task: TaskScore, before: KnownResults, conditions: Conditions) -> bool:
    if task.standing is Standing.UNDECIDED or task.known_timeout:
        return False
    old = before.get(task.cases[0].digest)
    if old is None or old.result == Outcome.SOLVED:
        return True
    # A known failure stays as it is when this run saw only some of its shuffles.
    fewer = conditions.seed == old.conditions.seed and not conditions.repeats(old.conditions)
    return len(task.cases) == task.shuffles and not (fewer and old.result == ORDER_DEPENDENT)


def _result(task: TaskScore) -> str:
    if any(case.outcome is Outcome.TIMEOUT for case in task.cases):
        return Outcome.TIMEOUT.value
    return ORDER_DEPENDENT if task.order_dependent else task.outcome.value
