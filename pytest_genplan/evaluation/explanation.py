"""The text of a failure: what went wrong, where, and what the program printed."""

from textwrap import indent

from pytest_genplan.evaluation.faults import Raised, TimedOut
from pytest_genplan.evaluation.program import Program
from pytest_genplan.evaluation.result import Outcome, Result
from pytest_genplan.language.formulas import bracketed
from pytest_genplan.language.model import Plan
from pytest_genplan.validation.faults import StepFault, UnmetGoal
from pytest_genplan.wording import counted, harmless, shortened

_BEFORE, _AFTER = 4, 2
_OUTPUT_LINES = 20
_LONGEST_LINE = 200


def explain(result: Result, task_name: str, program: Program | None = None) -> str:
    """`program` is None for a planner."""
    parts = [f"task {task_name}, shuffle {result.shuffle}: {result.outcome}\n{_summary(result)}"]
    fault, plan = result.fault, result.plan or ()
    if isinstance(fault, StepFault):
        parts.append(_steps(plan, fault.number, marked=True))
    elif isinstance(fault, UnmetGoal):
        parts.append(_steps(plan, len(plan), marked=False))
    elif isinstance(fault, Raised | TimedOut) and fault.frames and program is not None:
        parts.append(_source(program, fault.frames[-1].line))
    if result.output.strip():
        printed = "\n".join(result.output.rstrip().split("\n")[-_OUTPUT_LINES:])
        parts.append(f"the end of what it printed:\n{indent(printed, '  ')}")
    return harmless("\n\n".join(parts))


def _summary(result: Result) -> str:
    if result.fault is not None:
        return result.fault.describe()
    if result.outcome is Outcome.SKIPPED:
        return "not run, since the task has timed out before"
    return f"a valid plan of {counted(len(result.plan or ()), 'step')}"


def _steps(plan: Plan, number: int, marked: bool) -> str:
    if not plan:
        return "the plan is empty"
    lines = {n: bracketed(plan[n - 1]) for n in _around(number, len(plan))}
    return _excerpt(f"the plan, of {counted(len(plan), 'step')}", lines, number if marked else None)


def _source(program: Program, number: int) -> str:
    lines = {n: program.line(n) for n in _around(number, len(program.lines))}
    return _excerpt(f"{program.filename}:{number}", lines, number)


def _around(number: int, total: int) -> range:
    return range(max(1, number - _BEFORE), min(total, number + _AFTER) + 1)


def _excerpt(title: str, lines: dict[int, str], marked: int | None) -> str:
    width = len(str(max(lines, default=0)))
    rows = [f"{title}:"]
    for number, text in lines.items():
        shown = shortened(text, _LONGEST_LINE)
        rows.append(f"{'>' if number == marked else ' '} {number:>{width}}  {shown}".rstrip())
    return "\n".join(rows)
