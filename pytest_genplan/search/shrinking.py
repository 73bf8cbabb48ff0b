"""Cut a failing task down by running its generator again on smaller sizes and simpler draws.

Every candidate is the generator's own output, so it is solvable and of the domain's family.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from pytest_genplan.domains.folders import TaskSource
from pytest_genplan.domains.generators import Generator
from pytest_genplan.errors import GenplanError
from pytest_genplan.language.model import Task
from pytest_genplan.search.draws import FRACTION, Draw, FreshTape, ScriptedTape, Site, Tape
from pytest_genplan.search.effort import Spent
from pytest_genplan.search.fuzzing import LEANS, Sample

# Most candidates are no smaller, or were seen before, and cost no try. Making them is bounded
# too, in objects and facts, since time would give other results on other machines.
_EFFORT_PER_TRY = 1000
_EFFORT_PER_CANDIDATE = 100

_MOST_CUTS = 10


class _Candidate(NamedTuple):
    task: Task
    size: int
    draws: list[Draw]

    def key(self) -> tuple[int, ...]:
        """Less is better: a smaller task first. Ties go to a lower size and to simpler draws,
        which are steps towards a smaller task."""
        return self.task.size, self.size, len(self.draws), sum(d.value > 0 for d in self.draws)


def shrink(sample: TaskSource, fails: Callable[[Task], bool], tries: int) -> Task:
    """The smallest failing task found in `tries` calls of `fails`; at worst the sample's own.

    For a sample that its generator did not make, this looks for a small generated task instead.
    """
    task = sample.load()
    if sample.generator is None or tries < 1:
        return task
    shrinker = _Shrinker(sample.generator, _origin(sample, sample.generator, task), fails, tries)
    with suppress(Spent):
        shrinker.run()
    return shrinker.best.task if shrinker.best.task.size < task.size else task


def _origin(sample: TaskSource, generator: Generator, task: Task) -> _Candidate:
    """The size and draws behind the task, if they are known and still give that task."""
    if isinstance(sample, Sample):
        size, tape = sample.size, sample.draws()
    elif sample.recipe:
        size, tape = sample.recipe.size, FreshTape(sample.recipe.seed)
    else:
        return _Candidate(task, generator.largest, [])
    same = generator.generate(size, tape).digest == task.digest
    return _Candidate(task, size, tape.draws if same else [])


class _Shrinker:
    def __init__(
        self, generator: Generator, start: _Candidate, fails: Callable[[Task], bool], tries: int
    ) -> None:
        self.best = start
        self._generator = generator
        self._fails = fails
        self._tries = tries
        self._effort = tries * _EFFORT_PER_TRY
        self._verdicts = {start.task.digest: True}
        self._rng = random.Random(start.task.digest)

    def run(self) -> None:
        """Until a whole round has nothing new to try, or `Spent` ends it."""
        self._climb_sizes(fresh_each=self._tries // 25 + 1)
        while True:
            before, tries = self.best, self._tries
            self._lower_size()
            self._zero_sites()
            self._lower_draws()
            if self.best is before:
                self._wander(steps=100)
            if self.best is before and self._tries == tries:
                return

    def _climb_sizes(self, fresh_each: int) -> None:
        """Most bugs show in some tiny task, so start at the bottom and stop at the first hit."""
        start = self.best
        for size in _rising(start.size):
            for tape in (ScriptedTape(start.draws), *(self._fresh() for _ in range(fresh_each))):
                self._consider(size, tape)
            if self.best.task.size < start.task.size:
                return

    def _lower_size(self) -> None:
        while self.best.size > 1:
            draws = self.best.draws
            for size in _below(self.best.size, 1):
                if self._consider(size, tape := ScriptedTape(draws)):
                    break
            else:
                if not self._drop_others(size, draws, tape.draws):
                    return

    def _lower_draws(self) -> None:
        position = 0
        while position < len(self.best.draws):
            if not self._lower_draw(position):
                position += 1

    def _lower_draw(self, position: int) -> bool:
        size, draws = self.best.size, self.best.draws
        draw = draws[position]
        # A fraction is compared with a threshold, and either side may be the simpler one.
        values = [0, FRACTION - 1] if draw.bound == FRACTION else _below(draw.value, 0)
        for value in values:
            script = [*draws[:position], draw._replace(value=value), *draws[position + 1 :]]
            tape = ScriptedTape(script)
            if self._consider(size, tape, only_smaller=True):
                return True
            if value == draw.value - 1 and self._drop_others(size, script, tape.draws):
                return True
        return False

    def _drop_others(self, size: int, script: list[Draw], used: list[Draw]) -> bool:
        """A lower count drops the last item. If the failure needs that one, drop an earlier one."""
        kept = Counter(draw.site for draw in used)
        lost = Counter(draw.site for draw in script) - kept
        if not lost:
            return False
        items = min((kept[site] // lost[site] for site in lost if kept[site]), default=0) or 1
        for item in self._rng.sample(range(items), min(items, _MOST_CUTS)):
            seen: Counter[Site] = Counter()
            shorter = []
            for draw in script:
                if not 0 <= seen[draw.site] - kept[draw.site] * item // items < lost[draw.site]:
                    shorter.append(draw)
                seen[draw.site] += 1
            if self._consider(size, ScriptedTape(shorter), only_smaller=True):
                return True
        return False

    def _zero_sites(self) -> None:
        """Set each site's draws to 0. That moves things to the first place, so others can go."""
        for site in dict.fromkeys(draw.site for draw in self.best.draws):
            others = [draw for draw in self.best.draws if draw.site != site]
            self._consider(self.best.size, ScriptedTape(others))

    def _wander(self, steps: int) -> None:
        """Leave a local minimum: try new tasks, and the best one with some draws made anew."""
        rng = self._rng
        for _ in range(steps):
            size = rng.randint(1, self.best.size + 2)
            script = [
                draw._replace(value=rng.randrange(draw.bound)) if rng.random() < 0.2 else draw
                for draw in self.best.draws
            ]
            tape = ScriptedTape(script) if script and rng.random() < 0.5 else self._fresh()
            self._consider(size, tape, only_smaller=True)

    def _fresh(self) -> Tape:
        return FreshTape(self._rng.getrandbits(64), self._rng.choice(LEANS))

    def _consider(self, size: int, tape: Tape, only_smaller: bool = False) -> bool:
        """Take the task that these draws give, if it is better and fails."""
        if self._tries <= 0 or self._effort <= 0:
            raise Spent
        self._effort -= _EFFORT_PER_CANDIDATE
        try:
            task = self._generator.generate(size, tape, self.best.task.name)
        except GenplanError:  # a generator may break on draws that chance would never give it
            self._effort -= len(tape.draws)
            return False
        self._effort -= task.size
        candidate = _Candidate(task, size, tape.draws)
        if task.size == self.best.task.size and only_smaller:
            return False
        if candidate.key() >= self.best.key():
            return False
        if task.digest not in self._verdicts:
            self._tries -= 1
            self._verdicts[task.digest] = self._fails(task)
        if self._verdicts[task.digest]:
            self.best = candidate
        return self._verdicts[task.digest]


def _rising(limit: int) -> Iterator[int]:
    size = 1
    while size <= limit:
        yield size
        size += size // 2 or 1


def _below(value: int, least: int) -> list[int]:
    """A few values under this one, the boldest first."""
    return sorted({v for v in (least, value // 2, value * 3 // 4, value - 1) if least <= v < value})
