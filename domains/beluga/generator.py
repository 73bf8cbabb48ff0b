"""Beluga tasks of about `size` parts, which all fit into two or more racks at once.

That makes every order solvable. Two racks and the two trucks form a ring, and the parts of both
racks can be turned through it until any one of them is on the fab truck: if neither truck could
unload, the parts would be longer than the two racks together.
"""

import random
from itertools import pairwise

from pddl.core import Problem

from pytest_genplan import build_problem

LARGEST = 11
SHORTEST_PART = 3


def generate(size: int, rng: random.Random) -> Problem:
    capacity = rng.choice([15, 15, 15, 15, 12, 18])
    loads = fill_racks(size, capacity, rng)
    lengths = [length for load in loads for length in load]
    rng.shuffle(lengths)
    # Large tasks always get some room, so that they are no puzzles in bin packing.
    spare = (len(loads) - 1) // 4 + rng.choice([0, 0, 1]) * rng.randint(1, 2 + size // 5)
    racks = [f"rack{n + 1}" for n in range(max(2, len(loads) + spare))]
    digits = len(str(len(lengths)))
    parts = [f"part{n + 1:0{digits}}" for n in range(len(lengths))]
    arriving = rng.sample(parts, len(parts))
    needed = rng.choice([arriving, arriving[::-1], *[rng.sample(parts, len(parts))] * 6])
    sums = fitting_sums(sorted(set(lengths)), capacity)

    objects = {"t1": "beluga-truck", "t2": "fab-truck", "pla": "production-line"}
    objects |= dict.fromkeys(racks, "rack") | dict.fromkeys(parts, "part")
    objects |= {number(total): "num" for _, _, total in sums}
    init: list[tuple[str, ...]] = [("empty", "t1"), ("empty", "t2"), ("needed-next", "nonep")]
    init += [("ready-to-unload", arriving[0]), ("p-line-next", "pla", needed[0])]
    init += [("next-to-unload", *pair) for pair in pairwise([*arriving, "nonep"])]
    init += [("p-line-succ", *pair) for pair in pairwise([*needed, "nonep", "nonep"])]
    init += [("fit-n-sum", *map(number, terms)) for terms in sums]
    for rack in racks:
        init += [("level", rack, "n00"), ("unused", rack)]
    for part, length in zip(parts, lengths, strict=True):
        init += [("size", part, number(length)), ("on-rack", "noner", part)]
        init += [("no-rack-pre", part), ("no-rack-succ", part)]
    return build_problem("beluga", objects, init, [("processed", part) for part in parts])


def fill_racks(count: int, capacity: int, rng: random.Random) -> list[list[int]]:
    """The lengths of `count` parts, rack by rack, or of a few more that leave no gap at all."""
    brimful = rng.randrange(3) == 2
    loads: list[list[int]] = []
    while count > 0:
        loads.append([])
        room = capacity
        while room >= SHORTEST_PART and (count > 0 or brimful):
            lengths = list(range(SHORTEST_PART, min(room, capacity // 2) + 1))
            if brimful:
                lengths = [length for length in lengths if not 0 < room - length < SHORTEST_PART]
            loads[-1].append(rng.choice(lengths))
            room -= loads[-1][-1]
            count -= 1
    return loads


def fitting_sums(lengths: list[int], capacity: int) -> list[tuple[int, int, int]]:
    """Each load that a rack can have, with each length that still fits, and their sum."""
    sums: list[tuple[int, int, int]] = []
    for load in range(capacity):
        if load == 0 or any(total == load for _, _, total in sums):
            sums += [(load, n, load + n) for n in lengths if load + n <= capacity]
    return sums


def number(value: int) -> str:
    return f"n{value:02}"
