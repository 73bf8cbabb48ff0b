"""Seeded tasks from a domain's generator: mostly small and odd ones, and a few very large."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from pytest_genplan.domains.folders import DomainFolder, TaskSource
from pytest_genplan.domains.generators import Generator
from pytest_genplan.search.draws import FreshTape, Lean, Tape

# Extreme draws give what fair ones seldom do: one location, all in one place, nothing to do.
# No share is 1, so that a generator which retries until it is lucky still ends.
LEANS = (None, None, None, None, Lean(0.2, 0.2), Lean(0.45, 0.45), Lean(low=0.7), Lean(high=0.7))

_SMALL = 8


@dataclass(frozen=True, eq=False, kw_only=True)
class Sample(TaskSource):
    """The task `generator.generate(size, draws())`."""

    size: int
    draws: Callable[[], Tape] = field(repr=False)


def fuzz_tasks(folder: DomainFolder, count: int, seed: int | str) -> list[Sample]:
    """The first `count` tasks of the endless series that the seed and the domain's name fix."""
    generator = folder.require_generator()
    rng = random.Random(f"fuzz {folder.name} {seed}")
    largest = generator.largest
    return [_sample(generator, largest, number, rng) for number in range(1, count + 1)]


def _sample(generator: Generator, largest: int, number: int, rng: random.Random) -> Sample:
    name = f"fuzz-{number}"
    size = rng.randint(*size_range(number, largest))
    beyond = size > largest  # such a task is there to be large, so its draws must not lean low
    draws = partial(FreshTape, rng.getrandbits(64), Lean(high=0.3) if beyond else rng.choice(LEANS))
    return Sample(
        name=name,
        path=None,
        load=lambda: generator.generate(size, draws(), name),
        generator=generator,
        size=size,
        draws=draws,
    )


def size_range(number: int, largest: int) -> tuple[int, int]:
    """The sizes that task `number` may have. Every batch of 20 or more reaches past `largest`."""
    small = min(_SMALL, largest)
    if number % 60 == 20:
        return largest + 1, 2 * largest
    if number % 15 == 0:
        return small, largest
    if number % 3 == 0:
        return (small + 1) // 2, min(largest, max(2 * small, largest // 6))
    return 1, small
