"""Tasks and plans as prompts show them: whole if they are short, else cut around the fault."""

import random
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, NamedTuple

from pytest_genplan.evaluation.inputs import program_inputs, program_values
from pytest_genplan.language.formulas import bracketed
from pytest_genplan.language.model import Step, Task
from pytest_genplan.language.writer import format_task
from pytest_genplan.wording import shortened

MOST_FACTS = 600
_LINE_WIDTH = 100
_LONGEST_STEP = 300
_LONGEST_ITEM = 2000
_FIRST_STEPS = 20
_STEPS_BEFORE_FAULT = 60
_STEPS_AFTER_FAULT = 5
LONGEST_WHOLE_PLAN = _FIRST_STEPS + _STEPS_BEFORE_FAULT + _STEPS_AFTER_FAULT


@dataclass(frozen=True)
class SetExcerpt:
    """The objects, the initial facts, the goal or the values."""

    items: tuple[Any, ...]
    omitted: int
    facts: bool

    @property
    def lines(self) -> list[str]:
        """Python literals. A line holds items of one kind."""
        return self._filled(lambda item: shortened(repr(item), _LONGEST_ITEM))

    @property
    def entries(self) -> list[str]:
        """Like `lines`, but for the entries of a dict."""
        return self._filled(lambda pair: f"{pair[0]!r}: {pair[1]!r}")

    def _filled(self, show: Callable[[Any], str]) -> list[str]:
        lines: list[str] = []
        for _, items in groupby(self.items, key=lambda item: _kind(item, facts=self.facts)):
            first, *others = map(show, items)
            lines.append(first)
            for text in others:
                if len(lines[-1]) + len(text) < _LINE_WIDTH:
                    lines[-1] += f", {text}"
                else:
                    lines.append(text)
        return lines


@dataclass(frozen=True)
class InputsExcerpt:
    objects: SetExcerpt
    init: SetExcerpt
    goal: SetExcerpt
    values: SetExcerpt | None  # Pairs of a term and its value, if the domain has functions.

    def reordered(self, rng: random.Random) -> "InputsExcerpt":
        def shuffled(part: SetExcerpt) -> SetExcerpt:
            return replace(part, items=tuple(rng.sample(part.items, len(part.items))))

        return replace(self, objects=shuffled(self.objects), goal=shuffled(self.goal))


class NumberedStep(NamedTuple):
    number: int
    text: str
    omitted_before: int


def inputs_of(task: Task, focus: Collection[str] = (), most: int = MOST_FACTS) -> InputsExcerpt:
    """`focus` names the objects whose facts matter most."""
    objects, init, goal = program_inputs(task)
    return InputsExcerpt(
        _part(sorted(objects, key=lambda item: _kind(item, facts=False)), focus, most, facts=False),
        _part(init, focus, most, facts=True),
        _part(goal, focus, most, facts=True),
        _part(program_values(task), focus, most, facts=True) if task.domain.functions else None,
    )


def task_pddl(task: Task) -> str:
    return format_task(task).rstrip()


def step_text(step: Step) -> str:
    text = bracketed(step)
    return text if len(text) <= _LONGEST_STEP else f"{text[:_LONGEST_STEP]} ...)"


def numbered_steps(plan: Sequence[Step], fault_at: int | None = None) -> list[NumberedStep]:
    """Of a long plan: its start, the steps up to and around the fault, and its last step."""
    numbers: Sequence[int] = range(1, len(plan) + 1)
    if len(plan) > LONGEST_WHOLE_PLAN:
        at = fault_at or len(plan)
        around = numbers[max(at - _STEPS_BEFORE_FAULT, 0) : at + _STEPS_AFTER_FAULT]
        numbers = sorted({*numbers[:_FIRST_STEPS], *around, len(plan)})
    return [
        NumberedStep(number, step_text(plan[number - 1]), number - previous - 1)
        for previous, number in zip([0, *numbers], numbers, strict=False)
    ]


def _part(items: Sequence[Any], focus: Collection[str], most: int, *, facts: bool) -> SetExcerpt:
    """Up to `most` items, from each kind in turn, so that a rare predicate is not crowded out."""
    turns: Counter[tuple[str, int]] = Counter()
    ranks = []
    for index, item in enumerate(items):
        mentions = sum(name in focus for name in _names(item))
        group = _kind(item, facts=facts), mentions
        turns[group] += 1
        ranks.append((turns[group] / (1 + 10 * mentions), index))
    kept = sorted(index for _, index in sorted(ranks)[:most])
    return SetExcerpt(tuple(items[index] for index in kept), len(items) - len(kept), facts)


def _kind(item: Any, *, facts: bool) -> str:
    """A fact's predicate, a value's function, or an object's type."""
    return "" if isinstance(item, str) else next(_names(item[0 if facts else 1]))


def _names(item: Any) -> Iterator[str]:
    if isinstance(item, str):
        yield item
    elif isinstance(item, tuple):
        for member in item:
            yield from _names(member)
