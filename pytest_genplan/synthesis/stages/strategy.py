"""Stage 2: the model writes pseudocode, follows it on each debugging task, and revises it."""

from dataclasses import dataclass, field
from functools import partial

from pytest_genplan.evaluation.result import Result
from pytest_genplan.language.model import Step
from pytest_genplan.store.provenance import Score
from pytest_genplan.synthesis.judge import Trial
from pytest_genplan.synthesis.prompting.chat import Chat
from pytest_genplan.synthesis.prompting.extraction import extract_plan, extract_pseudocode
from pytest_genplan.synthesis.prompting.feedback import Feedback
from pytest_genplan.synthesis.run import Run
from pytest_genplan.synthesis.stages.descriptions import Descriptions
from pytest_genplan.validation.simulator import simulate


@dataclass(frozen=True)
class Strategy:
    text: str
    right_plans: dict[int, list[Step]] = field(default_factory=dict)  # By the task's index.


def find_strategy(run: Run, descriptions: Descriptions) -> Strategy:
    run.stage = "strategy"
    if not run.configuration.pseudocode:
        return Strategy(
            run.ask(run.chat(), "prose", "strategy/prose", domain_description=descriptions.domain)
        )

    answer = run.ask(
        run.chat(),
        "pseudocode",
        "strategy/pseudocode",
        domain_description=descriptions.domain,
        examples=[descriptions.tasks[index] for index in run.examples],
    )
    strategy, wrong = _validate(run, descriptions, extract_pseudocode(answer), "pseudocode")
    versions = [strategy]
    focus = 0
    for revision in range(1, run.configuration.strategy_revisions + 1):
        if not wrong:
            break
        focus = focus if focus in wrong else min(wrong)
        title = f"revision {revision}"
        chat, failure = wrong[focus]
        run.ask(chat, f"{title}, reflection", "strategy/reflect", failure=failure)
        if answer := run.ask(chat, title, "strategy/revise"):
            strategy, wrong = _validate(run, descriptions, extract_pseudocode(answer), title)
            versions.append(strategy)
    return max(reversed(versions), key=lambda version: len(version.right_plans))


def _validate(
    run: Run, descriptions: Descriptions, pseudocode: str, title: str
) -> tuple[Strategy, dict[int, tuple[Chat, Feedback]]]:
    ask = partial(run.question, domain_description=descriptions.domain, pseudocode=pseudocode)
    questions = [
        ask(run.chat(), f"{title}, plan for task {n}", "strategy/follow", task_description=text)
        for n, text in enumerate(descriptions.tasks, 1)
    ]
    right, wrong = {}, {}
    for index, answer in enumerate(run.ask_each(questions)):
        plan = extract_plan(answer, run.folder.domain.actions)
        verdict = simulate(run.tasks[index], plan)
        if verdict.valid:
            right[index] = plan
        else:
            trial = Trial(index + 1, run.tasks[index], Result.of_plan(tuple(plan), verdict))
            wrong[index] = questions[index].chat, Feedback(trial)
    run.note(title, Score(len(right), len(run.tasks)))
    return Strategy(pseudocode, right), wrong
