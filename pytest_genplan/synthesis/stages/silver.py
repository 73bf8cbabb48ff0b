"""The method of Silver et al.: summary, strategy, code and debugging, all in one chat.

The feedback is the validator's advice on the first failing task. Each answer's code is appended to
the program, or reported and dropped if it has a syntax error.
"""

from pytest_genplan.evaluation.faults import Raised
from pytest_genplan.evaluation.program import Program
from pytest_genplan.synthesis.judge import Trial, Version
from pytest_genplan.synthesis.prompting.excerpts import task_pddl
from pytest_genplan.synthesis.prompting.extraction import append_code, extract_code
from pytest_genplan.synthesis.prompting.feedback import Feedback
from pytest_genplan.synthesis.run import Run
from pytest_genplan.synthesis.stages.debugging import debug


def converse(run: Run) -> Version | None:
    chat = run.chat()
    kept: Version | None = None

    def append(title: str, answer: str) -> Version | None:
        nonlocal kept
        if not answer:
            return None
        code = append_code(kept.program.source if kept else "", extract_code(answer))
        version = run.judge.version(Program(code), strategy, run.tasks)
        if _has_syntax_error(version):
            run.note(f"{title}: dropped for a syntax error")  # No score, so restoring skips it.
        else:
            run.note(title, version.score)
            kept = version
        return version

    def revise(version: Version, focus: Trial, revision: int) -> Version | None:
        title = f"revision {revision}"
        failure = Feedback(version.failures[0])  # Always the first, whatever was shown before.
        answer = run.ask(chat, title, "silver/revise", failure=failure, dropped=version is not kept)
        return append(title, answer)

    run.stage = "descriptions"
    examples = [task_pddl(run.tasks[index]) for index in run.examples]
    run.ask(chat, "summary", "silver/summary", examples=examples)
    run.stage = "strategy"
    strategy = run.ask(chat, "prose", "silver/strategy")
    run.stage = "code"
    if first := append("program", run.ask(chat, "program", "silver/write")):
        debug(first, revise, run.configuration.code_revisions)
    return kept


def _has_syntax_error(version: Version) -> bool:
    """Read from the recorded result, since Pythons differ in what they compile."""
    fault = version.trials[0].result.fault
    return (
        isinstance(fault, Raised)
        and fault.type in ("SyntaxError", "IndentationError", "TabError")
        and all(frame.function == "<module>" for frame in fault.frames)
    )
