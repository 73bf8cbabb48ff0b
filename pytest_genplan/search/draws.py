"""Random sources that keep a tape of their draws, so that a generator's run can be varied."""

import inspect
import random
from bisect import bisect_left, bisect_right, insort
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from pytest_genplan.domains.generators import Generator
from pytest_genplan.errors import GenplanError

T = TypeVar("T")

FRACTION = 2**53  # `random()` is a whole number below this bound, divided by it
_SPARE_DRAWS = 50_000
_COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>")

Site = tuple[str | int, ...]


class Draw(NamedTuple):
    value: int
    bound: int  # the value is below it
    site: Site  # where in the generator it was asked for


class Lean(NamedTuple):
    """The shares of draws that are forced to their least and their greatest value."""

    low: float = 0.0
    high: float = 0.0


def _site() -> Site:
    """The method of `Random` that was called, and the lines that led to the call."""
    frame = inspect.currentframe()
    method = ""
    while frame and frame.f_globals.get("__name__") in (__name__, "random"):
        method, frame = frame.f_code.co_name, frame.f_back
    lines = []
    inlined = False
    while frame and frame.f_code is not Generator.generate.__code__:
        if not inlined:
            lines.append(frame.f_lineno)
        # From Python 3.12 a comprehension shares its function's frame; count the two as one.
        inlined, frame = frame.f_code.co_name in _COMPREHENSIONS, frame.f_back
    return method, *lines


class Tape(random.Random):
    """Everything that `random.Random` offers is built on the four methods below."""

    def __init__(self) -> None:
        super().__init__(0)
        self.draws: list[Draw] = []

    def _randbelow(self, bound: int) -> int:
        raise NotImplementedError

    def random(self) -> float:
        return self._randbelow(FRACTION) / FRACTION

    def getrandbits(self, k: int, /) -> int:
        return self._randbelow(1 << k)

    def sample(
        self, population: Sequence[T], k: int, *, counts: Iterable[int] | None = None
    ) -> list[T]:
        # The inherited one draws again after a repeat, and so never ends on a tape of zeros.
        if counts is not None:
            population = [x for x, n in zip(population, counts, strict=True) for _ in range(n)]
        if not 0 <= k <= len(population):
            raise ValueError("Sample larger than population or is negative")
        taken: list[int] = []
        chosen = []
        for rank in self._ranks(len(population), k):
            index = rank + bisect_right(range(len(taken)), rank, key=lambda i: taken[i] - i)
            insort(taken, index)
            chosen.append(population[index])
        return chosen

    def _ranks(self, total: int, k: int) -> list[int]:
        """For each member of a sample, its place among those not taken yet."""
        return [self._randbelow(total - done) for done in range(k)]


class FreshTape(Tape):
    """Makes new draws: those of `random.Random(seed)`, unless `lean` forces some to extremes."""

    def __init__(self, seed: int, lean: Lean | None = None) -> None:
        super().__init__()
        self._source = random.Random(seed)
        self._lean = lean

    def _keep(self, value: int, bound: int) -> int:
        if self._lean:
            chance = self._source.random()
            if chance < self._lean.low:
                value = 0
            elif chance >= 1 - self._lean.high:
                value = bound - 1
        self.draws.append(Draw(value, bound, _site()))
        return value

    def _randbelow(self, bound: int) -> int:
        return self._keep(self._source.randrange(bound), bound)

    def random(self) -> float:
        return self._keep(int(self._source.random() * FRACTION), FRACTION) / FRACTION

    def getrandbits(self, k: int, /) -> int:
        return self._keep(self._source.getrandbits(k), 1 << k)

    def _ranks(self, total: int, k: int) -> list[int]:
        taken: list[int] = []
        ranks = []
        for index in self._source.sample(range(total), k):
            ranks.append(self._keep(index - bisect_left(taken, index), total - len(taken)))
            insort(taken, index)
        return ranks


class ScriptedTape(Tape):
    """Gives the draws of an earlier run, fitted to the bounds now asked for, and then zeros.

    Each site gets back its own draws. So when a lower count ends one loop early, the rest of the
    task stays as it was; on a single tape, every later draw would change its meaning.
    """

    def __init__(self, script: Sequence[Draw] = ()) -> None:
        super().__init__()
        self._most_draws = len(script) + _SPARE_DRAWS
        self._waiting: dict[Site, deque[Draw]] = defaultdict(deque)
        for draw in script:
            self._waiting[draw.site].append(draw)

    def _randbelow(self, bound: int) -> int:
        if len(self.draws) > self._most_draws:
            raise GenplanError("it keeps drawing when all draws are 0")
        site = _site()
        waiting = self._waiting[site]
        value = min(waiting.popleft().value, bound - 1) if waiting else 0
        self.draws.append(Draw(value, bound, site))
        return value
