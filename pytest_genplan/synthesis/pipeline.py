"""One run, from the domain to a stored program."""

from collections.abc import Callable
from pathlib import Path
from threading import Event

from pytest_genplan.store.programs import FOLDER, rescue_edits, save_program
from pytest_genplan.store.provenance import Provenance, Score
from pytest_genplan.synthesis.judge import Judge, Version
from pytest_genplan.synthesis.prompting.feedback import domain_values
from pytest_genplan.synthesis.prompting.prompts import Prompts
from pytest_genplan.synthesis.run import Run
from pytest_genplan.synthesis.spec import Job
from pytest_genplan.synthesis.stages.code import write_program
from pytest_genplan.synthesis.stages.descriptions import describe
from pytest_genplan.synthesis.stages.guided import guide
from pytest_genplan.synthesis.stages.silver import converse
from pytest_genplan.synthesis.stages.strategy import find_strategy


def carry_out(
    job: Job, project: Path, judge: Judge, progress: Callable[[str], None], halt: Event
) -> Path | None:
    """The program's path, or None if the model never gave any code."""
    run = Run(job, _prompts(job, project), judge, progress, halt)
    version = converse(run) if job.configuration.single_chat else _three_stages(run)
    if version is None:
        run.say("no program: the model never gave a complete answer with code")
        return None

    seen, spare = version.score, list[str]()
    if job.configuration.guided_rounds:
        version, seen, spare = guide(run, version)

    own = version.trials[: len(run.tasks)]
    prompt_tokens, completion_tokens = run.tokens()
    provenance = Provenance(
        domain=job.folder.name,
        model=job.model,
        configuration=job.configuration.name,
        run=job.number,
        code_hash=version.program.digest,
        debugging=Score(sum(trial.result.solved for trial in own), len(own)),
        seen=seen,
        debugging_digests=(*(task.digest for task in run.tasks), *spare),
        prompt_tokens=prompt_tokens,
        completion_tokens=completion_tokens,
        story=tuple(run.story),
    )
    path = job.program_path(project / FOLDER)
    run.stage = "done"
    if copy := rescue_edits(path, version.program):
        run.say(f"your edited program is kept as {copy.relative_to(project)}")
    save_program(path, version.program, _as_markdown(job, version), provenance)
    run.say(f"{path.relative_to(project)} solves {provenance.debugging} debugging tasks")
    return path


def _three_stages(run: Run) -> Version | None:
    descriptions = describe(run)
    return write_program(run, descriptions, find_strategy(run, descriptions))


def _prompts(job: Job, project: Path) -> Prompts:
    configuration = job.configuration
    return Prompts(
        project,
        configuration.prompts,
        **domain_values(job.folder.domain),
        function="get_plan" if configuration.single_chat else "generate_solution",
        step_by_step=not job.reasoning,
        strategy_is_pseudocode=configuration.pseudocode,
        detailed=configuration.detailed_feedback,
    )


def _as_markdown(job: Job, version: Version) -> str:
    prose = job.configuration.single_chat or not job.configuration.pseudocode
    return f"{version.strategy.strip()}\n" if prose else f"```text\n{version.strategy}\n```\n"
