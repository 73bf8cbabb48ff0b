"""Stage 3: the model turns the strategy into a program, and debugs it on the debugging tasks."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from pytest_genplan.language.formulas import bracketed
from pytest_genplan.language.model import Step, Task
from pytest_genplan.planners.choice import planner_for
from pytest_genplan.store.codec import decode
from pytest_genplan.synthesis.judge import Trial, Version
from pytest_genplan.synthesis.prompting.chat import Chat
from pytest_genplan.synthesis.prompting.excerpts import InputsExcerpt, inputs_of
from pytest_genplan.synthesis.prompting.feedback import Feedback
from pytest_genplan.synthesis.run import Run
from pytest_genplan.synthesis.stages.debugging import debug, most_solving
from pytest_genplan.synthesis.stages.descriptions import Descriptions
from pytest_genplan.synthesis.stages.strategy import Strategy
from pytest_genplan.validation.simulator import simulate

_TRIES_FOR_A_NEW_ORDER = 50


def write_program(run: Run, descriptions: Descriptions, strategy: Strategy) -> Version | None:
    run.stage = "code"
    configuration = run.configuration
    index, plan = _example(run, strategy)
    examples = islice(_orderings(run, run.tasks[index]), configuration.initial_programs)
    versions: list[Version] = []
    for number, example in enumerate(examples, 1):
        chat, title = run.chat(), f"program {number}"
        answer = run.ask(
            chat,
            title,
            "code/write",
            domain_description=descriptions.domain,
            strategy=strategy.text,
            example=example,
            example_plan=None if plan is None else [bracketed(step) for step in plan],
        )
        if first := run.try_answer(title, answer, strategy.text, run.tasks):
            revise = partial(_revise, run, chat, title, set())
            versions += debug(first, revise, configuration.code_revisions)
            if not versions[-1].failures:
                break
    return most_solving(versions)


def _revise(
    run: Run, chat: Chat, title: str, shown: set[int], version: Version, focus: Trial, revision: int
) -> Version | None:
    """`shown` holds the tasks that this chat has seen. A solved one is not shown again."""
    title = f"{title}, revision {revision}"
    successes = version.successes if run.configuration.positive_feedback else []
    feedback = {
        "solved": [Feedback(trial, shown=trial.number in shown) for trial in successes],
        "failure": Feedback(focus),
    }
    shown.update(trial.number for trial in [*successes, focus])
    if run.configuration.code_reflection:
        run.ask(chat, f"{title}, reflection", "code/reflect", **feedback)
        answer = run.ask(chat, title, "code/revise")
    else:
        answer = run.ask(chat, title, "code/revise-at-once", **feedback)
    return run.try_answer(title, answer, version.strategy, run.tasks)


def _example(run: Run, strategy: Strategy) -> tuple[int, list[Step] | None]:
    """A debugging task with a plan that the model got right; failing that, a planner's."""
    first = run.examples[0]
    if not run.configuration.example_plan:
        return first, None
    for index in (*run.examples, *strategy.right_plans):
        if index in strategy.right_plans:
            return index, strategy.right_plans[index]

    task = run.tasks[first]
    plan = run.folder.debugging[first].plan()
    if plan is None or simulate(task, plan).fault:
        plan = run.judge.observe(
            "plan",
            task.digest,
            partial(_planned, run, task),
            lambda found: None if found is None else list(decode(tuple[Step, ...], found)),
        )
    if plan is None:
        planner = planner_for(task)
        run.note(
            f"the example plan is left out: the folder has no valid one, and {planner.title} "
            f"(the `{planner.extra}` extra) is not installed or found none"
        )
    return first, plan


def _planned(run: Run, task: Task) -> tuple[Step, ...] | None:
    planner = planner_for(task)
    if not planner.installed():
        return None
    limits = run.judge.evaluator.limits
    plan = planner().solve_well(task, limits.seconds, limits.memory_mib).plan
    return None if plan is None or simulate(task, plan).fault else plan


def _orderings(run: Run, task: Task) -> Iterator[InputsExcerpt]:
    """The example as it is, and then with its objects and goal facts in ever other orders."""
    rng = run.random("example")
    used = [inputs_of(task)]
    while True:
        yield used[-1]
        candidates = (used[0].reordered(rng) for _ in range(_TRIES_FOR_A_NEW_ORDER))
        used.append(next((each for each in candidates if each not in used), used[0]))
