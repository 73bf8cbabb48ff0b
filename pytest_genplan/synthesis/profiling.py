"""Where a program's time goes. Code appended to the program measures it inside the sandbox."""

import json
from dataclasses import dataclass, replace
from typing import NamedTuple

from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.evaluation.program import Program
from pytest_genplan.language.model import Task
from pytest_genplan.sandbox.protocol import FILENAME, helper_filename
from pytest_genplan.store.codec import decode

MOST_LINES = 3_000_000  # Counting is slow, so it stops here.

_MARK = "genplan profile: "
_MEASURING = f"""

def _genplan_measured(function, most_lines):
    import collections, functools, json, os, sys, threading, time
    counts, total = collections.Counter(), 0

    def report():
        hot = [[*place, count] for place, count in counts.most_common(25)]
        found = [time.process_time() - start, total, hot]
        sys.__stdout__.flush()
        os.write(1, ({_MARK!r} + json.dumps(found)).encode())

    def count(frame, event, _):
        nonlocal total
        if event == "line":
            counts[frame.f_code.co_filename, frame.f_lineno or 0] += 1
            total += 1
            if total == most_lines:
                report()
                os._exit(0)
        return count

    def enter(frame, *_):
        return count if frame.f_code.co_filename.startswith({FILENAME!r}) else None

    @functools.wraps(function)
    def measured(*arguments, **keywords):
        if most_lines:
            threading.settrace(enter)
            sys.settrace(enter)
        try:
            function(*arguments, **keywords)
        finally:
            sys.settrace(None)
            report()
            os._exit(0)

    start = time.process_time()
    return measured

generate_solution = _genplan_measured(globals().get("generate_solution") or get_plan, """


class _Report(NamedTuple):
    seconds: float
    lines: int
    hottest: list[tuple[str, int, int]]  # File, line and count.


@dataclass(frozen=True)
class HotLine:
    place: str
    text: str
    count: int


@dataclass(frozen=True)
class LineCounts:
    total: int  # At most `MOST_LINES`.
    hottest: tuple[HotLine, ...]


def cpu_seconds(evaluator: Evaluator, program: Program, task: Task, shuffle: int) -> float | None:
    """The program's CPU time. Unlike the time on the clock, it hardly grows on a busy machine."""
    report = _measure(evaluator, program, task, shuffle, most_lines=0)
    return report.seconds if report else None


def count_lines(evaluator: Evaluator, program: Program, task: Task) -> LineCounts | None:
    """How many lines it runs, which is the same each time."""
    if not (report := _measure(evaluator, program, task, 0, MOST_LINES)):
        return None
    files = {
        helper_filename(each.filename): (f"{each.filename}, ", each) for each in program.helpers
    }
    hottest = []
    for file, line, count in report.hottest:
        prefix, code = files.get(file, ("", program))
        hottest.append(HotLine(f"{prefix}line {line}", code.line(line).strip(), count))
    return LineCounts(report.lines, tuple(hottest))


def _measure(
    evaluator: Evaluator, program: Program, task: Task, shuffle: int, most_lines: int
) -> _Report | None:
    measuring = replace(program, source=f"{program.source}{_MEASURING}{most_lines})\n")
    (result,) = evaluator.run(measuring, task, [shuffle])
    try:
        return decode(_Report, json.loads(result.output.rpartition(_MARK)[2]))
    except ValueError:  # It met a limit, or closed its output.
        return None
