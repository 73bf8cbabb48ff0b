"""A scripted model for gripper, behind a real HTTP server, and programs of graded quality."""

import re
from functools import cache
from pathlib import Path

from pytest_genplan.domains.catalog import find_domain, find_domains
from pytest_genplan.language.plans import format_plan
from pytest_genplan.settings import Settings
from pytest_genplan.store.provenance import read_provenance
from pytest_genplan.synthesis.campaign import synthesize
from tests.chat_server import ChatServer

ROOT = Path(__file__).parents[2]
CORRECT = (ROOT / "tests/programs/gripper.py").read_text()

# The words by which the model knows each request.
STEPS = {
    "Describe this domain": "domain",
    "Describe this task": "task",
    "Then describe each example task": "together",
    "Write the strategy as pseudocode": "pseudocode",
    "Describe, in a few paragraphs": "prose",
    "Write the plan that this pseudocode": "follow",
    "Which part of the pseudocode": "reflect-strategy",
    "Now revise the pseudocode": "revise-strategy",
    "Implement the strategy, so that": "write",
    "Which part of the code": "reflect",
    "Now correct the program": "revise",
    "Find the cause of each failure": "diagnose",
    "Go back to the strategy": "rethink",
    "Now implement that strategy": "implement",
    "Find a better strategy": "improve",
    "Now write the program for the new strategy": "write-better",
    "That program cannot be kept": "revise-better",
    "Summarize this domain": "summary",
    "Describe that strategy": "silver-strategy",
    "as this Python function": "silver-write",
    "Correct the code": "silver-revise",
    "makes new tasks of a planning domain": "generator",
    "Then correct the generator": "revise-generator",
}
CODE_STEPS = {"write", "revise", "implement", "silver-write", "silver-revise"}
CODE_STEPS |= {"write-better", "revise-better"}


@cache
def gripper():
    return find_domain("gripper", ROOT)


def solving(*numbers, tag="", otherwise="return []"):
    """A program that solves exactly these debugging tasks."""
    known = [sorted(gripper().debugging[number - 1].load().init) for number in numbers]
    check = f"    if sorted(init) not in {known}:  # {tag}\n        {otherwise}\n    at = "
    return CORRECT.replace("    at = ", check, 1)


def last(body):
    return body["messages"][-1]["content"]


def step_of(body):
    return next(step for words, step in STEPS.items() if words in last(body))


class Scripted:
    """Gives its programs, generators and strategies in turn, and the last one from then on.

    A strategy is the list of the debugging tasks on which following it gives a right plan.
    """

    def __init__(
        self, programs=(CORRECT,), strategies=((1, 2, 3, 4, 5, 6),), blames="CODE", generators=("",)
    ):
        self.generators = list(generators)
        self.programs = list(programs)
        self.strategies = list(strategies)
        self.blames = blames
        self.versions = 0

    def __call__(self, body):
        step, prompt = step_of(body), last(body)
        if step in CODE_STEPS:
            program = self.programs.pop(0) if len(self.programs) > 1 else self.programs[0]
            return f"Here it is.\n```python\n{program}```" if isinstance(program, str) else program
        if step in ("generator", "revise-generator"):
            code = self.generators.pop(0) if len(self.generators) > 1 else self.generators[0]
            return f"Here it is.\n```python\n{code}```"
        if step in ("pseudocode", "revise-strategy", "rethink", "improve"):
            good = self.strategies[min(self.versions, len(self.strategies) - 1)]
            self.versions += 1
            return f"THOUGHTS\n```pseudocode\n1. VERSION {self.versions} good for {list(good)}\n```"
        if step == "task":
            return f"ABOUT TASK {re.search(r'problem debug-(.)', prompt)[1]}"
        if step == "follow":
            number = re.search(r"ABOUT TASK (.)", prompt)[1]
            right = number in re.search(r"good for (.*)", prompt)[1]
            # Not the stored plan, so that tests can tell whose plan is the example.
            plan = gripper().debugging[int(number) - 1].plan()
            here = plan[-1][2]
            steps = [*plan, ("move", here, here)] if right else [("jump", "room0")]
            return f"```plan\n{format_plan(steps)}```"
        if step == "diagnose":
            return f"It is like this.\nFAULT: {self.blames}"
        return f"ANSWER TO {step}"


class Synthesis:
    """One command against the model, with what it asked, said and stored."""

    def __init__(self, project, model, *, domains=("gripper",), **settings):
        self.progress = []
        defaults = {"models": ("scripted",), "configs": ("f3-6",), "runs": 1, "jobs": 1}
        with ChatServer(model) as server:
            self.requests = server.requests
            chosen = Settings(project=project, base_url=server.url, **defaults | settings)
            self.paths = synthesize(chosen, find_domains(domains, project), self.progress.append)

    @property
    def steps(self):
        return [step_of(body) for body in self.requests]

    def prompts(self, step):
        return [last(body) for body in self.requests if step_of(body) == step]

    @property
    def program(self):
        return self.paths[0].read_text()

    @property
    def provenance(self):
        return read_provenance(self.paths[0])


def stored(project):
    files = (path for path in (project / "synthesized").rglob("*") if path.is_file())
    return {str(path.relative_to(project)): path.read_bytes() for path in files}
