"""One run, from the domain to a program."""

from dataclasses import replace
from typing import NamedTuple

from pytest_genplan.evaluation.program import Program
from pytest_genplan.store.generators import hash_domain
from pytest_genplan.store.provenance import Provenance, Score, tokens_of
from pytest_genplan.synthesis.configurations import Configuration
from pytest_genplan.synthesis.run import Run
from pytest_genplan.synthesis.stages.code import write_program
from pytest_genplan.synthesis.stages.descriptions import describe
from pytest_genplan.synthesis.stages.generator import write_generator
from pytest_genplan.synthesis.stages.guided import guide
from pytest_genplan.synthesis.stages.silver import converse
from pytest_genplan.synthesis.stages.strategy import find_strategy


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

    if spec.configuration.single_chat:
        version = converse(run)
    else:
        descriptions = describe(run)
        version = write_program(run, descriptions, find_strategy(run, descriptions))
    if version is None:
        none = Score(0, len(digests))
        made = Provenance(*named, "", none, none, digests, *tokens_of(run.story), tuple(run.story))
        return Product(None, "", made)

    seen, spare = version.score, list[str]()
    if spec.configuration.guided_rounds:
        version, seen, spare = guide(run, version)

    own = version.trials[: len(run.tasks)]
    debugging = Score(sum(trial.result.solved for trial in own), len(own))
    digests += tuple(spare)
    alone, whole = Program(version.program.source).digest, version.program.digest
    rest = *tokens_of(run.story), tuple(run.story), "" if whole == alone else whole
    provenance = Provenance(*named, alone, debugging, seen, digests, *rest)
    return Product(version.program, as_markdown(spec.configuration, version.strategy), provenance)


def as_markdown(configuration: Configuration, strategy: str) -> str:
    prose = configuration.single_chat or not configuration.pseudocode
    return f"{strategy.strip()}\n" if prose else f"```text\n{strategy}\n```\n"
