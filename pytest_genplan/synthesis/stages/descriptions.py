"""Stage 1: the model puts the domain and the debugging tasks into plain language."""

from dataclasses import dataclass
from functools import partial

from pytest_genplan.language.writer import format_domain
from pytest_genplan.synthesis.prompting.excerpts import task_pddl
from pytest_genplan.synthesis.run import Run


@dataclass(frozen=True)
class Descriptions:
    """Where the model gave none, the PDDL stands in."""

    domain: str
    tasks: list[str]


def describe(run: Run) -> Descriptions:
    run.stage = "descriptions"
    tasks = [task_pddl(task) for task in run.tasks]
    domain_pddl = format_domain(run.folder.domain)

    if not run.configuration.separate_descriptions:
        examples = [tasks[index] for index in run.examples]
        answer = run.ask(
            run.chat(), "domain and examples", "descriptions/together", examples=examples
        )
        return Descriptions(answer or "\n".join([domain_pddl, *examples]), tasks)

    domain = run.ask(run.chat(), "domain", "descriptions/domain") or domain_pddl
    ask = partial(run.question, domain_description=domain)
    questions = [
        ask(run.chat(), f"task {number}", "descriptions/task", task_pddl=task)
        for number, task in enumerate(tasks, 1)
    ]
    answers = zip(run.ask_each(questions), tasks, strict=True)
    return Descriptions(domain, [answer or task for answer, task in answers])
