"""Visitall tasks on a square of side `size`, or on a rectangle or corridor of about that area.

Some grids have holes, which may cut cells off. Solvable because moves can be undone, and the
goal holds only cells that the robot can reach: its start, and all, some or none of the rest.
"""

from math import isqrt
from random import Random

from pddl.core import Problem

from pytest_genplan import build_problem

LARGEST = 20

HOLE_SHARES = (0, 0, 0, 0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.55)

Cell = tuple[int, int]


def generate(size: int, rng: Random) -> Problem:
    width, height = _shape(size, rng)
    grid = [(x, y) for x in range(width) for y in range(height)]
    holes = set(rng.sample(grid, int(len(grid) * rng.choice(HOLE_SHARES))))
    names = {(x, y): f"loc-x{x}-y{y}" for x, y in grid if (x, y) not in holes}
    neighbours = {
        (x, y): [cell for cell in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)) if cell in names]
        for x, y in names
    }

    centre = (width // 2, height // 2)
    start = centre if centre in names and rng.random() > 0.75 else rng.choice(list(names))
    wanted = sorted(_reachable(start, neighbours) - {start})
    if rng.random() < 0.55:
        wanted = rng.sample(wanted, rng.randint(0, len(wanted)))

    init: list[tuple[str, ...]] = [("at-robot", names[start]), ("visited", names[start])]
    for here, cells in neighbours.items():
        init += [("connected", names[here], names[there]) for there in cells]
    goal = [("visited", names[cell]) for cell in (start, *wanted)]
    return build_problem("grid-visit-all", dict.fromkeys(names.values(), "place"), init, goal)


def _shape(size: int, rng: Random) -> tuple[int, int]:
    if rng.random() > 0.7:
        return size, size
    area = rng.randint((size - 1) ** 2 + 1, size**2)
    short = rng.randint(1, isqrt(area))
    return rng.choice(((area // short, short), (short, area // short)))


def _reachable(start: Cell, neighbours: dict[Cell, list[Cell]]) -> set[Cell]:
    reached, frontier = {start}, [start]
    while frontier:
        new = [cell for cell in neighbours[frontier.pop()] if cell not in reached]
        reached.update(new)
        frontier += new
    return reached
