"""Minigrid tasks: up to `size` rooms or a maze, with about ten times `size` places at most.

There is one key of each shape. The keys are laid out while a tour opens one lock after another,
each where the tour has been before it needs that key, and the goal is a place on that tour.
"""

import random
from itertools import accumulate, product
from math import isqrt

from pddl.core import Problem

from pytest_genplan import build_problem

LARGEST = 9

Cell = tuple[int, int]
Floor = dict[Cell, list[Cell]]


def generate(size: int, rng: random.Random) -> Problem:
    floor, locks = rng.choice([rooms, rooms, rooms, maze])(size, rng)
    shapes = range(rng.choice([1, 2, 3, 3, 3, 3, 3, 4 + size // 10]))
    lock_shapes = {cell: rng.choice(shapes) for cell in locks}
    start = rng.choice([cell for cell in floor if cell not in lock_shapes])
    keys, goal = tour(floor, lock_shapes, start, rng)

    names = {cell: f"p{n}" for n, cell in enumerate(floor)}
    objects = list(names.values())
    init: list[tuple[str, ...]] = [("at-robot", names[start]), ("arm-empty",)]
    for cell, place in names.items():
        init += [("place", place), ("locked" if cell in lock_shapes else "open", place)]
        init += [("conn", place, names[other]) for other in floor[cell]]
    init += [("lock-shape", names[cell], f"shape{n}") for cell, n in lock_shapes.items()]
    for n in shapes:
        key, shape = f"key{n}", f"shape{n}"
        cell = keys[n] if n in keys else rng.choice(list(floor))
        objects += [key, shape]
        init += [("key", key), ("shape", shape), ("key-shape", key, shape)]
        init.append(("at", key, names[cell]))
    return build_problem("grid", objects, init, [("at-robot", names[goal])])


def rooms(size: int, rng: random.Random) -> tuple[Floor, list[Cell]]:
    """Rows and columns of rooms, and their locked doors."""
    count = min(size, rng.randint(1, 2 * size))
    rows = rng.randint(1, isqrt(count))
    rows, columns = rng.choice([(rows, count // rows), (count // rows, rows)])
    longest = isqrt(9 * size // (rows * columns))
    side = rng.randint(longest - 1, longest)
    uneven = rng.choice([0, 0, 1])
    heights = [side - rng.randint(0, uneven) for _ in range(rows)]
    widths = [side - rng.randint(0, uneven) for _ in range(columns)]
    floor, doors = lay_out(heights, widths, rng)
    return floor, [door for door in doors if rng.randrange(12) > 0]


def maze(size: int, rng: random.Random) -> tuple[Floor, list[Cell]]:
    """Corridors and small halls, with locks anywhere but side by side."""
    rows = rng.randint(1, isqrt(2 * size))
    heights = [rng.choice([1, 1, 2]) for _ in range(rows)]
    widths = [rng.choice([1, 1, 2]) for _ in range(2 * size // rows)]
    floor, _ = lay_out(heights, widths, rng)
    locks: list[Cell] = []
    for cell in rng.sample(list(floor), rng.randint(0, len(floor) // 3)):
        if not any(other in locks for other in floor[cell]):
            locks.append(cell)
    return floor, locks


def lay_out(heights: list[int], widths: list[int], rng: random.Random) -> tuple[Floor, list[Cell]]:
    """A grid of rooms, and doorways that join them all, perhaps in circles."""
    ys, xs = spans(heights), spans(widths)
    walls = [((r, c), (r + 1, c)) for r in range(len(ys) - 1) for c in range(len(xs))]
    walls += [((r, c), (r, c + 1)) for r in range(len(ys)) for c in range(len(xs) - 1)]
    rng.shuffle(walls)
    wings = {room: room for room in product(range(len(ys)), range(len(xs)))}
    doors = []
    for (r, c), other in walls:
        wing, joined = wings[r, c], wings[other]
        if wing != joined or rng.randrange(4) == 3:
            wings = {room: wing if old == joined else old for room, old in wings.items()}
            below = other[0] > r
            doors.append(
                (ys[r].stop, rng.choice(xs[c])) if below else (rng.choice(ys[r]), xs[c].stop)
            )
    cells = {*doors, *(cell for y, x in product(ys, xs) for cell in product(y, x))}
    return {
        (y, x): [c for c in [(y - 1, x), (y, x - 1), (y, x + 1), (y + 1, x)] if c in cells]
        for y, x in sorted(cells)
    }, doors


def spans(lengths: list[int]) -> list[range]:
    """Ranges of these lengths, with a gap for a wall between them."""
    ends = accumulate(length + 1 for length in lengths)
    return [range(end - 1 - length, end - 1) for end, length in zip(ends, lengths, strict=True)]


def tour(
    floor: Floor, lock_shapes: dict[Cell, int], start: Cell, rng: random.Random
) -> tuple[dict[int, Cell], Cell]:
    """Open some locks; give the places of the keys that this took, and a place to end at."""
    keys: dict[int, Cell] = {}
    seen = {start}
    reached: list[Cell] = []
    ahead: list[Cell] = []

    def enter(entrance: Cell) -> list[Cell]:
        area = [entrance]
        for cell in area:
            for other in floor[cell]:
                if other not in seen:
                    seen.add(other)
                    (ahead if other in lock_shapes else area).append(other)
        reached.extend(area)
        return area

    newest = enter(start)
    for _ in range(min(len(lock_shapes), rng.randint(0, 2 * len(lock_shapes) + 1))):
        lock = ahead.pop(rng.randrange(len(ahead)))
        if lock_shapes[lock] not in keys:
            keys[lock_shapes[lock]] = rng.choice(rng.choice([reached, newest]))
        area = enter(lock)
        if len(area) > 1:
            newest = area
    ends = rng.choice([reached, newest, newest, newest])
    return keys, rng.choice([cell for cell in ends if cell not in lock_shapes])
