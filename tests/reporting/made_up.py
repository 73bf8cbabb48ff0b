"""Reports with chosen results, for the tests of what is derived from them."""

from dataclasses import replace

from pytest_genplan.evaluation.result import Outcome
from pytest_genplan.reporting.report import CaseRecord, Entry, ProvenanceSummary, Report

SHUFFLES = 2
OUTCOMES = {
    ".": Outcome.SOLVED,
    "T": Outcome.TIMEOUT,
    "S": Outcome.INVALID_STEP,
    "G": Outcome.GOAL_UNMET,
    "-": Outcome.SKIPPED,
    "!": Outcome.ERROR,
}


def results(
    marks,
    domain="ferry",
    *,
    model="m",
    configuration="f3-6",
    run=1,
    planner="",
    program=None,
    stem="task",
    **fields,
):
    """An entry and its cases: for each mark a task, with that outcome under every shuffle."""
    origin = ProvenanceSummary(model, configuration, run, 2_000_000, 100_000)
    if planner or program:
        origin = None
    stored = f"synthesized/{domain}/{model}/{configuration}-run{run}.py"
    name = program or (f"planner-{planner}" if planner else stored)
    cases = [
        replace(
            CaseRecord(domain, name, f"{stem}-{n}", shuffle, OUTCOMES[mark], 10, 0.5, size=100 - n),
            **{"cost": 10 if mark == "." else None} | fields,
        )
        for n, mark in enumerate(marks)
        for shuffle in range(1 if planner else SHUFFLES)
    ]
    return Entry(domain, name, "code", len(cases), "suite", planner, origin), cases


def report(*parts, **fields):
    """Parts of one program are joined."""
    entries = {}
    for entry, _ in parts:
        before = entries[entry.key].cases if entry.key in entries else 0
        entries[entry.key] = replace(entry, cases=before + entry.cases)
    cases = tuple(case for _, cases in parts for case in cases)
    return replace(Report(0, SHUFFLES, 45.0, 4096, "both", (*entries.values(),), cases), **fields)
