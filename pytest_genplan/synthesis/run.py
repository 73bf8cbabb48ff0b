"""What the stages of one run share: its tasks, the way to the model, and its story so far."""

import random
from collections.abc import Callable, Sequence
from itertools import combinations, count
from pathlib import Path
from threading import Event as Signal
from time import monotonic

from pytest_genplan.domains.folders import readable
from pytest_genplan.evaluation.evaluator import Evaluator
from pytest_genplan.evaluation.program import Program
from pytest_genplan.language.goals import check_expansion
from pytest_genplan.language.model import Task
from pytest_genplan.llm.protocol import Answer, Message, Request
from pytest_genplan.llm.recording import Recording
from pytest_genplan.store.provenance import Event, Provenance, Score, tokens_of
from pytest_genplan.synthesis.judge import Judge, Version
from pytest_genplan.synthesis.parallel import Halted, map_parallel
from pytest_genplan.synthesis.prompting import outline
from pytest_genplan.synthesis.prompting.chat import Chat, Question
from pytest_genplan.synthesis.prompting.extraction import extract_code
from pytest_genplan.synthesis.prompting.prompts import Prompts
from pytest_genplan.synthesis.spec import RunSpec

_SECONDS_OF_SILENCE = 3


class Run:
    def __init__(
        self,
        spec: RunSpec,
        project: Path,
        evaluator: Evaluator,
        recording: Recording,
        progress: Callable[[str], None],
        halt: Signal,
        generator: Callable[[], tuple[Program | None, Provenance]],
    ) -> None:
        self.spec = spec
        self.folder = spec.folder
        self.configuration = spec.configuration
        self.judge = Judge(spec, evaluator, recording)
        self.tasks = [source.load() for source in spec.folder.debugging]
        for task in self.tasks:
            check_expansion(task)  # Refuses a goal that no program can get, before any request.
        # Later runs take further pairs, since the same examples would get the recorded answers.
        others = combinations(range(len(self.tasks)), 2)
        pairs = list(dict.fromkeys([*spec.folder.example_pairs, *others]))
        self.examples = pairs[(spec.number - 1) % len(pairs)]
        self.generator = generator  # Gives the model's task generator, written on first use.
        self.stage = ""
        self.story: list[Event] = []
        self.asked: list[Request] = []
        self.answered: set[str] = set()  # Unlike the story, this grows in the middle of a step.
        self._recording = recording
        self._prompts = Prompts(
            project,
            self.configuration.prompts,
            **outline.of_domain(spec.folder.domain),
            **outline.of_training(
                [*self.tasks, *(task for task, _ in readable(spec.folder.spare))]
            ),
            function="get_plan" if self.configuration.single_chat else "generate_solution",
            allowed_imports=spec.imports,
            time_limit=spec.timeout,
            step_by_step=not spec.reasoning,
            strategy_is_pseudocode=self.configuration.pseudocode,
            detailed=self.configuration.detailed_feedback,
        )
        self._progress = progress
        self._halt = halt

    def seed(self, purpose: str) -> str:
        return f"{self.folder.name} {self.spec.number} {purpose}"

    def random(self, purpose: str) -> random.Random:
        return random.Random(self.seed(purpose))

    def chat(self) -> Chat:
        return Chat(self._prompts)

    def question(self, chat: Chat, title: str, template: str, /, **values: object) -> Question:
        return Question(chat, title, self._prompts.render(template, **values))

    def ask(self, chat: Chat, title: str, template: str, /, **values: object) -> str:
        return self.ask_each([self.question(chat, title, template, **values)])[0]

    def ask_each(self, questions: Sequence[Question]) -> list[str]:
        replies = map_parallel(self._reply, questions, at_once=len(questions))
        for question, (text, events) in zip(questions, replies, strict=True):
            self.story += events
            self.say(question.title if text else f"{question.title}: no complete answer")
        return [text for text, _ in replies]

    def try_answer(
        self, title: str, answer: str, strategy: str, tasks: Sequence[Task]
    ) -> Version | None:
        """Run the code in an answer on the tasks."""
        if not answer:
            return None
        version = self.judge.version(Program(extract_code(answer)), strategy, tasks)
        self.note(title, version.score)
        return version

    def note(self, title: str, score: Score | None = None, verdict: str = "solved") -> None:
        self.story.append(Event(self.stage, title, score=score))
        self.say(f"{title}: {score} tasks {verdict}" if score else title)

    def say(self, text: str) -> None:
        tokens = sum(tokens_of(self.story))
        self._progress(f"{self.spec} ({self.spec.model}), {self.stage}: {text} [{tokens:,} tokens]")

    def ticker(self, activity: str, total: int) -> Callable[[], None]:
        """A function to call before each of `total` tasks. It reports progress if work is slow."""
        done, last = count(), monotonic()

        def tick() -> None:
            nonlocal last
            number = next(done)
            if monotonic() - last >= _SECONDS_OF_SILENCE:
                self.say(f"{activity}: {number} of {total} tasks")
                last = monotonic()

        return tick

    def _reply(self, question: Question) -> tuple[str, list[Event]]:
        events = []
        label = f"{self.spec}: {self.stage}, {question.title}"

        def ask(messages: Sequence[Message]) -> Answer:
            if self._halt.is_set():
                raise Halted(f"{self.spec}: stopped")
            request = Request(self.spec.model, tuple(messages), self.spec.parameters, label)
            self.asked.append(request)
            answer = self._recording.ask(request)
            self.answered.add(request.key)
            tokens = answer.usage.prompt_tokens, answer.usage.completion_tokens
            events.append(Event(self.stage, question.title, request.key, *tokens))
            return answer

        def warn(warning: str) -> None:
            self._progress(f"warning: {label}: {warning}")

        return question.chat.reply(question.prompt, ask, warn), events
