"""The method of Silver et al.: summary, strategy, code and debugging, all in one chat."""

from pytest_genplan.synthesis.judge import Trial, Version
from pytest_genplan.synthesis.prompting.excerpts import task_pddl
from pytest_genplan.synthesis.prompting.feedback import Feedback
from pytest_genplan.synthesis.run import Run
from pytest_genplan.synthesis.stages.debugging import debug


def converse(run: Run) -> Version | None:
    chat = run.chat()

    def revise(version: Version, focus: Trial, revision: int) -> Version | None:
        title = f"revision {revision}"
        answer = run.ask(chat, title, "silver/revise", failure=Feedback(focus))
        return run.try_answer(title, answer, strategy, run.tasks, version.program.source)

    run.stage = "descriptions"
    examples = [task_pddl(run.tasks[index]) for index in run.examples]
    run.ask(chat, "summary", "silver/summary", examples=examples)
    run.stage = "strategy"
    strategy = run.ask(chat, "prose", "silver/strategy")
    run.stage = "code"
    first = run.try_answer("program", run.ask(chat, "program", "silver/write"), strategy, run.tasks)
    return first and debug(first, revise, run.configuration.code_revisions)[-1]
