"""The text of a failure: what went wrong, where, and what the program printed."""

from collections.abc import Iterable, Sequence
from textwrap import indent

from pytest_genplan.evaluation.faults import Raised, TimedOut
from pytest_genplan.evaluation.program import Program
from pytest_genplan.evaluation.result import Outcome, Result
from pytest_genplan.language.formulas import bracketed
from pytest_genplan.language.model import Plan, Step, Task
from pytest_genplan.validation.faults import Fault, StepFault, UnmetGoal
from pytest_genplan.validation.history import history
from pytest_genplan.wording import counted, harmless, shortened

_BEFORE, _AFTER = 4, 2
_OUTPUT_LINES = 20
_OUTPUT_CHARACTERS = 2000
_LONGEST_LINE = 200


def explain(
    result: Result,
    task_name: str,
    program: Program | None = None,
    task: Task | None = None,
    *,
    all_locals: bool = False,
) -> str:
    """`program` is None for a planner. With the `task`, it also says what holds at a failure."""
    parts = [f"task {task_name}, shuffle {result.shuffle}: {result.outcome}\n{_summary(result)}"]
    fault, plan = result.fault, result.plan or ()
    if isinstance(fault, StepFault):
        parts.append(_steps(plan, fault.number, marked=True))
    elif isinstance(fault, UnmetGoal):
        parts.append(_steps(plan, len(plan), marked=False))
    elif isinstance(fault, Raised | TimedOut) and fault.frames and program is not None:
        parts.append(_source(program, fault.frames[-1].line))
    if task is not None:
        parts += what_holds(task, plan, fault)
    if isinstance(fault, Raised):
        parts += _locals(fault, all_locals)
    if result.output.strip():
        printed = "\n".join(
            result.output[-_OUTPUT_CHARACTERS:].rstrip().split("\n")[-_OUTPUT_LINES:]
        )
        parts.append(f"the end of what it printed:\n{indent(printed, '  ')}")
    return harmless("\n\n".join(parts))


def what_holds(task: Task, plan: Sequence[Step], fault: Fault | None) -> list[str]:
    """A paragraph on the state in which the plan fails, or none if there is nothing to say."""
    when = f"before step {fault.number}" if isinstance(fault, StepFault) else "at the end"
    return _paragraph(when, list(map(str, history(task, plan, fault))))


def _locals(fault: Raised, every: bool) -> list[str]:
    def lines(variables: Iterable[tuple[str, str]]) -> list[str]:
        return [f"{name} = {text}" for name, text in variables]

    if not every:
        more = sum(len(scope.variables) for scope in fault.scopes) - len(fault.locals)
        rest = [f"and {more} more here and in the callers, which pytest's -l shows"] * (more > 0)
        return _paragraph("local values", lines(fault.locals) + rest) if fault.locals else []
    return [
        paragraph
        for (line, function, _), variables in fault.scopes
        for paragraph in _paragraph(f"local values in {function}, line {line}", lines(variables))
    ]


def _paragraph(title: str, lines: list[str]) -> list[str]:
    return ["\n  ".join([f"{title}:", *lines])] if lines else []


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
