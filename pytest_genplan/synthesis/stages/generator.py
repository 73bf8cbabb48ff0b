"""The model writes a task generator, and revises it until its tasks are good.

Each call must be repeatable, and give a task of the training tasks' family that has a plan. The
tasks together must differ in more than names, be mostly unsolved at the start, and outgrow the
examples. A version is usable if they do, every call repeats, and more than half are good.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from statistics import fmean

from pytest_genplan.domains.folders import readable
from pytest_genplan.evaluation.program import Program
from pytest_genplan.language.fingerprint import fingerprint
from pytest_genplan.language.model import Task
from pytest_genplan.search.derived import read_examples
from pytest_genplan.search.written import LARGEST, MOST_BYTES, Proven, Rejected, WrittenGenerator
from pytest_genplan.store.codec import decode
from pytest_genplan.store.provenance import Score
from pytest_genplan.synthesis.prompting.excerpts import MOST_FACTS, task_pddl
from pytest_genplan.synthesis.prompting.extraction import extract_code
from pytest_genplan.synthesis.run import Run
from pytest_genplan.validation.simulator import simulate

_BANDS = ((1, 2, 3), (4, 6, 8, 12), (20, LARGEST, 2 * LARGEST))  # Small, middling and large sizes.
_CALLS = [(size, 10 * size + n) for band in _BANDS for size, n in product(band, range(4))]
_CALLS_SHOWN = 4
# The family is learned from few examples, so it also refuses some tasks that are fine.
_ALIENS_FORGIVEN = len(_CALLS) // 10


@dataclass(frozen=True)
class Flaw:
    """A flaw of one call or, if `size` is 0, of all tasks. The template puts it into words."""

    kind: str
    size: int = 0
    seed: int = 0
    detail: str = ""
    task: str = ""


@dataclass(frozen=True)
class Review:
    good: Score
    flaws: tuple[Flaw, ...]  # The few that the model is told of; none if it need not revise.
    usable: bool  # Possible despite flaws, since each task is checked again when it is used.


def write_generator(run: Run) -> tuple[Program | None, Score]:
    """The usable version that makes the most good tasks; a tie goes to the later one."""
    run.stage = "generator"
    chat = run.chat()
    best: tuple[Program | None, Score] = None, Score(0, len(_CALLS))
    review = None
    for revision in range(run.configuration.code_revisions + 1):
        title = f"revision {revision}" if revision else "first version"
        if review:
            answer = run.ask(chat, title, "generator/revise", good=review.good, flaws=review.flaws)
        else:
            examples = [task_pddl(task) for task in run.tasks]
            limits = {"largest_size": 2 * LARGEST, "most_bytes": MOST_BYTES}
            answer = run.ask(chat, title, "generator/write", examples=examples, **limits)
        if not answer:
            continue
        code = Program(extract_code(answer))
        key = [code.digest, [task.digest for task in _examples(run)]]
        review = run.judge.observe(
            "generator", key, partial(_review, run, code), partial(decode, Review)
        )
        run.note(title, review.good, "are good")
        if review.usable and review.good.solved >= best[1].solved:
            best = code, review.good
        if not review.flaws:
            return code, review.good
    if best[0] is None:
        run.note("no good generator came, so new tasks are derived from the folder's own")
    return best


def generator_for_rounds(run: Run) -> WrittenGenerator | None:
    """The model's generator, unless the folder has one. Its story is added to this run's."""
    if run.folder.generator:
        return None
    code, made = run.generator()
    run.story += made.story
    return _confined(run, code) if code else None


def _confined(run: Run, code: Program) -> WrittenGenerator:
    limits = run.judge.evaluator.limits
    return WrittenGenerator(code, run.folder.domain, partial(_examples, run), limits)


def _examples(run: Run) -> list[Task]:
    return read_examples((*run.folder.debugging, *run.folder.spare))


def _review(run: Run, code: Program) -> Review:
    generator = _confined(run, code)
    good: list[tuple[int, Proven]] = []
    flaws = []
    evaluation = (task for task, _ in readable(run.folder.evaluation))
    held_out = {fingerprint(task) for task in evaluation if task.size <= MOST_FACTS}
    for size, seed in _CALLS:
        found = generator.attempt(size, seed)
        if isinstance(found, Rejected):
            flaws.append(Flaw(found.kind, size, seed, found.detail, _shown(found.task, held_out)))
        elif generator.attempt(size, seed) != found:
            flaws.append(Flaw("unsteady", size, seed))
        else:
            good.append((size, found))
    enough = 2 * len(good) > len(_CALLS)
    overall = [Flaw(kind) for kind in _shortcomings(good, run.tasks)] if enough else []
    usable = enough and not overall and all(flaw.kind != "unsteady" for flaw in flaws)
    if usable and len(flaws) <= _ALIENS_FORGIVEN and all(flaw.kind == "alien" for flaw in flaws):
        flaws = []
    return Review(Score(len(good), len(_CALLS)), (*_worth_telling(flaws), *overall), usable)


def _shortcomings(good: list[tuple[int, Proven]], examples: list[Task]) -> Iterator[str]:
    if 2 * len({fingerprint(each.task) for _, each in good}) <= len(good):
        yield "alike"
    if 2 * sum(simulate(each.task, ()).valid for _, each in good) > len(good):
        yield "trivial"
    small, middling, large = (
        fmean([each.task.size for size, each in good if size in band] or [0]) for band in _BANDS
    )
    if not small < middling < large or large <= max(task.size for task in examples):
        yield "small"


def _worth_telling(flaws: list[Flaw]) -> list[Flaw]:
    """The first of each kind, and then others that are worded differently, without their tasks."""
    firsts = {flaw.kind: flaw for flaw in reversed(flaws)}.values()
    wordings = {re.sub(r"\d+", "", flaw.detail): flaw for flaw in reversed(flaws)}.values()
    others = [replace(flaw, task="") for flaw in reversed(wordings) if flaw not in firsts]
    return [*sorted(firsts, key=flaws.index), *others][:_CALLS_SHOWN]


def _shown(task: Task | None, held_out: set[int]) -> str:
    """The task's PDDL for a prompt; empty if it is long or happens to be an evaluation task."""
    if task is None or task.size > MOST_FACTS or fingerprint(task) in held_out:
        return ""
    return task_pddl(task)
