"""Random sources that keep a tape of their draws, so that a generator's run can be varied."""

import random
from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from pytest_genplan.errors import GenplanError

T = TypeVar("T")

FRACTION = 2**53  # `random()` is a whole number below this bound, divided by it
_SPARE_DRAWS = 100_000


class Draw(NamedTuple):
    value: int
    bound: int  # the value is below it


class Lean(NamedTuple):
    """The shares of draws that are forced to their least and their greatest value."""

    low: float = 0.0
    high: float = 0.0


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


class Fresh(Tape):
    """Without a lean, it gives just what `random.Random(seed)` gives."""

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
        self.draws.append(Draw(value, bound))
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


class Replay(Tape):
    """Gives the draws of an earlier run, fitted to the bounds now asked for, and then zeros."""

    def __init__(self, script: Sequence[Draw] = ()) -> None:
        super().__init__()
        self._script = script

    def _randbelow(self, bound: int) -> int:
        position = len(self.draws)
        if position > len(self._script) + _SPARE_DRAWS:
            raise GenplanError("it keeps drawing when all draws are 0")
        value, old_bound = self._script[position] if position < len(self._script) else (0, 1)
        if value >= bound or bound == FRACTION:
            value = value * bound // old_bound
        self.draws.append(Draw(value, bound))
        return value
