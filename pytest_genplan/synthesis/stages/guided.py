"""Beyond the paper: find the tasks that break the program, add them, and debug again."""

import re
from collections.abc import Sequence

from pytest_genplan.language.model import Task
from pytest_genplan.store.provenance import Score
from pytest_genplan.synthesis.judge import Trial, Version
from pytest_genplan.synthesis.prompting.extraction import extract_pseudocode
from pytest_genplan.synthesis.prompting.feedback import Feedback
from pytest_genplan.synthesis.run import Run
from pytest_genplan.synthesis.stages.batches import Batches
from pytest_genplan.synthesis.stages.debugging import debug

_FAILURES_SHOWN = 3
_PATIENCE = 3  # Every third revision goes back to the strategy, whatever the model blames.
_PLAIN_ROUNDS = 2  # After these, or when repairs keep failing, the prompt allows any search.


def guide(run: Run, start: Version, batches: Batches) -> tuple[Version, Score]:
    """The best version, and its score on all tasks seen."""
    run.stage = "guided"
    tasks = [trial.task for trial in start.trials]
    contenders = [start]
    setbacks = 0  # Rounds in a row that gained nothing.
    for number in range(1, run.configuration.guided_rounds + 1):
        title, current = f"round {number}", contenders[-1]
        survey = batches.survey(current.program, number)
        fresh = survey.score
        run.note(f"{title}, fresh tasks", fresh)
        if survey.left_out:
            run.note(f"{title}: {survey.left_out} generated tasks are left out, with no verdict")

        # A repair can break what an earlier batch had shown to work.
        for batch in range(number, 0, -1):
            if batches.survey(current.program, batch).failures:
                found = batches.counterexamples(current.program, batch, tasks)
                tasks = list({task.digest: task for task in [*tasks, *found]}.values())
                break
        else:
            if not current.failures:
                break

        broken = run.judge.version(current.program, current.strategy, tasks)
        run.note(f"{title}, with counterexamples", broken.score)
        repaired = _repair(run, number, broken, fresh, setbacks)
        setbacks = 0 if repaired.score.solved > broken.score.solved else setbacks + 1
        if repaired.program != current.program:
            contenders.append(repaired)

    best, seen = _best(run, contenders, tasks, batches)
    run.note("best version, on all tasks seen", seen)
    return best, seen


def _repair(run: Run, number: int, broken: Version, fresh: Score, setbacks: int) -> Version:
    chat = run.chat()
    tasks = [trial.task for trial in broken.trials]

    def revise(version: Version, focus: Trial, revision: int) -> Version | None:
        step = f"round {number}, revision {revision}"
        stuck = bool(setbacks) or number > _PLAIN_ROUNDS or revision > _PATIENCE
        others = sorted(
            (trial for trial in version.failures if trial is not focus),
            key=lambda trial: trial.task.size,
        )
        opening = revision == 1
        reflection = run.ask(
            chat,
            f"{step}, reflection",
            "guided/open" if opening else "guided/reflect",
            strategy=version.strategy,
            code=version.program.source.rstrip(),
            helpers=version.program.helpers,
            setbacks=setbacks,
            rate=fresh if opening and fresh.solved < fresh.total else None,
            failures=[Feedback(trial) for trial in [focus, *others][:_FAILURES_SHOWN]],
        )
        strategy = version.strategy
        if _blames_strategy(reflection) or revision % _PATIENCE == 0:
            rethought = run.ask(chat, f"{step}, strategy", "guided/rethink", stuck=stuck)
            strategy = extract_pseudocode(rethought) or strategy
            answer = run.ask(chat, step, "guided/implement")
        else:
            answer = run.ask(chat, step, "guided/revise", stuck=stuck)
        return run.try_answer(step, answer, strategy, tasks)

    versions = debug(broken, revise, run.configuration.code_revisions)
    # A tie goes to a repair, since the broken version stays among the contenders anyway.
    return max(reversed(versions), key=lambda v: (v.score.solved, v is not broken, -v.cost))


def _blames_strategy(reflection: str) -> bool:
    verdicts = re.findall(r"FAULT\W+(CODE|STRATEGY)\b", reflection.upper())
    return verdicts[-1:] == ["STRATEGY"]


def _best(
    run: Run, contenders: list[Version], tasks: Sequence[Task], batches: Batches
) -> tuple[Version, Score]:
    """The contender that solves most of all tasks seen; a tie goes to the cheaper plans."""
    best: tuple[Version, Score, float] | None = None
    for contender in reversed(contenders):
        version = run.judge.version(contender.program, contender.strategy, tasks)
        seen, cost = version.score, version.cost
        for batch in range(1, batches.opened + 1):
            if best and seen.failed > best[1].failed:
                break  # It can no longer win, so spare it the other batches.
            result = batches.survey(version.program, batch)
            seen, cost = seen + result.score, cost + (result.cost or result.steps)
        if best is None or (seen.failed, cost) < (best[1].failed, best[2]):
            best = version, seen, cost
    assert best
    return best[:2]
