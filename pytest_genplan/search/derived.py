"""New tasks from a folder's own: fewer goals, fewer objects, and other starts and goals.

Each is of the examples' family, has a plan, and differs from the examples and from the others.
"""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, TypeVar

from pytest_genplan.domains.folders import DomainFolder, TaskSource, readable
from pytest_genplan.language.formulas import TOTAL_COST, Fact, Formula, Literal, conjoin
from pytest_genplan.language.model import Plan, Step, Task
from pytest_genplan.search.edits import Editor, goals_of, is_large
from pytest_genplan.search.effort import Effort, Spent
from pytest_genplan.search.family import Family
from pytest_genplan.search.proofs import DEFAULT_STEPS, NoProof, prove
from pytest_genplan.search.relaxation import Relaxation
from pytest_genplan.validation.playthrough import Playthrough
from pytest_genplan.wording import counted, listed

T = TypeVar("T")

_MOST_EXAMPLES = 30
_LARGEST_TOTAL = 20_000  # Objects and facts of all examples.
_LONGEST_WALK = 60
_STARTS_CHECKED = 5
_MOST_EDITS = 3
# An example is given up when this much work in a row has made no new task of it.
_PATIENCE = 2 * DEFAULT_STEPS
_PATIENCE_PER_FACT = 1000  # Extra for a large example, where every check costs more.
_STEPS_PER_ATTEMPT = _PATIENCE // 50
_CORES = (1, 2, 2, 3, 3, 4, 6, 8, 12)  # How many goals may be kept of a large example.
_CORES_TRIED = 4


class Derived(NamedTuple):
    task: Task
    plan: Plan
    example: Task  # Which it came from.
    edits: tuple[str, ...] = ()

    @property
    def story(self) -> str:
        return f"derived from {self.example.name} by {', then '.join(self.edits)}"

    def source(self) -> TaskSource:
        return TaskSource(
            name=self.task.name, path=None, load=lambda: self.task, plan=lambda: list(self.plan)
        )


class _Edited(NamedTuple):
    task: Task
    how: str
    hint: Sequence[Step] = ()


def read_examples(sources: Iterable[TaskSource]) -> list[Task]:
    """The first few distinct tasks, named as their sources. Learning from many would be slow."""
    examples: dict[str, Task] = {}
    for task, source in readable(sources):
        if examples and sum(each.size for each in (*examples.values(), task)) > _LARGEST_TOTAL:
            break
        examples.setdefault(task.digest, replace(task, name=source.name, warnings=()))
        if len(examples) == _MOST_EXAMPLES:
            break
    return list(examples.values())


@lru_cache(maxsize=1)
def examples_of(folder: DomainFolder, picked: tuple[Path, ...]) -> list[Task]:
    """The tasks that stand for the folder's family, and that others are derived from.

    Training tasks come first, since they are small. `picked` replaces all but the debugging tasks.
    """
    own = folder.tasks_at(picked) if picked else (*folder.other, *folder.evaluation)
    return read_examples(chain(folder.debugging, () if picked else folder.spare, own))


def derive(examples: Sequence[Task], seed: int | str) -> Iterator[Derived]:
    """A series that the seed and the examples fix. It ends when they yield nothing new."""
    family = Family.of(examples)
    seen = {task.digest for task in examples}
    rng = random.Random(f"derive {seed}")
    efforts = {Derived(task, (), task): _patience(task) for task in examples}
    number = 0
    while efforts:
        origin = rng.choice(list(efforts))
        try:
            made = _Attempt(family, rng, efforts[origin]).run(origin, seen)
        except Spent:
            del efforts[origin]
            continue
        if made:
            efforts[origin] = _patience(origin.task)
            if is_large(origin.task) and not is_large(made.task):  # Far quicker to go on from.
                efforts[made] = _patience(made.task)
            number += 1
            yield made._replace(task=replace(made.task, name=f"derived-{number}"))


def _patience(task: Task) -> Effort:
    return Effort(_PATIENCE + _PATIENCE_PER_FACT * task.size * is_large(task))


class _Attempt:
    def __init__(self, family: Family, rng: random.Random, effort: Effort) -> None:
        self._family = family
        self._editor = Editor(family, effort)
        self._rng = rng
        self._effort = effort

    def run(self, origin: Derived, seen: set[str]) -> Derived | None:
        """A few edits in a row, and then the proof. The result joins `seen`."""
        self._effort.spend(_STEPS_PER_ATTEMPT)
        ways: list[Callable[[Task], Iterator[_Edited]]]
        ways = [self._fewer_goals, self._fewer_objects, self._other_start, self._other_goals]
        task, edits = origin.task, list(origin.edits)
        chosen = self._rng.choices(ways, k=self._rng.randint(1, _MOST_EDITS))
        if is_large(task):
            chosen = [self._core, *chosen[self._rng.randint(0, 1) :]]
        hint: Sequence[Step] = ()
        for edit in chosen:
            if (edited := next(edit(task), None)) and edited.task.digest != task.digest:
                dropped = sorted(task.objects.keys() - edited.task.objects.keys())
                parts = [edited.how, dropped and f"dropping {listed(dropped, 8)}"]
                edits.append(" and ".join(part for part in parts if part))
                task, hint = edited.task, edited.hint or hint
        if task.digest in seen:
            return None
        seen.add(task.digest)
        plan = prove(task, [hint], Effort(DEFAULT_STEPS, self._effort))
        return None if isinstance(plan, NoProof) else Derived(task, plan, origin.example, (*edits,))

    def _core(self, task: Task) -> Iterator[_Edited]:
        for most in self._rng.sample(_CORES, _CORES_TRIED):
            core = self._editor.core(task, most, self._rng)
            if 2 * len(core.objects) <= len(task.objects):
                yield _Edited(core, f"keeping {counted(len(goals_of(core)), 'goal')}")

    def _fewer_goals(self, task: Task) -> Iterator[_Edited]:
        goals = self._some(goals_of(task))
        for smaller in self._editor.without_goals(task, goals):
            yield _Edited(smaller, f"dropping {counted(len(goals), 'goal')}")

    def _fewer_objects(self, task: Task) -> Iterator[_Edited]:
        if groups := [names for names in self._editor.droppable(task).values() if names[1:]]:
            names = self._some(self._rng.choice(groups))
            found = list(self._editor.without_objects(task, names))
            yield from (_Edited(each, "") for each in self._rng.sample(found, len(found)))

    def _other_start(self, task: Task) -> Iterator[_Edited]:
        """Start after a random walk, in a state that could be initial: no car is on board."""
        play, least = Playthrough(task), self._rng.randint(1, _LONGEST_WALK // 2)
        usual = {fact[0] for fact in task.init}  # A look at the predicates saves most checks.
        walk = enumerate(islice(self._walk(play), _LONGEST_WALK), 1)
        likely = (n for n, _ in walk if n >= least and usual.issuperset(f[0] for f in play.facts))
        for length in islice(likely, _STARTS_CHECKED):
            there = play.rest()
            rest = replace(there, values=task.values)
            if _same_values(there, task) and self._editor.fits(rest):
                yield _Edited(rest, f"starting {counted(length, 'random step')} later")

    def _other_goals(self, task: Task) -> Iterator[_Edited]:
        """Take as goals the facts at the end of a random walk that look like the task's goals."""
        play, kinds = Playthrough(task), self._family.kinds(task)
        walk = list(islice(self._walk(play), self._rng.randint(1, _LONGEST_WALK)))

        def shape(fact: Fact) -> Fact:
            return fact[0], *(kinds[name] for name in fact[1:])

        plain = {g: shape(g.fact) for g in goals_of(task) if isinstance(g, Literal) and g.positive}
        shapes = set(plain.values())
        goals: list[Formula] = [goal for goal in goals_of(task) if goal not in plain]
        goals += [Literal(fact) for fact in sorted(play.facts) if shape(fact) in shapes]
        for other in self._editor.trimmed(replace(task, goal=conjoin(goals))):
            yield _Edited(other, f"taking goals {counted(len(walk), 'random step')} away", walk)

    def _walk(self, play: Playthrough) -> Iterator[Step]:
        """Each action is as likely as any other, or moving about would crowd out the rest."""
        relaxation = Relaxation(play.task, self._effort)
        while True:
            steps = relaxation.candidates(play.facts)
            self._rng.shuffle(steps)
            turn = {name: self._rng.random() for name in play.task.domain.actions}
            step = next(filter(play.advance, sorted(steps, key=lambda s: turn[s[0]])), None)
            if step is None:
                return
            yield step

    def _some(self, members: Sequence[T]) -> list[T]:
        """A random sample of at least one member but never all; empty if there is only one."""
        count = self._rng.randint(1, len(members) - 1) if members[1:] else 0
        return self._rng.sample(members, count)


def _same_values(task: Task, other: Task) -> bool:
    return {**task.values, TOTAL_COST: 0} == {**other.values, TOTAL_COST: 0}
