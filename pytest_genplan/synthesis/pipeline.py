"""One run, from the domain to a program."""

from dataclasses import replace
from typing import NamedTuple

from pytest_genplan.domains.folders import parse_standalone
from pytest_genplan.evaluation.program import Program
from pytest_genplan.store.generators import hash_domain
from pytest_genplan.store.notes import Original
from pytest_genplan.store.provenance import Provenance, Score, tokens_of
from pytest_genplan.synthesis.configurations import Configuration
from pytest_genplan.synthesis.judge import Version
from pytest_genplan.synthesis.run import Run
from pytest_genplan.synthesis.stages.batches import Batches
from pytest_genplan.synthesis.stages.code import write_program
from pytest_genplan.synthesis.stages.descriptions import describe
from pytest_genplan.synthesis.stages.generator import write_generator
from pytest_genplan.synthesis.stages.guided import guide
from pytest_genplan.synthesis.stages.optimized import optimize
from pytest_genplan.synthesis.stages.silver import converse
from pytest_genplan.synthesis.stages.strategy import find_strategy
from pytest_genplan.wording import counted


class Product(NamedTuple):
    program: Program | None  # None if the model never gave any code.
    strategy: str  # As Markdown.
    provenance: Provenance


def carry_out(run: Run) -> Product:
    spec = run.spec
    named = spec.folder.name, spec.model, spec.configuration.name, spec.number
    digests = tuple(task.digest for task in run.tasks)
    if spec.writes_generator:
        code, good = write_generator(run)
        digest, story = code.digest if code else "", tuple(run.story)
        made = Provenance(*named, digest, good, good, digests, *tokens_of(story), story)
        return Product(code, "", replace(made, domain_hash=hash_domain(spec.folder.domain)))

    version: Version | None
    if spec.original:
        version = _try_original(run, spec.original)
    elif spec.configuration.single_chat:
        version = converse(run)
    else:
        descriptions = describe(run)
        version = write_program(run, descriptions, find_strategy(run, descriptions))
    seen = Score(0, len(digests))
    if version:
        version, seen, training = _rounds(run, version)
        digests += tuple(digest for digest in dict.fromkeys(training) if digest not in digests)
    if version is None or version.program.bad_text:
        none = Score(0, len(digests))
        made = Provenance(*named, "", none, none, digests, *tokens_of(run.story), tuple(run.story))
        return Product(None, "", _with_origin(made, spec.original))

    own = version.trials[: len(run.tasks)]
    debugging = Score(sum(trial.result.solved for trial in own), len(own))
    alone, whole = Program(version.program.source).digest, version.program.digest
    rest = *tokens_of(run.story), tuple(run.story), "" if whole == alone else whole
    made = _with_origin(Provenance(*named, alone, debugging, seen, digests, *rest), spec.original)
    return Product(version.program, as_markdown(spec.configuration, version.strategy), made)


def _try_original(run: Run, original: Original) -> Version:
    run.stage = "original"
    for remark in original.remarks:
        run.note(remark)
    saved = [parse_standalone(text, run.folder) for text in original.counterexamples]
    version = run.judge.version(original.program, original.strategy, [*run.tasks, *saved])
    also = f", with {counted(len(saved), 'saved counterexample')}" if saved else ""
    run.note(f"the original{also}", version.score)
    return version


def _rounds(run: Run, start: Version) -> tuple[Version, Score, list[str]]:
    """The best version, its score on all tasks seen, and the other tasks that shaped it."""
    configuration, original = run.configuration, run.spec.original
    if not configuration.has_rounds:
        return start, start.score, []
    batches = Batches(run)
    version, seen = guide(run, start, batches)
    if original and version.program == start.program:
        failed = f"no repair helped: the original still fails {counted(seen.failed, 'task')}"
        run.note(failed if seen.failed else "nothing needed repair: the original solves every task")
    training = [*batches.spare, *(original.seen if original else ())]
    if configuration.optimized_rounds:
        version, seen, measured = optimize(run, version, batches)
        training += measured
    return version, seen, training


def _with_origin(made: Provenance, original: Original | None) -> Provenance:
    if original is None:
        return made
    return replace(made, original=original.path, original_hash=original.program.digest)


def as_markdown(configuration: Configuration, strategy: str) -> str:
    prose = configuration.single_chat or not configuration.pseudocode
    if not (strategy or prose):  # A program that a run starts from need not have one.
        return ""
    return f"{strategy.strip()}\n" if prose else f"```text\n{strategy}\n```\n"
